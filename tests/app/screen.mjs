// The app as a player meets it: what is on screen, and taps.
// An engine supplies `run`, `click` and `home`, the data folder.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { until } from "./wait.mjs";

export const PHONE = [360, 640];
export const TABLET = [1180, 820];

/** Runs in the page: sets the animations' tempo, and collects whatever goes wrong. */
export function watchPage(tempo) {
  window.problems = [];
  const note = (problem) => window.problems.push(String(problem));
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(`CSP: ${event.blockedURI}`));
  console.error = note;
  const setTempo = () => (document.documentElement.dataset.tempo = tempo);
  if (document.documentElement) setTempo();
  else addEventListener("DOMContentLoaded", setTempo);
}

/** Runs in the page: all that a player can see. Null while the app is still showing something. */
async function lookAtPage(finishesAnimations) {
  // Yew may pause half-way through a slow render. Its timer is nested, so it can take 4 ms.
  let isChanging = false;
  const observer = new MutationObserver(() => (isChanging = true));
  observer.observe(document, { subtree: true, childList: true, attributes: true });
  // What it does before its next pause may change nothing, but takes 16 ms, which makes us late.
  for (let waits = 0, isLate = true; isLate && !isChanging && waits < 4; waits += 1) {
    const began = Date.now();
    await new Promise((done) => setTimeout(done, 8));
    isLate = Date.now() - began >= 16;
  }
  observer.disconnect();

  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const main = document.querySelector("main");
  const dialog = all("dialog[open]").at(-1);
  const isBlank = !main || document.querySelector(".stage:empty, .fit:empty");
  const isWorking = dialog?.dataset.dialog === "working";
  const isBusy = isBlank || isWorking || (main.dataset.busy === "true" && !dialog);
  if (isBusy || isChanging || window.frozenAt) return null;
  if (finishesAnimations && document.documentElement.dataset.tempo < 0.1) {
    for (const animation of document.getAnimations()) animation.finish();
  }
  const usable = (button) => !button.hasAttribute("aria-disabled");
  return {
    screen: main.dataset.screen,
    revision: main.dataset.revision,
    dialog: dialog?.dataset.dialog,
    seat: document.querySelector(".panel.active")?.dataset.seat,
    prompt: document.querySelector(".prompt-words")?.textContent,
    tip: document.querySelector(".tip p")?.textContent,
    buttons: all("button[data-do]", dialog ?? main)
      .filter(usable)
      .map((button) => button.dataset.do),
    tiles: all(".tile").map((tile) => ({
      cell: Number(tile.dataset.cell),
      face: tile.querySelector("[data-tile]")?.dataset.tile,
      next: tile.matches(".next:not(.picked)"),
    })),
    needed: all(".panel.active .stop.needed").map((stop) => stop.dataset.place),
    spaces: all("[data-space]").map((space) => ({ ...space.dataset, label: space.ariaLabel })),
    problems: window.problems,
  };
}

/** Runs in the page: the game's position, in the words of its labels. */
function describePage() {
  const labels = [...document.querySelectorAll(".stage [aria-label]")].map((it) => it.ariaLabel);
  const keepers = [...document.querySelectorAll(".keeper")].map(({ style }) =>
    ["--row", "--column"].map((name) => style.getPropertyValue(name)),
  );
  return [document.querySelector(".prompt-words")?.textContent, ...labels, ...keepers];
}

export const control = (name) => `[data-do="${name}"]`;
export const tile = (cell) => `[data-cell="${cell}"]`;

export class Screen {
  /** Whether a look at a fast tempo skips to the end of whatever moves. */
  finishesAnimations = true;

  /** Waits until the app has come to rest, and fails if anything has gone wrong in the page. */
  async look() {
    const seen = await until(() => this.glance(), "the screen to come to rest");
    assert.deepEqual(seen.problems, []);
    return seen;
  }

  glance() {
    return this.run(lookAtPage, this.finishesAnimations);
  }

  async position() {
    await this.look();
    return this.run(describePage);
  }

  count(selector) {
    return this.run((selector) => document.querySelectorAll(selector).length, selector);
  }

  text(selector) {
    return this.run((selector) => document.querySelector(selector)?.textContent, selector);
  }

  waitFor(selector) {
    return until(() => this.count(selector), selector);
  }

  async reach(screen) {
    await this.waitFor(`main[data-screen="${screen}"]`);
    return this.look();
  }

  /** Taps the controls with these `data-do` names, one after another. */
  async tap(...names) {
    for (const name of names) {
      await this.waitFor(control(name));
      const dialog = (await this.look()).dialog;
      await this.click(dialog ? `[data-dialog="${dialog}"] ${control(name)}` : control(name));
    }
  }

  async setTempo(tempo) {
    await this.run((tempo) => void (document.documentElement.dataset.tempo = tempo), tempo);
  }

  get gamesFolder() {
    return join(this.home, "app.zooafterdark.game/saves/games");
  }

  /** Every game as it is on the disk. */
  savedGames() {
    const folder = this.gamesFolder;
    const files = readdirSync(folder).filter((file) => file.endsWith(".json"));
    return files.map((file) => JSON.parse(readFileSync(join(folder, file), "utf8")));
  }
}
