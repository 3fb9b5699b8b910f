// What is drawn and acted: missions, drinks, the escape, the race, and the life of a waiting screen.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { Player, begin, newGame } from "../app/player.mjs";
import { TABLET, control } from "../app/screen.mjs";
import { until } from "../app/wait.mjs";
import { BrowserApp, launchChromium } from "./browser-app.mjs";

const ROOT = join(import.meta.dirname, "../..");
const browser = await launchChromium();
after(() => browser.close());

const start = (t, options) => BrowserApp.start(t, browser, options);
const moving = (app, selector) =>
  app.run((it) => document.querySelector(it).getAnimations({ subtree: true }).length, selector);

/** Runs in the page: when the last part of this drawing comes to rest, in milliseconds. */
function lengthOf(svg, act) {
  const stage = document.body.appendChild(document.createElement("div"));
  Object.assign(stage, { className: `playlet acting ${act}`, innerHTML: svg });
  const ends = stage.getAnimations({ subtree: true }).map((it) => it.effect.getComputedTiming());
  stage.remove();
  return Math.max(0, ...ends.map(({ endTime }) => endTime));
}

test("every creature has a before and an after, and no playlet outlasts five seconds", async (t) => {
  const app = await start(t);
  const names = readFileSync(join(ROOT, "static/locales/en/names.ftl"), "utf8");
  const creatures = [...names.matchAll(/^creature-(\S+) =/gm)].map(([, it]) => `mission-${it}.svg`);
  assert.equal(creatures.length, 29);
  const others = readdirSync(join(ROOT, "dist/art")).filter((it) => /^(drunk|escape)/.test(it));
  for (const file of [...creatures, ...others]) {
    const svg = readFileSync(join(ROOT, "dist/art", file), "utf8");
    for (const act of creatures.includes(file) ? ["before", "after"] : [""]) {
      assert.ok(!act || svg.includes(`data-act="${act}"`), `${file} ${act}`);
      const millis = await app.run(lengthOf, svg, act);
      assert.ok(millis > 2000 && millis <= 5000, `${file} ${act}: ${millis}`);
    }
  }
});

test("a mission is acted and skipped, ends happily, and the winner drinks", async (t) => {
  const app = await start(t);
  app.finishesAnimations = false;
  await app.tap("new-night", "player-0", "face-pig", "ok", "start");
  await app.point(".playlet.before");
  await app.waitFor(".playlet.before.acting");
  assert.ok((await moving(app, ".playlet.before")) > 0);
  await app.click(".playlet.before");
  await until(async () => !(await moving(app, ".playlet.before")), "the scene to be skipped");
  const missions = await app.run(() =>
    [...document.querySelectorAll(".playlet")].map((it) => it.dataset.playlet),
  );

  app.finishesAnimations = true;
  await begin(app);
  await new Player(app).play();
  const seat = (await app.text("h1")).startsWith("Cat") ? 1 : 0;
  await app.waitFor(`.finale .after[data-playlet=${missions[seat]}] svg`);
  await app.tap("drink-fur");
  await app.waitFor(`[data-playlet=drunk-fur] image[href$="face-${["pig", "cat"][seat]}.svg"]`);
});

test("Zoo Panic opens on the escape, with all who hide alike, in a game of ten minutes", async (t) => {
  const app = await start(t);
  await app.tap("new-panic");
  const lengths = () => Promise.all(["small", "full"].map((it) => app.text(control(`zoo-${it}`))));
  const minutes = async () => (await app.look().then(lengths)).map((it) => Number(it.match(/\d+/)));
  assert.deepEqual(await minutes(), [4, 10]);
  await app.tap("quick");
  assert.deepEqual(await minutes(), [8, 20]);
  await app.tap("start");
  await app.waitFor("[data-playlet=escape] svg");
  const hiders = await app.run(() =>
    [...document.querySelectorAll(".hider")].map((it) => it.outerHTML),
  );
  assert.deepEqual([hiders.length, new Set(hiders).size], [22, 1]);
  await app.tap("roll");
  await app.look();
  assert.equal(await app.count(".escape"), 0);
  assert.equal((await app.savedGames())[0].record.exact_landing, true);
});

test("whoever has the fewest steps to go is furthest along the trail, and crowned", async (t) => {
  const app = await start(t, { size: TABLET });
  await newGame(app, "night", "player-1", "length-short", "ok");
  const read = () =>
    [0, 1].map((seat) => {
      const runner = document.querySelectorAll(".runner")[seat];
      const left = document.querySelector(`[data-seat='${seat}'] .map`).ariaLabel.match(/\d+/);
      return [-Number(left), runner.offsetLeft, runner.querySelectorAll(".crown").length];
    });
  await new Player(app).play(async () => {
    const [a, b] = await app.run(read);
    const signs = a.map((it, at) => Math.sign(it - b[at]));
    assert.deepEqual(
      signs,
      signs.map(() => signs[0]),
    );
    return Math.max(a[0], b[0]) >= -2;
  });
});

test("something lives on every kind of screen, for two minutes from the last press", async (t) => {
  const app = await start(t);
  app.finishesAnimations = false;
  const lives = () =>
    document
      .getAnimations()
      .filter((it) => it.animationName.startsWith("stir") && it.playState === "running")
      .map((it) => it.effect.getComputedTiming().endTime);
  for (const next of ["new-night", "start", "begin", "mute"]) {
    await app.look();
    assert.deepEqual(new Set(await app.run(lives)), new Set([120_000]), `before ${next}`);
    await app.run(() => document.getAnimations().forEach((it) => it.finish()));
    await app.tap(next);
  }
  await app.look();
  assert.notDeepEqual(await app.run(lives), []);
});
