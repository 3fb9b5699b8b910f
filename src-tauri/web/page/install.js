// Installing on the home screen, and asking the browser to keep the saves.
/* global LAUNCH_PICTURES */
import { readNote, writeNote } from "../../../static/notes.js";
import { change, isInstalled } from "./situation.js";

/** @type {(Event & {prompt?: () => Promise<unknown>}) | undefined} Only Chromium has one. */
let offer;

/** @returns {"share" | "menu" | null} */
function wayByHand() {
  if (isInstalled()) return null;
  if (/Android/.test(navigator.userAgent)) return "menu";
  // An iPad calls itself a Mac.
  return /Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 0 ? "share" : null;
}

/** @param {"persisted" | "persist"} question */
async function ask(question) {
  const answer = await navigator.storage?.[question]?.().catch(() => false);
  change({ isPersistent: answer === true });
}

/** iOS takes them from the page when the app is added. Others would only be slowed by them. */
function offerLaunchPictures() {
  // @ts-expect-error The build defines it.
  for (const { file, media } of LAUNCH_PICTURES) {
    const picture = { rel: "apple-touch-startup-image", href: `../${file}`, media };
    document.head.append(Object.assign(document.createElement("link"), picture));
  }
}

export function watchInstalling() {
  if ("standalone" in navigator) addEventListener("firstscreen", offerLaunchPictures);
  // With storage blocked, the invitation would come at every start.
  change({ wayToInstall: wayByHand(), wasInvited: readNote("invited") !== null });
  ask("persisted");
  // Not sooner, since Firefox puts this question to the player.
  addEventListener("click", () => ask("persist"), { once: true, capture: true });
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer = event;
    change({ wayToInstall: "prompt" });
  });
  addEventListener("appinstalled", () => {
    change({ wayToInstall: null });
    ask("persist");
  });
}

export function noteInvited() {
  change({ wasInvited: true });
  writeNote("invited", "yes");
}

/** Shows the browser's own prompt, which can be used only once. */
export function install() {
  offer?.prompt?.().catch(() => {});
  offer = undefined;
  change({ wayToInstall: wayByHand() });
}
