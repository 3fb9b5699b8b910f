// The page's half of the browser shell. `src/platform/browser.rs` is its only caller.
import { keepSketches, showSketch } from "../../../static/sketch.js";
import { listenForBack } from "./back.js";
import { headway, isFirstVisit, send, takeOver } from "./backend.js";
import { install, noteInvited, watchInstalling } from "./install.js";
import { hasVoice, hush, speak } from "./narrator.js";
import { situation } from "./situation.js";
import { copyGame, exportFile, importFile, pasteGame } from "./transfer.js";
import { keepOffline, noteAtHome } from "./updates.js";

/** @type {Record<string, number[]>} */
const BUZZES = { light: [10], firm: [30], success: [20, 60, 40] };

/** @type {Record<string, (args: any, command: string) => unknown>} Those that need more than the worker. */
const COMMANDS = {
  back_up: exportFile,
  export_file: exportFile,
  copy_game: copyGame,
  open_file: importFile,
  import_file: importFile,
  open_clipboard: pasteGame,
  paste_game: pasteGame,
  headway,
  has_voice: hasVoice,
  speak,
  hush,
  vibrate: ({ buzz }) => void navigator.vibrate?.(BUZZES[buzz]),
  // The front end holds a wake lock by itself.
  keep_awake: () => {},
};

/** `static/boot.js` waits for this, since compiling would hold the sketch up. */
const sketched = situation.isKeptOffline ? showSketch(document.baseURI) : undefined;
/** Asked for early, so that the saves are read while the front end is loading. */
let welcome = sketched?.then(() => send("welcome", {}));
// The front end hears of a failure when it asks.
welcome?.catch(() => {});

/** @type {(command: string, args?: object) => Promise<unknown>} */
async function invoke(command, args = {}) {
  if (Object.hasOwn(COMMANDS, command)) return (await COMMANDS[command](args, command)) ?? null;
  const early = command === "welcome" ? welcome : undefined;
  if (early) welcome = undefined;
  return (await (early ?? send(command, args))).ok;
}

/** @type {(presses: number, onBack: () => void) => void} */
const follow = (presses, onBack) => listenForBack(presses, onBack, noteAtHome);

Object.assign(window, {
  zooShell: { invoke, follow, situation, isFirstVisit, install, noteInvited, takeOver },
  sketched,
});
watchInstalling();
keepSketches(document.baseURI);
addEventListener("firstscreen", () => {
  document.querySelector("#launch")?.remove();
  keepOffline().catch(() => {});
});
