// The companions, by touch: whole games with late corrections, and the referee.
import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { message } from "../app/messages.mjs";
import { newGame } from "../app/player.mjs";
import { TABLET, control } from "../app/screen.mjs";
import { BrowserApp, launchChromium } from "./browser-app.mjs";

const browser = await launchChromium();
after(() => browser.close());

const open = (t, size = TABLET) =>
  BrowserApp.start(t, browser, { size, byTouch: true, isMobile: true });
const times = (count, ...taps) => Array(count).fill(taps).flat();
const boxOf = (app, selector) => app.page.locator(selector).boundingBox();
const label = (app, selector) =>
  app.look().then(() => app.page.getAttribute(selector, "aria-label"));
const storm = (app) => app.look().then(() => app.count(".notch.reached"));
const entries = async (app) => (await app.savedGames())[0].record.actions;
const corrections = async (app) => (await entries(app)).filter((it) => it.startsWith("set "));

/** Turns every page of the walk-through, lets `first` begin, and gives the pages' words. */
async function setTheTable(app, first, title, ...choices) {
  await app.tap(`new-${title}`, "seating-companion", ...choices);
  await app.tap("add-player", "add-player", "start");
  const pages = [];
  for (let seen = await app.reach("briefing"); ; seen = await app.look()) {
    pages.push(await app.text(".walk-line"));
    if (!seen.buttons.includes("page-next")) break;
    await app.tap("page-next");
  }
  await app.tap(`first-${first}`, "begin");
  await app.waitFor(".desk");
  assert.equal((await app.look()).seat, String(first));
  const spoken = (await app.spoken()).join("\n");
  assert.deepEqual(
    pages.filter((words) => !spoken.includes(words)),
    [],
  );
  return pages;
}

/** Ends a round of quiet turns, each with one tap on the same spot of the largest button. */
async function quietRound(app) {
  const [hub, seats] = [await boxOf(app, control("done")), new Set()];
  for (let turn = 0; turn < 4; turn += 1) {
    seats.add((await app.look()).seat);
    assert.deepEqual(await boxOf(app, control("done")), hub);
    await app.tap("done");
  }
  const areas = await app.run(() =>
    [...document.querySelectorAll("main button:not(.hub, .logbook)")].map(
      (it) => it.offsetWidth * it.offsetHeight,
    ),
  );
  assert.equal(seats.size, 4);
  assert.ok(hub.width * hub.height > Math.max(...areas) && hub.width > 120);
}

async function assertInOurGames(app, result) {
  await app.reach("ending");
  assert.equal(await app.text("h1"), result);
  await app.tap("home", "shelf");
  await app.waitFor(".saved-game");
  const [{ shelf, players }] = await app.savedGames();
  assert.deepEqual([shelf.finished, players.length, await app.count(".saved-game")], [true, 4, 1]);
}

for (const size of [TABLET, [390, 844]]) {
  describe(`a whole game with three late corrections at ${size.join("×")}`, () => {
    test("Night at the Zoo", async (t) => {
      const app = await open(t, size);
      const pages = await setTheTable(app, 1, "night", "mode-advanced", "keep-backpacks");
      assert.equal(pages[0], message("en", "books-tiles-advanced"));
      await quietRound(app);
      await app.tap("take-red", "gust-tile", "done", "take-yellow", "done", "done");
      await app.tap("mend", "blue-1-plus", "ok", "done", "owl", "done");
      await app.tap("mend", "dial-plus", "ok");
      assert.equal(await storm(app), 3);
      await app.tap("gust-blizzard", "done", "turned", "done", "done");
      assert.equal(await storm(app), 1);
      await app.tap("mend", "turn-0", "ok", "arrive");
      assert.equal(await app.look().then(() => app.text(".ribbon span:last-child")), "Last round!");
      await app.tap("done");
      assert.match(await app.look().then(() => app.text(".ribbon")), /The race is decided/);
      await app.tap("arrive", "done", "arrive", "done", "arrive");
      await assertInOurGames(app, "Fox wins!");
      assert.deepEqual(await corrections(app), ["set blue 1 1", "set storm 3", "set turn 0"]);
    });

    test("Zoo Panic", async (t) => {
      const app = await open(t, size);
      await setTheTable(app, 0, "panic");
      assert.equal(await app.count(`${control("roll")} [src$='die-unrolled.svg']`), 1);
      await app.tap("roll");
      await quietRound(app);
      await app.tap("trophy", "name-zebra", "done", "done", "done");
      assert.equal(await app.look().then(() => app.count("[data-home=zebra]")), 1);
      await app.tap("mend", "trophies-0-plus", "ok", "done", "done", "mend", "driving-0", "ok");
      await app.tap("mend", "turn-0", "ok");
      await app.page.locator(".prompt-words", { hasText: /^Fox, drive/ }).waitFor();
      await app.tap(...times(16, "trophy", "done"));
      assert.equal(await app.look().then(() => app.count(".finishes")), 0);
      await app.tap("trophy", "finish-3", "finish-3", "finish-1", "done");
      assert.equal((await app.look()).seat, "2");
      await app.tap(...times(2, "trophy", "done"), "trophy");
      await assertInOurGames(app, "Fox wins!");
      assert.deepEqual(await corrections(app), [
        "set trophies 0 2",
        "set driving 0 yes",
        "set turn 0",
        "set finished 3 no",
      ]);
    });
  });
}

test("a correction that would end the game asks first, and can give either place", async (t) => {
  const app = await open(t);
  await setTheTable(app, 0, "night");
  await app.tap(...times(3, "arrive", "done"), "mend", "place-3-plus", "play-on");
  assert.deepEqual(await corrections(app), []);
  await app.tap("place-3-plus", "confirm-last-1");
  await app.reach("ending");
  assert.deepEqual(await corrections(app), ["set place 3 2"]);
});

test("Undo says what it takes back, and the next player's roll stands", async (t) => {
  const app = await open(t);
  await newGame(app, "panic", "seating-companion");
  await app.tap("roll", "done");
  const { prompt } = await app.look();
  assert.equal(await label(app, control("undo")), "Take back: Next player");
  await app.tap(...times(4, "undo", "done"), "undo", "trophy", "done");
  assert.equal((await app.look()).prompt, prompt);
  assert.ok((await app.spoken()).includes("“Next player” is taken back."));
});

test("an entry that cannot be true is answered with its rule", async (t) => {
  const app = await open(t);
  const assertRefused = async (name, rule) => {
    const before = await app.look().then(() => entries(app));
    await app.tap(name);
    await app.page.locator(".prompt-words", { hasText: message("en", rule) }).waitFor();
    assert.deepEqual(await entries(app), before);
  };
  await newGame(app, "panic", "seating-companion", "own-die", "add-player");
  await app.tap("car", "done", "car", "done", "trophy");
  await assertRefused("trophy", "books-why-panic-one-trophy");
  await assertRefused("car", "books-why-panic-two-cars");
  await app.tap("menu", "home");
  await newGame(app, "night", "seating-companion", "mode-advanced");
  await app.tap("gust-blizzard");
  await assertRefused("gust-tile", "books-why-night-not-both");
});

test("every figure acts out its rule, and reads it aloud", async (t) => {
  const app = await open(t);
  const told = new Set();
  for (const [title, ...mode] of [["night", "mode-pro"], ["panic"]]) {
    await newGame(app, title, "seating-companion", ...mode);
    for (const figure of (await app.look()).buttons.filter((it) => it.startsWith("rule-"))) {
      await app.tap(figure);
      await app.waitFor("dialog .playlet svg");
      assert.ok((await app.spoken()).join().includes(await app.text(".acted-rule p")), figure);
      await app.tap("ok");
      told.add(figure.slice("rule-".length));
    }
    await app.tap("menu", "home");
  }
  assert.deepEqual(told, new Set("small-roc big-roc storm beast owl dragon toad car".split(" ")));
});

test("My box applies to the game under way, and refuses a price that no backpack holds", async (t) => {
  const app = await open(t);
  await newGame(app, "night", "seating-companion", "mode-advanced");
  await app.tap("gust-tile", "menu", "settings", "my-box", "storm-plus", "owl-plus");
  await app.tap(...times(4, "backpack-minus"));
  await app.page
    .getByText(/backpack for 2/)
    .first()
    .waitFor();
  for (let seen = await app.look(); seen.dialog; seen = await app.look()) {
    await app.page.keyboard.press("Escape");
  }
  await app.waitFor(".notch:nth-of-type(5)");
  assert.deepEqual([await app.count(".notch"), await storm(app)], [5, 2]);
  assert.match((await entries(app)).at(-1), /^set box 5 3 /);
  assert.ok((await app.spoken()).includes(message("en", "books-box-in-use")));
});
