// The family as a parent and a child meet it, in both shells.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { addProfile, enterCorner, gateDigits } from "../app/family.mjs";
import { message } from "../app/messages.mjs";
import { Player, begin, newGame } from "../app/player.mjs";
import { control } from "../app/screen.mjs";
import { until } from "../app/wait.mjs";
import { BrowserApp, launchChromium } from "./browser-app.mjs";
import { residents } from "./own-zoo.mjs";

const fixture = (name) => readFileSync(join(import.meta.dirname, "../fixtures", name), "utf8");

const browser = await launchChromium();
after(() => browser.close());

const texts = (app, selector) =>
  app.run((it) => [...document.querySelectorAll(it)].map((one) => one.textContent), selector);
const seated = async (app) => (await app.look(), texts(app, ".seat-card:not(.empty) .label"));
const toast = (app, words) => until(async () => words.test(await app.text(".toast")), words);

async function restore(app, text) {
  if (!app.host) writeFileSync(join(app.home, "picked.txt"), text);
  const picker = app.host && app.page.waitForEvent("filechooser");
  await app.tap("restore");
  const file = { name: "backup.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
  await (await picker)?.setFiles(file);
}

async function backUp(app) {
  const download = app.host && app.page.waitForEvent("download");
  await app.tap("back-up");
  const path = app.host ? await (await download).path() : join(app.home, "picked.txt");
  await app.waitFor(".toast");
  return readFileSync(path, "utf8");
}

for (const inTauri of [false, true]) {
  const start = (t, more) => BrowserApp.start(t, browser, { inTauri, ...more });

  describe(inTauri ? "in the Tauri app" : "in a browser", () => {
    test("one family sits at both games, and a new picture loses a child nothing", async (t) => {
      const app = await start(t);
      await enterCorner(app);
      await addProfile(app, "Anna", "fox", "age-little");
      await addProfile(app, "Dad", "whale", "age-grown-up");
      await addProfile(app, "Ben", "duck");
      await app.tap("home", "new-night", "seat-duck", "seat-whale");
      assert.deepEqual(await seated(app), ["Anna", "Ben"]);
      await app.tap("player-0");
      await app.waitFor(`${control("length-tiny")}[aria-pressed=true]`);
      await app.tap("ok", "home", "new-panic", "zoo-small", "player-1", "guest", "ok");
      await app.tap("start");
      await begin(app);
      await new Player(app).play();

      await app.tap("home", "album", "face-fox");
      await app.waitFor(".sticker");
      const stickers = await residents(app);
      await app.tap("home", "new-panic", "player-0", "face-rabbit", "ok", "start");
      await begin(app);
      assert.ok(await app.count(".panel [src$='face-rabbit.svg']"));
      await app.tap("menu", "home", "album");
      await app.waitFor("[data-dialog=who]");
      assert.deepEqual(await texts(app, "[data-dialog=who] .choice"), ["Anna", "Dad", "Ben"]);
      await app.tap("face-rabbit");
      await app.waitFor(".sticker");
      assert.deepEqual(await residents(app), stickers);
    });

    test("a backup from the corner is restored from the other shell's empty home", async (t) => {
      const old = await start(t);
      await restore(old, fixture("v2/backup.txt"));
      await toast(old, /3 games have come in. 3 players are back.* settings are back/);
      await old.tap("settings", "language-es", "close");
      const home = async (app) => {
        await app.reach("home");
        await app.waitFor(control("visitor"));
        return app.page.innerHTML("main");
      };
      const before = await home(old);
      await enterCorner(old);
      const backup = await backUp(old);

      const fresh = await start(t, { inTauri: !inTauri });
      await restore(fresh, backup);
      await toast(fresh, /Han llegado 3 partidas/);
      await fresh.tap("shelf", "home");
      assert.equal(await home(fresh), before);
      await fresh.tap("continue");
      await fresh.waitFor("[src$='face-whale.svg']");
    });

    test("Our games says who played and how it ended, and the bin can be emptied", async (t) => {
      const app = await start(t);
      await restore(app, fixture("v1/backup.txt"));
      await app.waitFor(control("continue"));
      await app.tap("shelf");
      await app.waitFor(".saved-game");
      const cards = await texts(app, ".saved-game");
      assert.ok(cards.some((card) => /Lesson.*Zoë 🦊, Pip/.test(card)));
      assert.ok(cards.some((card) => /Campaign, won.*Won together/.test(card)));

      await app.tap("home");
      await newGame(app, "night", "mode-coop", "length-long");
      await new Player(app, { dawdles: true }).play();
      await app.tap("home", "shelf");
      await app.waitFor(".saved-game");
      assert.deepEqual(await texts(app, "[data-outcome=lost]"), [message("en", "shelf-sunrise")]);

      await app.tap("game-options", "delete-game", "home");
      await enterCorner(app);
      await app.tap("empty-bin", "keep");
      assert.equal((await app.savedGames()).length, 12);
      await app.tap("empty-bin", "erase");
      await toast(app, /The bin is empty/);
      assert.equal((await app.savedGames()).length, 11);
    });

    test("Continue goes when the only game is deleted", async (t) => {
      const app = await start(t);
      await newGame(app, "panic");
      await app.tap("menu", "home", "shelf", "game-options", "delete-game", "pick-a-game");
      assert.ok(!(await app.reach("home")).buttons.includes("continue"));
    });
  });
}

test("solo play asks which child, and takes that child alone", async (t) => {
  const app = await BrowserApp.start(t, browser);
  await app.tap("campaign", "first-night-1", "add-player", "start");
  await begin(app);
  await app.tap("menu", "home", "campaign", "face-cat", "first-night-1");
  assert.deepEqual(await seated(app), ["Cat"]);
});

test("the gate is not read aloud, and closes after three slips", async (t) => {
  const app = await BrowserApp.start(t, browser);
  await app.tap("grown-ups");
  for (let slip = 0; slip < 3; slip += 1) {
    const [first] = await gateDigits(app);
    await app.tap(`digit-${(first % 9) + 1}`);
    await app.look();
  }
  const { screen, dialog } = await app.look();
  assert.deepEqual([screen, Boolean(dialog)], ["home", false]);
  assert.deepEqual((await app.spoken()).slice(1), [message("en", "gate")]);
});

test("an empty device writes no backup, and says so", async (t) => {
  const app = await BrowserApp.start(t, browser);
  await enterCorner(app);
  await app.tap("back-up");
  await toast(app, /nothing to back up/);
});

test("a slow backup shows that it is at work, and a second tap runs no second one", async (t) => {
  const app = await BrowserApp.start(t, browser, { inTauri: true });
  await newGame(app, "panic");
  await app.tap("menu", "home");
  await enterCorner(app);
  let letGo;
  const held = new Promise((done) => (letGo = done));
  await app.page.route(/back_up$/, (route) => held.then(() => route.continue()));
  await app.run(() => [1, 2].map(() => document.querySelector("[data-do=back-up]").click()));
  await app.waitFor("[data-dialog=working]");
  letGo();
  await toast(app, /The backup is saved/);
  assert.deepEqual([(await app.sent("back_up")).length, await app.count("dialog")], [1, 0]);
});
