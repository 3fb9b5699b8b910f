// Zoo Panic in the real binary, by tapping what is on screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Player, killAndResume, newGame } from "../player.mjs";
import { RealApp } from "../real-app.mjs";

test("the full zoo is played to its end, with a car, an undo and a kill after a roll", async (t) => {
  const app = await RealApp.start(t);
  await newGame(app, "panic", "add-player", "add-player");
  const player = new Player(app);
  const actions = () => app.savedGames()[0].record.actions;

  await player.play((seen) => seen.spaces.length > 0 && app.count(".rolled .double"));
  const rolled = actions();
  await killAndResume(app);
  assert.deepEqual(actions(), rolled);

  await player.play((seen) => seen.buttons.includes("undo") && seen.buttons.includes("roll"));
  const moved = actions();
  await killAndResume(app);
  await app.tap("undo");
  await app.look();
  assert.ok(actions().length < moved.length);
  const rolls = (list) => list.filter((action) => action.startsWith("roll"));
  assert.deepEqual(rolls(actions()), rolls(moved));

  await player.play();
  assert.ok(actions().some((action) => action.startsWith("park")));
  const numbers = (selector) =>
    app.run((it) => [...document.querySelectorAll(it)].map((b) => Number(b.textContent)), selector);
  const sum = (list) => list.reduce((total, number) => total + number);
  assert.equal(sum(await numbers(".story-card .trophies b")), 22);
  assert.equal(sum(await numbers(".rolls b")), rolls(actions()).length);
});
