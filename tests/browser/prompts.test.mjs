// The prompt is true, names the player and gives the reason.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { LANGUAGES, message } from "../app/messages.mjs";
import { Player, begin, newGame, offers } from "../app/player.mjs";
import { control } from "../app/screen.mjs";
import { until } from "../app/wait.mjs";
import { BrowserApp, launchChromium } from "./browser-app.mjs";
import { layoutFaults } from "./layout-faults.mjs";
import { WIDEST_NAME, fourPlayers, playThrough, prompting } from "./walks/steps.mjs";

const browser = await launchChromium();
after(() => browser.close());

const start = (t, options) => BrowserApp.start(t, browser, options);
const prompt = async (app) => (await app.look()).prompt;

test("a refusal names the player, gives way to the prompt, and its die rolls", async (t) => {
  const app = await start(t);
  await newGame(app, "panic");
  await app.look();
  await app.click(".zoo");
  assert.equal(await prompt(app), "Fox: Roll the die first.");
  await until(async () => (await prompt(app)) === "Fox, roll the die!", "the prompt");
  await app.click(".zoo");
  await app.tap("prompt-picture");
  await app.look();
  assert.deepEqual(await app.acts(), ["roll_die"]);
});

test("the prompt's tick ends the turn, and a refusal does not caption the catch-up", async (t) => {
  const app = await start(t);
  await newGame(app, "night", "mode-pro");
  const player = new Player(app);
  await player.play(offers("done"));
  await app.tap("prompt-picture");
  await player.play(offers("watch"));
  await app.click(".tile:has([data-tile=beast])");
  assert.equal(await prompt(app), "Cat: The Beast is in the way!");
  await app.watchFor({ film: ".in-film" }, async () => {
    assert.doesNotMatch(await app.text(".prompt-words"), /in the way/);
  });
  await app.tap("watch");
  assert.equal(await prompt(app), "Cat, flip a tile!");
  assert.deepEqual([await app.awaited(), await app.count(".handed-over")], [[], 0]);
});

test("the Dragon asks before it blows, also when there is only one way", async (t) => {
  const app = await start(t);
  await newGame(app, "night", "mode-advanced");
  const isCalm = async () => (await app.count(".notch.reached")) === 1;
  await new Player(app, { dawdles: true }).play(
    async (seen) => offers("dragon")(seen) && (await isCalm()),
  );
  await app.tap("dragon");
  assert.equal(await prompt(app), message("en", "ask-dragon-up"));
  await app.tap("cancel");
  assert.deepEqual(await app.sent("ask_dragon"), []);
});

// The walks meet these captions too, but the dice decide whose name is in them.
test("Zoo Panic's captions have room for the widest name, in every language", async (t) => {
  const captions = {
    "keeper-hat": ["stopped-short", "blocked"],
    car: ["took-car"],
    "ice-cream": ["retired"],
  };
  const app = await start(t);
  await app.tap("new-panic", "quick");
  await fourPlayers(app);
  await app.tap("start");
  await begin(app);
  const moments = Object.fromEntries(Object.keys(captions).map((it) => [it, prompting(it)]));
  await playThrough(new Player(app), moments, async (picture) => {
    for (const language of LANGUAGES) {
      for (const id of captions[picture]) {
        const words = message(language, id, { name: WIDEST_NAME });
        await app.run((words) => {
          document.querySelector(".prompt-words span").firstChild.data = words;
        }, words);
        assert.deepEqual(await app.run(layoutFaults, {}), [], words);
      }
    }
  });
});

test("a change of language leaves no word of the old one, in a game or its dialogs", async (t) => {
  const words = (app) =>
    app.run(() => {
      const labels = [...document.querySelectorAll("main [aria-label]")].map((it) => it.ariaLabel);
      return [document.querySelector("main").innerText, ...labels];
    });
  const [changed, born] = [await start(t), await start(t, { locale: "es" })];
  for (const app of [changed, born]) {
    await newGame(app, "panic", "seating-companion");
    await app.look();
    await app.click(control("trophy"));
    await app.tap("menu", "settings", "language-es");
    await app.waitFor(`html[lang=es] ${control("narrator")}`);
    await app.page.getByText(message("es", ".no-voice")).waitFor();
    await app.run(() => document.querySelectorAll(".log").forEach((log) => log.replaceChildren()));
  }
  assert.deepEqual(await words(changed), await words(born));
});
