// The way to the worker. Only the tab that holds the lock sends it anything.
import { readNote, writeNote } from "../../../static/notes.js";
import { change, isInstalled, situation } from "./situation.js";

/** @typedef {{ok: any, parcel: {name: string, file: Blob}}} Answer */

/** Of the lock, and of the database. */
const NAME = "zoo-after-dark";
/** A reloaded page may have to wait for the one before it to let go. */
const PATIENCE_MILLIS = 1000;

/** @type {{resolve: (answer: Answer) => void, reject: (fault: unknown) => void}[]} In order. */
const waiting = [];
/** @type {Worker | undefined} */
let worker;
/** @type {Promise<boolean> | undefined} */
let claim;
let isHolder = false;
let isBehind = false;
/** @type {{done: number, total: number} | null} A busy worker cannot be asked, so it tells. */
let lastHeadway = null;

export const headway = () => lastHeadway;

/** With no saves to tell of, the home screen need not wait for the worker to be downloaded. */
export async function isFirstVisit() {
  const hasNoSaves = async () => (await indexedDB.databases()).every(({ name }) => name !== NAME);
  return !situation.isKeptOffline && !readNote("rescue") && hasNoSaves().catch(() => false);
}

function spawn() {
  const spawned = new Worker("worker.js");
  spawned.addEventListener("message", ({ data }) => {
    lastHeadway = data.headway ?? null;
    if (lastHeadway) return;
    const answer = { ...JSON.parse(data.answer), parcel: data.parcel };
    isBehind = data.isBehind;
    if (data.rescue !== undefined) writeNote("rescue", data.rescue);
    if ("ok" in answer) waiting.shift()?.resolve(answer);
    else waiting.shift()?.reject(answer.error);
  });
  spawned.addEventListener("error", () => stop("broken"));
  return spawned;
}

/** @param {string} fault */
function stop(fault) {
  worker?.terminate();
  worker = undefined;
  for (const { reject } of waiting.splice(0)) reject(fault);
}

/** @type {(options: LockOptions) => Promise<boolean>} False if another tab has it. */
const takeLock = (options) =>
  new Promise((settle) => {
    let isHeld = false;
    const hold = (/** @type {unknown} */ lock) => {
      settle((isHeld = lock !== null));
      isHolder ||= isHeld;
      return isHeld && new Promise(() => {});
    };
    const request = async () => navigator.locks.request(NAME, options, hold);
    request().catch((error) => {
      if (isHeld) giveWay();
      // Where storage is blocked there are no locks, and no saves to guard.
      else hold(error?.name === "AbortError" ? null : "none needed");
    });
  });

function giveWay() {
  isHolder = false;
  claim = undefined;
  stop("already-open");
  change({ isDisplaced: true });
}

async function claimIfFree() {
  if (await takeLock({ ifAvailable: true })) return true;
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MILLIS);
  return takeLock({ signal: patience.signal });
}

// On Android, the tab that the app was installed from is usually still open.
claim = isInstalled() ? takeLock({ steal: true }) : claimIfFree();
// Safari may bring a page back from its cache with neither lock nor database.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

/** Stops the tab that has the game. Every move that it has answered is stored. */
export function takeOver() {
  if (!isHolder) claim = takeLock({ steal: true });
  change({ isDisplaced: false });
}

/** No game is being opened, and no save is failing. */
export const isAtRest = () => waiting.length === 0 && !(isHolder && isBehind);

/** Then no other tab can be in a game. */
export const hasTheGame = () => isHolder;

/**
 * Rejects with the command's error, as Tauri does.
 * @param {string} command
 * @param {object} args
 * @param {Blob} [given] A picked file, or the clipboard.
 * @returns {Promise<Answer>}
 */
export async function send(command, args, given) {
  worker ??= spawn();
  const asked = (claim ??= claimIfFree());
  if (!(await asked)) {
    if (claim === asked) claim = undefined;
    throw "already-open";
  }
  const rescue = readNote("rescue") ?? "";
  (worker ??= spawn()).postMessage({ command, args: JSON.stringify(args), given, rescue });
  return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
}
