// The tablet on the table, in the real binary, in both orientations.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Player, killAndResume, newGame, offers } from "../player.mjs";
import { RealApp } from "../real-app.mjs";
import { TABLET } from "../screen.mjs";

const FOUR = ["add-player", "add-player"];

/** Runs in the page: where the board is, and the edge that each panel faces and touches. */
function layout() {
  const edges = [...document.querySelectorAll(".slot.edge")].map((slot) => {
    const { a, b } = new DOMMatrix(getComputedStyle(slot).transform);
    const { left, top, right, bottom } = slot.getBoundingClientRect();
    const gaps = { bottom: innerHeight - bottom, left, top, right: innerWidth - right };
    const faced = Object.keys(gaps).at(Math.round(Math.atan2(b, a) / (Math.PI / 2)));
    return gaps[faced] < 8 ? faced : `not at the ${faced}`;
  });
  const { x, y, width, height } = document.querySelector(".board").getBoundingClientRect();
  return { edges, board: [x, y, width, height] };
}

for (const size of [TABLET, TABLET.toReversed()]) {
  const at = `at ${size.join("×")}`;

  for (const [title, ...choices] of [["night", "mode-advanced"], ["panic"]]) {
    test(`four play ${title} round the table ${at}`, async (t) => {
      const app = await RealApp.start(t, { size });
      await newGame(app, title, ...choices, ...FOUR);
      await app.look();
      const first = await app.run(layout);
      assert.deepEqual(first.edges, ["bottom", "left", "top", "right"]);
      // A square board gives way to four panels of large type, as far as tiles of 100 px allow.
      const [width, height] = first.board.slice(2);
      assert.ok(title === "night" ? 0.19 * width >= 100 : width * height > (size[0] * size[1]) / 2);

      const seats = new Set();
      await new Player(app, { friends: ["owl", "toad"] }).play(async (seen) => {
        if (seen.screen === "ending") return true;
        seats.add(seen.seat);
        assert.equal(await app.count(".handed-over, [data-do=watch]"), 0);
        assert.deepEqual(await app.run(layout), first);
      });
      assert.equal(seats.size, 4);
      assert.equal(await app.count(".edge .story-card"), 4);
    });
  }

  test(`an evening with the companion to Night at the Zoo ${at}`, async (t) => {
    const app = await RealApp.start(t, { size });
    await newGame(app, "night", "seating-companion", "mode-advanced", "keep-backpacks", ...FOUR);
    const storm = () => app.look().then(() => app.count(".notch.reached"));
    await app.tap("done");
    assert.equal((await app.look()).seat, "1");
    await app.tap("take-red", "take-blue", "gust-blizzard", "done", "gust-tile", "gust-tile");
    assert.equal(await storm(), 4);
    await killAndResume(app);
    await app.tap("undo");
    assert.equal(await storm(), 3);
    await app.tap("gust-tile", "done", "turned");
    assert.equal(await storm(), 1);

    await app.tap("done", "done", "owl", "arrive", "done", "done", "arrive", "done");
    await app.tap("arrive", "done", "stop", "confirm-stop");
    await app.reach("ending");
    assert.equal(await app.text("h1"), "Cat and Rabbit both win!");
    assert.equal(await app.count("[src$='prize-2.svg']"), 1);
  });

  test(`an evening with the companion to Zoo Panic ${at}`, async (t) => {
    const app = await RealApp.start(t, { size });
    await newGame(app, "panic", "seating-companion", ...FOUR);
    await app.tap("roll", "car");
    for (let trophy = 0; trophy < 12; trophy += 1) await app.tap("trophy", "done");
    await app.look();
    assert.equal(await app.count(".big-die .double"), 1);
    await killAndResume(app);
    for (let trophy = 12; trophy < 21; trophy += 1) await app.tap("trophy", "done");
    // The fourth keeper is passed over, so the last trophy is the first's.
    await app.tap("finish-3", "done", "done", "trophy");
    await app.reach("ending");
    assert.equal(await app.text("h1"), "Fox wins!");
  });
}

test("a game switches between the table and passing round in mid-turn", async (t) => {
  const app = await RealApp.start(t, { size: TABLET });
  await newGame(app, "night");
  const { tiles } = await new Player(app).play((seen) => seen.tiles.some((tile) => tile.face));
  for (const [seating, frame] of [
    ["pass", ".in-hand"],
    ["table", ".on-table"],
  ]) {
    await app.tap("menu", `seating-${seating}`);
    await app.waitFor(`${frame} .tile`);
    assert.deepEqual((await app.look()).tiles, tiles);
  }
});

test("a computer player's panel and flips face the person opposite", async (t) => {
  const app = await RealApp.start(t, { size: TABLET });
  await newGame(app, "night", "player-1", "bot-easy", "ok");
  await new Player(app).play(offers("done"));
  await app.setTempo(1);
  await app.tap("done");
  await app.waitFor(".panel.active[data-seat='1']");
  assert.deepEqual((await app.run(layout)).edges, ["bottom", "not at the bottom"]);
  assert.equal(await app.count(".on-table[style*='--facing:0deg']"), 1);
});
