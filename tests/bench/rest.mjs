// A board that is left alone until its idle life has stopped.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Player, newGame } from "../app/player.mjs";
import { figure, shared } from "./figures.mjs";
import { openPhone } from "./phone.mjs";

export const WATCH_MS = 10_000;
/** `src/widgets/life.css` gives it two minutes. */
const MOST_SECONDS = 150;
/** The music ends with it, and `src/platform/sound.rs` switches off five seconds later. */
const SOUND_STOPS_MS = 6000;

/** Runs in the page. */
const isMoving = () => document.getAnimations().some((it) => it.playState === "running");

export async function playATurn(app) {
  await newGame(app, "night", "mode-advanced");
  await new Player(app).play((seen) => seen.seat === "1");
}

export async function outlastIdleLife(app) {
  assert.ok(await app.run(isMoving), "the board has no idle life");
  for (let seconds = 0; await app.run(isMoving); seconds += 2) {
    assert.ok(seconds < MOST_SECONDS, "the idle life does not stop");
    await sleep(2000);
  }
  await sleep(SOUND_STOPS_MS);
}

/** In milliseconds. Only Chromium keeps a count of it. */
export const scriptAtRest = shared(async (scope) => {
  const app = await openPhone(scope);
  app.finishesAnimations = false;
  await playATurn(app);
  await outlastIdleLife(app);
  await app.devTools.send("Performance.enable");
  await sleep(WATCH_MS);
  const { metrics } = await app.devTools.send("Performance.getMetrics");
  return 1000 * metrics.find(({ name }) => name === "ScriptDuration").value;
});

export async function waiting() {
  return [figure("A resting board: ms of script in 10 s", await scriptAtRest(), { most: 0 })];
}
