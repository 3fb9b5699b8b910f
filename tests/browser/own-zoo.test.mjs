// A child's own zoo: what a game reveals, and moving, feeding and poking those who live there.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { addProfile, enterCorner } from "../app/family.mjs";
import { message } from "../app/messages.mjs";
import { Player, newGame } from "../app/player.mjs";
import { control } from "../app/screen.mjs";
import { until } from "../app/wait.mjs";
import { BrowserApp, launchChromium } from "./browser-app.mjs";
import { EVERYTHING, openZooWith, reachGround, residents, walkTo } from "./own-zoo.mjs";

const browser = await launchChromium();
after(() => browser.close());

const LION = control("sticker-lion");
const spot = (number) => `[data-spot="${number}"]`;
const all = (app, selector, key) =>
  app.run(
    (selector, key) => [...document.querySelectorAll(selector)].map((it) => it.dataset[key]),
    selector,
    key,
  );
const hears = (app, words) => until(async () => (await app.spoken()).at(-1).includes(words), words);
const standsOn = (app, sticker, number) =>
  app.waitFor(control(`sticker-${sticker}`) + spot(number));

/** The lion stands on spot 7, and the zebra on spot 5. */
async function smallZoo(t, options) {
  const app = await BrowserApp.start(t, browser, { byTouch: true, ...options });
  await openZooWith(app, { animals: ["lion", "zebra"], missions: ["snowman"] });
  await standsOn(app, "lion", 7);
  return app;
}

async function drag(app, from, to) {
  const [start, end] = [await app.point(from), await app.point(to)];
  const touch = (type, ...touchPoints) =>
    app.devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", start);
  for (const share of [0.25, 0.5, 0.75, 1]) {
    const between = (axis) => start[axis] + share * (end[axis] - start[axis]);
    await touch("touchMove", { x: between("x"), y: between("y") });
  }
  await touch("touchEnd");
}

/** Goes home and starts the app again, and then opens the zoo. */
async function comeBack(app) {
  await app.tap("home");
  await app.reach("home");
  await app.reload();
  await app.tap("album");
  await app.waitFor(".sticker.earned");
}

for (const inTauri of [false, true]) {
  const shell = inTauri ? "the Tauri app" : "a browser";
  test(`in ${shell}, a result reveals each child's new stickers until they have moved in`, async (t) => {
    const app = await BrowserApp.start(t, browser, { inTauri });
    await enterCorner(app);
    await addProfile(app, "Anna", "fox");
    await addProfile(app, "Ben", "duck");
    await app.tap("home");
    await newGame(app, "panic", "zoo-small");
    await new Player(app).play();
    await app.waitFor(".own-haul");

    const ways = await all(app, ".own-haul", "do");
    const won = await all(app, `${control(ways[0])} .own-parcel`, "sticker");
    await hears(app, message("en", `animal-${won[0]}`));
    await app.tap(ways[0]);
    await app.waitFor(".sticker.earned");
    assert.equal((await app.reach("album")).dialog, undefined);
    const places = await residents(app);
    assert.deepEqual(Object.keys(places).sort(), won.sort());
    assert.equal(await app.count(".own-new"), won.length);

    await app.tap("result");
    await app.reach("ending");
    await until(async () => (await app.sent("new_stickers")).length === 2, "the second look");
    await until(async () => (await app.count(".own-haul")) === ways.length - 1, "the others");
    await app.tap("home", "album", ways[0].replace("own-zoo", "face"));
    await app.waitFor(control(`sticker-${won[0]}`) + ".earned");
    assert.deepEqual([await residents(app), await app.count(".own-new")], [places, 0]);
  });
}

test("an empty zoo hints at one sticker of each game, and every sticker answers a tap", async (t) => {
  const app = await BrowserApp.start(t, browser);
  await app.tap("album");
  await hears(app, message("en", "own-empty"));
  const stickers = Object.values(EVERYTHING).flat();
  assert.deepEqual(
    (await all(app, ".sticker", "do")).sort(),
    stickers.map((it) => `sticker-${it}`).sort(),
  );
  assert.deepEqual([await app.count(".own-hint"), await residents(app)], [2, {}]);
  await app.tap("sticker-lion");
  await hears(app, message("en", "own-win-animal"));
  await walkTo(app, "clouds");
  await app.tap("sticker-wizard");
  await hears(app, message("en", "own-win-creature"));
  assert.deepEqual(await app.sent("place_residents"), []);
});

test("a finger drags residents about and to the next ground, and they stay there", async (t) => {
  const app = await smallZoo(t);
  await drag(app, LION, spot(0));
  await standsOn(app, "lion", 0);
  await drag(app, LION, control("sticker-zebra"));
  await standsOn(app, "zebra", 0);
  await drag(app, control("sticker-zebra"), control("ground-next"));
  await reachGround(app, "jungle");
  const places = await residents(app);
  assert.deepEqual([places.lion, Math.floor(places.zebra / 12)], [5, 1]);
  await comeBack(app);
  assert.deepEqual(await residents(app), places);
});

test("a swipe over the grass goes to the next ground, and presses nothing", async (t) => {
  const app = await smallZoo(t);
  const spoken = await app.spoken();
  await drag(app, spot(8), spot(6));
  await reachGround(app, "jungle");
  await app.waitFor("[data-way=shore]");
  assert.deepEqual(await app.spoken(), spoken);
});

test("two taps move a resident, and so do the keys, which keep it in focus", async (t) => {
  const app = await smallZoo(t);
  await app.tap("sticker-lion");
  await app.look();
  await app.click(spot(11));
  await standsOn(app, "lion", 11);
  await app.page.keyboard.press("ArrowUp");
  await standsOn(app, "lion", 8);
  await app.page.keyboard.press("ArrowRight");
  await standsOn(app, "lion", 18);
  await reachGround(app, "jungle");
  await app.page.keyboard.press("Enter");
  await app.waitFor(`${LION}[aria-pressed=true]`);
  await app.page.keyboard.press("Tab");
  await app.page.keyboard.press("Enter");
  await standsOn(app, "lion", 19);
  assert.match(await app.text("body > .log p:last-child"), /Lion.*jungle, place 8/);
});

test("with nothing moving, a bubble shows the food that is wanted, and that it was liked", async (t) => {
  const app = await smallZoo(t, { reducedMotion: "reduce" });
  const thinksOf = (picture) => app.waitFor(`${LION} .own-bubble [src$="${picture}.svg"]`);
  await drag(app, control("food-cake"), LION);
  await thinksOf("food-sausage");
  await hears(app, "I would love a sausage");
  await app.tap("food-sausage");
  await thinksOf("heart");
  await hears(app, message("en", "trick-snooze"));
  assert.equal(await app.run(() => document.getAnimations().length), 0);
});

test("a poke plays a call, and all that moves is a transform or a fade that ends", async (t) => {
  const countCalls = () => {
    const { start } = AudioBufferSourceNode.prototype;
    window.calls = [];
    AudioBufferSourceNode.prototype.start = function (...args) {
      window.calls.push(this.buffer.duration);
      return start.apply(this, args);
    };
  };
  const app = await smallZoo(t, { prepare: (page) => page.addInitScript(countCalls) });
  await walkTo(app, "snowfield");
  app.finishesAnimations = false;
  // A call that took too long to render is first heard at the next poke.
  await until(async () => {
    await app.tap("sticker-snowman");
    return app.run(() => window.calls.includes(1.4));
  }, "the snowman's call");
  await app.tap("food-cake");
  await app.waitFor("[data-trick=somersault]");
  const moves = await app.run(() =>
    document.getAnimations().map(({ effect }) => ({
      ends: Number.isFinite(effect.getComputedTiming().endTime),
      keys: effect.getKeyframes().flatMap(Object.keys),
    })),
  );
  const allowed = /^(transform|opacity|offset|computedOffset|easing|composite)$/;
  assert.ok(moves.length >= 4);
  assert.deepEqual(
    moves.filter(({ ends, keys }) => !ends || !keys.every((key) => allowed.test(key))),
    [],
  );
});
