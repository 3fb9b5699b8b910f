// A run of presses, made in every way, at the real tempo. It never crosses a change of player or screen.
import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Player, newGame, offers, showsTip } from "../app/player.mjs";
import { TABLET, control, tile } from "../app/screen.mjs";
import { BrowserApp, launchChromium } from "./browser-app.mjs";

const browser = await launchChromium();
after(() => browser.close());

/** Each presses at a point, where the focus also is. */
const WAYS = {
  finger: ({ page }, { x, y }) => page.touchscreen.tap(x, y),
  mouse: ({ page }, { x, y }) => page.mouse.click(x, y),
  key: ({ page }) => page.keyboard.press("Enter"),
  "held key": ({ page }) => page.keyboard.down("Enter"),
  "screen reader": (app, point) =>
    app.run(({ x, y }) => document.elementFromPoint(x, y).closest("button")?.click(), point),
};

/** Presses where `selector` is, again and again, and resolves with the acts that this has sent. */
async function hammer(app, way, selector, goesOn) {
  await app.look();
  const [point, before] = [await app.point(selector), (await app.acts()).length];
  await app.page.focus(selector);
  await app.setTempo(1);
  // Or the first press would belong to the run of whatever was tapped before.
  await sleep(800);
  for (let more = 6; more > 0; more -= Number(!(await goesOn?.()))) {
    await WAYS[way](app, point);
    await sleep(180);
  }
  await app.page.keyboard.up("Enter");
  await app.setTempo(0);
  await app.look();
  return (await app.acts()).slice(before);
}

async function start(t, title, ...choices) {
  const app = await BrowserApp.start(t, browser);
  await newGame(app, title, ...choices);
  return app;
}

const lacks = (app, selector) => async () => !(await app.count(selector));

for (const way of Object.keys(WAYS)) {
  describe(`by ${way}`, () => {
    test("Done ends one turn, and What did I miss? is not skipped", async (t) => {
      const app = await start(t, "night");
      await new Player(app).play(offers("done"));
      assert.deepEqual(await hammer(app, way, control("done"), lacks(app, ".handed-over")), [
        "end_turn",
      ]);

      await app.page.focus(control("watch"));
      const point = await app.point(control("watch"));
      await app.setTempo(1);
      for (let press = 0; press < 4; press += 1) await WAYS[way](app, point).then(() => sleep(120));
      assert.equal(await app.count(".in-film"), 1);
    });

    test("the companion's last entry leaves the result, and a second Undo does nothing", async (t) => {
      const app = await start(t, "night", "seating-companion");
      await app.tap("arrive", "done", "arrive");
      await app.reach("ending");
      assert.deepEqual(await hammer(app, way, control("undo")), ["undo"]);
      await app.tap("undo", "undo", "done");
      assert.deepEqual(await hammer(app, way, control("done")), ["end_turn"]);
    });
  });
}

test("Done on the last turn does not press Play again", async (t) => {
  const app = await start(t, "night", "mode-coop", "seating-companion");
  while (Number(await app.look().then(() => app.text(".turns-left strong"))) > 1)
    await app.tap("done");
  const acts = await hammer(app, "finger", control("done"), lacks(app, "[data-screen=ending]"));
  assert.deepEqual([acts, (await app.look()).screen], [["end_turn"], "ending"]);
});

test("Got it does not press the Done that its tip has hidden", async (t) => {
  const app = await BrowserApp.start(t, browser, { size: TABLET });
  await newGame(app, "night", "mode-coop");
  const hasFlipped = (seen) => seen.tiles.filter((it) => it.face).length === 2;
  await new Player(app).play((seen) => showsTip(seen) && hasFlipped(seen));
  const point = await app.point(control("got-it"));
  assert.deepEqual(await hammer(app, "finger", control("got-it")), []);
  const below = ({ x, y }) => document.elementFromPoint(x, y).closest("button").dataset.do;
  assert.match(await app.run(below, point), /done|got-it/);
});

test("taps on the board hurry a computer player, flip nothing afterwards, and are told why", async (t) => {
  const app = await start(t, "night", "player-1", "bot-easy", "ok");

  await new Player(app).play(offers("done"));
  const tiles = await Promise.all([0, 6, 15, 9].map((cell) => app.point(tile(cell))));
  const before = (await app.acts()).length;
  await app.setTempo(1);
  await app.tap("done");
  await app.waitFor(".panel[data-seat='1']");
  for (let taps = 0; !(await app.text(".prompt-words")).includes("Hands up"); taps += 1) {
    assert.ok(taps < 200);
    if (await app.count(control("got-it")))
      await sleep(800).then(() => app.click(control("got-it")));
    await WAYS.finger(app, tiles[taps % tiles.length]);
    await sleep(200);
  }
  await app.look();
  assert.deepEqual((await app.acts()).slice(before), ["end_turn"]);
  await WAYS.finger(app, tiles[0]);
  await app.waitFor(".tile [data-tile]");
});

test("a tap on another control soon after the first is kept", async (t) => {
  const app = await start(t, "panic", "seating-companion", "own-die");
  const points = await Promise.all(["trophy", "done"].map((name) => app.point(control(name))));
  await app.setTempo(1);
  for (const millis of [500, 0]) {
    await sleep(800);
    for (const point of points) await WAYS.finger(app, point).then(() => sleep(millis));
    await app.look();
  }
  assert.deepEqual((await app.savedGames())[0].record.actions, ["trophy", "end", "trophy", "end"]);
});
