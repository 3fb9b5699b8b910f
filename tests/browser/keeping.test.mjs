// Nothing that was typed, chosen or paid for is thrown away.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { message } from "../app/messages.mjs";
import { Player, begin, newGame, offers } from "../app/player.mjs";
import { control } from "../app/screen.mjs";
import { BrowserApp, launchChromium } from "./browser-app.mjs";
import { fillWithHearts } from "./walks/steps.mjs";

const browser = await launchChromium();
after(() => browser.close());

const start = (t) => BrowserApp.start(t, browser);
const NAMES = ["Dad", "Mum", "Anna"];

async function setUpThree(app) {
  await app.tap("new-night", "add-player", "mode-pro");
  for (const [seat, name] of NAMES.entries()) {
    await app.tap(`player-${seat}`, ...(name === "Anna" ? ["length-short"] : []));
    await app.page.fill(control("player-name"), name);
    await app.tap("ok");
  }
}

async function checkSetUp(app) {
  await app.tap("new-night");
  await app.reach("setup");
  assert.deepEqual(await app.page.locator("[data-do^=player-] .label").allTextContents(), NAMES);
  assert.equal(await app.count(`${control("mode-pro")}[aria-pressed=true]`), 1);
}

test("a set-up that is left is as it was, also after a reload", async (t) => {
  const app = await start(t);
  await setUpThree(app);
  await app.tap("home");
  await checkSetUp(app);
  await app.tap("home");
  await app.reach("home");
  await app.reload();
  await checkSetUp(app);
});

test("the lesson goes to the child, asks before it is skipped, and leaves the set-up whole", async (t) => {
  const app = await start(t);
  await setUpThree(app);
  await app.tap("learn");
  await begin(app);
  assert.equal((await app.savedGames())[0].players[0].name, "Anna");
  assert.equal(await app.text(control("skip-lesson")), "Skip");
  await app.tap("skip-lesson", "keep-learning");
  assert.equal(await app.count(".in-lesson"), 1);
  await app.tap("skip-lesson", "confirm-skip");
  await app.waitFor(".play:not(.in-lesson)");

  await app.tap("menu", "home");
  await checkSetUp(app);
  await app.tap("start");
  // The set-up has a way home too.
  await app.reach("briefing");
  await app.tap("home", "new-night");
  await app.reach("setup");
  assert.equal(await app.count("[data-do^=seat-]:not([data-do=seat-guest])"), NAMES.length);
});

test("My box asks before it starts afresh", async (t) => {
  const app = await start(t);
  const dial = () => app.look().then(() => app.text(".stepper strong"));
  await app.tap("settings", "my-box", "storm-plus", "reset-box", "keep");
  assert.equal(await dial(), "5");
  await app.tap("reset-box", "erase");
  assert.equal(await dial(), "4");
});

test("a new name can be cancelled, for a game and for a player", async (t) => {
  const app = await start(t);
  await app.tap("new-panic", "player-0");
  await app.page.fill(control("player-name"), "Oops");
  await app.tap("cancel-rename");
  assert.equal(await app.page.inputValue(control("player-name")), "");
  await app.tap("ok", "start", "menu", "home", "shelf");
  for (const [name, ...taps] of [
    ["Ours", "ok"],
    ["Oops", "close"],
    ["Oops", "cancel-rename", "ok"],
  ]) {
    await app.tap("game-options");
    await app.page.fill(control("game-name"), name);
    await app.tap(...taps);
    await app.waitFor(".saved-game");
    await app.page.getByText("Ours").waitFor();
  }
  assert.equal((await app.savedGames())[0].name, "Ours");
});

test("neither a tap on the Owl's tiles nor one on Done wastes the peek", async (t) => {
  const app = await start(t);
  await newGame(app, "night");
  const { prompt, seat } = await new Player(app, { friends: ["owl"], dawdles: true }).play(
    offers("peek"),
  );
  await app.click(".tile:has(.owl-mark)");
  assert.equal((await app.look()).prompt, prompt);
  await app.tap("done");
  assert.equal((await app.look()).prompt, message("en", "owl-unused"));
  await app.tap("done");
  assert.notEqual((await app.look()).seat, seat);
});

test("the treasure that would lock out every friend is asked about, and can be taken back", async (t) => {
  const app = await start(t);
  await fillWithHearts(app);
  assert.equal((await app.look()).prompt, message("en", "lock-out-warning"));
  await app.tap("take-anyway");
  assert.equal((await app.look()).prompt, message("en", "locked-out"));
  await app.click(control("owl"));
  assert.ok((await app.look()).prompt.endsWith(message("en", "no-room-for-price")));
  await app.tap("undo");
  await app.look();
  assert.equal(await app.count(".panel .pocket .gem"), 3);
});
