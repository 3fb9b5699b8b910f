// One whole game of each in the real binary, with a kill in it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { Player, killAndResume, newGame } from "../player.mjs";
import { RealApp } from "../real-app.mjs";

test("Night at the Zoo is played to its end, with a kill between two flips", async (t) => {
  const app = await RealApp.start(t);
  await newGame(app, "night", "mode-advanced");
  const player = new Player(app);
  const faceUp = (seen) => seen.tiles.filter((tile) => tile.face).length;
  await player.play((seen) => seen.seat === "1" && faceUp(seen) === 1);
  await killAndResume(app);
  assert.equal(faceUp(await app.look()), 1);

  await player.play();
  assert.match(await app.text("h1"), /wins?!/);
  await app.screenshot(join(app.home, "ending.png"));
  assert.equal(PNG.sync.read(readFileSync(join(app.home, "ending.png"))).width, 360);
  assert.equal(await app.count(".turned-up [data-tile]"), 16);
  assert.equal(app.savedGames()[0].shelf.finished, true);

  await app.tap("play-again");
  await app.reach("briefing");
  assert.equal(app.savedGames().length, 2);
});

test("Zoo Panic is played to its end, with a kill between the roll and the move", async (t) => {
  const app = await RealApp.start(t);
  await newGame(app, "panic", "zoo-small");
  const player = new Player(app);
  await player.play((seen) => seen.seat === "1" && seen.spaces.length > 0);
  const actions = () => app.savedGames()[0].record.actions;
  const rolled = actions();
  assert.match(rolled.at(-1), /^roll \d$/);
  await killAndResume(app);
  assert.deepEqual(actions(), rolled);
  assert.equal(await app.count(`.die[data-pips="${rolled.at(-1).at(-1)}"]`), 1);

  await player.play();
  assert.match(await app.text("h1"), /wins?!/);
  assert.equal(app.savedGames()[0].shelf.finished, true);
});
