// Frames in Chromium, with the CPU slowed.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { newGame } from "../app/player.mjs";
import { tile } from "../app/screen.mjs";
import { withCleanUp } from "../app/wait.mjs";
import { ROOT, figure, median, rounded } from "./figures.mjs";
import { summary } from "./frame-clock.mjs";
import { SITTINGS, film, openForFilming } from "./motions.mjs";
import { openPhone, slowDown } from "./phone.mjs";

const RUNS = 3;

/** The worst of `runs`, each of which is a list of showings. */
function onTime(name, runs) {
  const each = (key) => runs.map((showings) => summary(showings)[key]);
  const [percents, delay] = [each("percent"), median(each("delay"))];
  const from = [
    `${percents.map(rounded).join(", ")} of ${each("due").join(", ")} frames`,
    ...(delay ? [`begins ${Math.round(delay)} ms after the tap`] : []),
  ].join("; ");
  return figure(`${name}: percent of frames on time`, Math.min(...percents), { least: 95, from });
}

export async function frames() {
  const runs = {};
  for (let run = 0; run < RUNS; run += 1) {
    for (const sitting of SITTINGS) {
      for (const [name, showings] of Object.entries(await withCleanUp(sitting))) {
        (runs[name] ??= []).push(showings);
      }
    }
  }
  return Object.entries(runs).map((entry) => onTime(...entry));
}

export async function touch(scope) {
  const app = await openPhone(scope);
  await newGame(app, "night");
  await app.look();
  await slowDown(app);
  await app.run(() => {
    window.waits = [];
    addEventListener("pointerdown", async ({ target }) => {
      const body = target.closest(".tile").firstElementChild;
      let frames = 0;
      do frames += await new Promise((done) => requestAnimationFrame(() => done(1)));
      while (getComputedStyle(body).transform === "none" && frames < 60);
      window.waits.push(frames);
    });
  });
  for (let cell = 0; cell < 16; cell += 1) {
    const touchPoints = [await app.point(tile(cell))];
    await app.devTools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await sleep(200);
    await app.devTools.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
  }
  const worst = Math.max(...(await app.run(() => window.waits)));
  return [figure("Frames from a touch to its response", worst, { least: 1, most: 1 })];
}

export async function shelfScroll(scope) {
  const app = await openForFilming(scope);
  const game = readFileSync(join(ROOT, "tests/fixtures/v1/saves/games/06b3ebbe7c455941.json"));
  mkdirSync(app.gamesFolder, { recursive: true });
  for (let copy = 0; copy < 1000; copy += 1) {
    for (const end of ["json", "json.bak"]) {
      writeFileSync(join(app.gamesFolder, `copy-${copy}.${end}`), game);
    }
  }
  await app.tap("shelf");
  await app.waitFor(".saved-game");
  const scroll = async () => {
    for (const yDistance of [-2000, 2000]) {
      const gesture = { x: 180, y: 320, yDistance, speed: 1000 };
      await app.devTools.send("Input.synthesizeScrollGesture", gesture);
    }
  };
  return [onTime("Scrolling a shelf of 1,000 games", [await film(app, /^scroll$/, scroll)])];
}
