// Every screen and prompt. A walk taps its way through the app, and calls `visit` at each of them.
import { BrowserApp } from "../browser-app.mjs";
import * as companion from "./companion.mjs";
import * as menus from "./menus.mjs";
import * as night from "./night.mjs";
import * as panic from "./panic.mjs";
import * as saves from "./saves.mjs";
import * as site from "./site.mjs";
import * as together from "./together.mjs";

/** The walks of each part of the app. */
export const PARTS = [menus, night, { ...panic, ...together }, companion, saves, site];
export const WALKS = Object.assign({}, ...PARTS);

/** `inspect` gets the app and the screen's name. It may leave the window at any size. */
export async function takeWalk(t, browser, name, options, inspect) {
  // The walks of the saves meddle with the Tauri app's files.
  const inTauri = name in saves;
  const start = (more) => BrowserApp.start(t, browser, { inTauri, ...options, ...more });
  const app = await start();
  const visit = async (screen, shown = app) => {
    const { size } = shown;
    await inspect(shown, `${name}-${screen}`);
    await shown.resize(size);
  };
  await WALKS[name](app, visit, start);
}
