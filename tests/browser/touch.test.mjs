// Little hands: real touch events, against the real commands.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Player, newGame, offers, showsTip } from "../app/player.mjs";
import { control, tile } from "../app/screen.mjs";
import { BrowserApp, launchChromium } from "./browser-app.mjs";
import { Hand } from "./hand.mjs";

const browser = await launchChromium();
after(() => browser.close());

/** Longer than a double tap, and than a touch that can still become a tap. */
const PAUSE_MS = 800;

async function start(t, title, { size, choices = [] } = {}) {
  const app = await BrowserApp.start(t, browser, { size, isMobile: true });
  await newGame(app, title, ...choices);
  await app.look();
  /** The actions in the save, once every touch has had its time. */
  const played = async () => {
    await sleep(PAUSE_MS);
    await app.look();
    return (await app.savedGames())[0].record.actions.filter(
      (action) => !action.startsWith("take"),
    );
  };
  return { app, hand: new Hand(app), played };
}

test("one finger flips one tile, which is pressed in at once", async (t) => {
  const { app, hand, played } = await start(t, "night");
  await hand.press(tile(5));
  assert.equal(await app.count(`${tile(5)}[data-pressed]`), 1);
  await hand.lift();
  assert.deepEqual(await played(), ["flip 5"]);
});

test("a small child's slow press flips the tile once", async (t) => {
  const { hand, played } = await start(t, "night");
  await hand.press(tile(5));
  await sleep(1100);
  await hand.lift();
  assert.deepEqual(await played(), ["flip 5"]);
});

for (const cells of [
  [0, 3],
  [0, 3, 12],
  [0, 3, 12, 15],
  [0, 3, 9, 12, 15],
]) {
  test(`${cells.length} fingers at once flip nothing, and the next tap counts`, async (t) => {
    const { hand, played } = await start(t, "night");
    await hand.press(...cells.map(tile));
    await hand.lift();
    assert.deepEqual(await played(), []);
    await hand.tap(tile(6));
    assert.deepEqual(await played(), ["flip 6"]);
  });
}

test("a hand that lands finger by finger flips nothing, also when only one is on a tile", async (t) => {
  const { app, hand, played } = await start(t, "night");
  const beside = [2, 358].map((x) => ({ x, y: 300 }));
  const onTiles = await Promise.all([0, 3, 12].map((cell) => app.point(tile(cell))));
  for (const fingers of [onTiles, [onTiles[0], ...beside]]) {
    for (const finger of fingers) await hand.press(finger);
    while (hand.down.length > 0) await hand.lift(1);
    assert.deepEqual(await played(), []);
  }
});

test("a finger that slips inside a tile flips it, and one that scrolls a page presses nothing", async (t) => {
  const { app, hand, played } = await start(t, "night");
  const { x, y } = await app.point(tile(5));
  await hand.press({ x: x - 12, y: y - 12 });
  await hand.slideTo({ x: x + 18, y: y + 18 });
  await hand.lift();
  assert.deepEqual(await played(), ["flip 5"]);

  await app.tap("menu", "home", "new-night");
  const card = await app.point(control("player-0"));
  await hand.press(card);
  await hand.slideTo({ ...card, y: card.y - 60 });
  await hand.lift();
  await sleep(PAUSE_MS);
  assert.equal((await app.look()).dialog, undefined);
  assert.ok(await app.run(() => document.querySelector(".page-body").scrollTop > 0));
});

test("a double tap flips once and rolls once, and does not zoom", async (t) => {
  const night = await start(t, "night");
  await night.hand.doubleTap(tile(5));
  assert.deepEqual(await night.played(), ["flip 5"]);
  assert.equal(await night.app.run(() => visualViewport.scale), 1);

  const panic = await start(t, "panic");
  await panic.hand.doubleTap(control("roll"));
  assert.match((await panic.played()).join(), /^roll \d$/);
});

test("a double tap does not land on what has just appeared under the finger", async (t) => {
  const { app, hand, played } = await start(t, "night");
  const player = new Player(app);
  await player.play(showsTip);
  const before = await played();
  const [tip, done] = [control("got-it"), control("done")].map((it) => app.page.locator(it));
  const { x, width } = await done.evaluate((button) => button.getBoundingClientRect().toJSON());
  const { y, height } = await tip.boundingBox();
  await hand.doubleTap({ x: x + width / 2, y: y + height / 2 });
  assert.deepEqual(await played(), before);
});

test("a double tap in the companion enters one thing", async (t) => {
  const { hand, played } = await start(t, "night", { choices: ["seating-companion"] });
  await hand.doubleTap(control("done"));
  assert.deepEqual(await played(), ["end"]);
});

test("a tap during an animation plays nothing, and the turn cannot be ended early", async (t) => {
  const { app, hand, played } = await start(t, "night");
  await hand.tap(tile(0));
  await played();
  await app.setTempo(4);
  await hand.tap(tile(1));
  await app.waitFor(`${tile(1)}.flipping-up`);
  await hand.tap(tile(10));
  await hand.tap(control("done"));
  await app.setTempo(0);
  assert.deepEqual(await played(), ["flip 0", "flip 1"]);
});

test("a drag that starts on a tile flips nothing, and moves nothing", async (t) => {
  const { app, hand, played } = await start(t, "night");
  const place = await app.point(tile(0));
  await hand.press(tile(0));
  await hand.slideTo(await app.point(tile(15)));
  await hand.lift();
  assert.deepEqual(await played(), []);
  assert.deepEqual(await app.point(tile(0)), place);
  assert.equal(await app.run(() => String(getSelection())), "");
});

test("the screen is turned in mid-turn, with a finger down", async (t) => {
  const { app, hand, played } = await start(t, "night");
  await hand.tap(tile(5));
  await played();
  await hand.press({ x: 180, y: 60 });
  await app.resize([640, 360]);
  await hand.lift();
  assert.deepEqual(await played(), ["flip 5"]);
  await hand.tap(tile(6));
  assert.deepEqual(await played(), ["flip 5", "flip 6"]);
});

async function askTheOwl(app) {
  await new Player(app, { friends: ["owl"], dawdles: true }).play(offers("peek"));
  return () => app.count(".peeked, .cupped [data-tile], .log .secret");
}

test("the Owl's tiles hide when the finger lifts or slides off, and in the background", async (t) => {
  const { app, hand } = await start(t, "night");
  const secrets = await askTheOwl(app);
  const spoken = await app.spoken();
  const board = await app.point(tile(5));
  for (const end of [() => hand.lift(), () => hand.slideTo(board), () => app.setHidden(true)]) {
    assert.equal(await secrets(), 0);
    await hand.press(control("peek"));
    await app.waitFor(".peeked");
    assert.equal(await app.count(".peeked"), 2);
    await end();
    await sleep(PAUSE_MS);
    assert.equal(await secrets(), 0);
    assert.equal(await app.count(".tile [data-tile]"), 2);
    if (hand.down.length > 0) await hand.lift();
  }
  assert.deepEqual(await app.spoken(), spoken);
});

test("on a table, an elbow on another's panel blocks neither taps nor the Owl", async (t) => {
  const { app, hand, played } = await start(t, "night", { size: [1180, 820] });
  const restOnTheOtherPanel = async () => {
    const { x, y, width, height } = await app.page.locator(".panel:not(.active)").boundingBox();
    await hand.press({ x: x + width / 2, y: y + height / 2, radiusX: 40, radiusY: 40 });
  };
  await restOnTheOtherPanel();
  await hand.tap(tile(5));
  assert.deepEqual(await played(), ["flip 5"]);
  await hand.lift();
  assert.deepEqual(await played(), ["flip 5"]);

  const secrets = await askTheOwl(app);
  await restOnTheOtherPanel();
  await hand.press(control("peek"));
  await app.waitFor(".edge .cupped");
  assert.equal(await app.count(".peeked"), 0);
  await hand.lift(1);
  await sleep(PAUSE_MS);
  assert.equal(await secrets(), 0);
});
