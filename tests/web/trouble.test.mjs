// Storage that fails gives a notice, and play goes on. A second tab changes nothing until asked.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { message } from "../app/messages.mjs";
import { Player, begin, newGame, resume } from "../app/player.mjs";
import { until } from "../app/wait.mjs";
import { BrowserApp, CHROMIUM, DEVICE, launchChromium } from "../browser/browser-app.mjs";
import { visitDatabase } from "./database.mjs";
import { asInstalled, newFamily } from "./visit.mjs";

const browser = await launchChromium();
after(() => browser.close());

const inWorker = (app, script) => app.page.workers()[0].evaluate(script);
const storedActions = async (app) => (await app.savedGames())[0]?.record.actions.length;
const toNextPlayer = (app) => new Player(app).play((seen) => seen.seat === "1");

async function readNotice(app) {
  await app.waitFor("[data-dialog=notices]");
  assert.equal(await app.text("dialog [role=alert]"), message("en", "notice-not-saving"));
  await app.tap("ok");
}

/** What Safari's databases do once their process has been ended in the background. */
function loseTheServer() {
  const fail = () => {
    throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
  };
  const [{ open }, { transaction }] = [IDBFactory.prototype, IDBDatabase.prototype];
  IDBFactory.prototype.open = IDBDatabase.prototype.transaction = fail;
  self.mend = () => {
    IDBFactory.prototype.open = open;
    IDBDatabase.prototype.transaction = transaction;
  };
}

test("each move is committed with strict durability", async (t) => {
  const app = await BrowserApp.start(t, browser);
  await newGame(app, "panic");
  await inWorker(app, () => {
    const { put } = IDBObjectStore.prototype;
    self.durabilities = [];
    IDBObjectStore.prototype.put = function (...args) {
      self.durabilities.push(this.transaction.durability);
      return put.apply(this, args);
    };
  });
  await app.tap("roll");
  await app.look();
  assert.deepEqual(await inWorker(app, () => self.durabilities), ["strict"]);
});

test("a full quota gives a notice, and play goes on", async (t) => {
  const app = await BrowserApp.start(t, browser);
  await app.devTools.send("Storage.overrideQuotaForOrigin", {
    origin: app.host.origin,
    quotaSize: 1,
  });
  await app.tap("new-panic", "start");
  await readNotice(app);
  await begin(app);
  await toNextPlayer(app);
  assert.deepEqual(await app.savedGames(), []);
});

test("a browser that blocks all storage gives a notice, and play goes on", async (t) => {
  const profile = mkdtempSync(join(tmpdir(), "zoo-profile-"));
  mkdirSync(join(profile, "Default"));
  const blocking = { profile: { default_content_setting_values: { cookies: 2 } } };
  writeFileSync(join(profile, "Default/Preferences"), JSON.stringify(blocking));
  const context = await chromium.launchPersistentContext(profile, { ...CHROMIUM, ...DEVICE });
  const app = await BrowserApp.start(t, context).finally(() =>
    t.after(() => context.close().then(() => rmSync(profile, { recursive: true }))),
  );
  await readNotice(app);
  await newGame(app, "panic");
  await toNextPlayer(app);
  await assert.rejects(app.savedGames());
});

test("a lost connection gives a notice, and what was played meanwhile is stored later", async (t) => {
  const app = await BrowserApp.start(t, browser);
  await newGame(app, "panic");
  await inWorker(app, loseTheServer);
  await app.tap("roll");
  await readNotice(app);
  await toNextPlayer(app);
  assert.equal(await storedActions(app), 0);
  await inWorker(app, () => self.mend());
  await until(async () => (await storedActions(app)) >= 2, "the moves to be stored");
});

test("moves made on a connection that never comes back are there at the next start", async (t) => {
  const app = await BrowserApp.start(t, browser);
  await newGame(app, "panic");
  await inWorker(app, loseTheServer);
  await app.tap("roll");
  await readNotice(app);
  const position = await app.position();
  const kept = () => app.run(() => localStorage.getItem("zoo-after-dark-rescue") ?? "");
  assert.match(await kept(), /^ZOO-AFTER-DARK-BEGIN[^{]*$/);
  const note = await kept();
  await app.reload();
  await resume(app);
  assert.deepEqual(await app.position(), position);
  assert.deepEqual([await storedActions(app), await kept()], [1, ""]);

  // A kill can undo the removal of that note, which must not undo later moves.
  await toNextPlayer(app);
  const stored = await storedActions(app);
  await app.run((note) => localStorage.setItem("zoo-after-dark-rescue", note), note);
  await app.reload();
  await resume(app);
  assert.equal(await storedActions(app), stored);
});

test("the installed app takes the game from a tab without asking", async (t) => {
  const { open } = await newFamily(t, browser, { serviceWorkers: "block" });
  const tab = await open();
  await newGame(tab, "panic");
  await resume(await open({ prepare: (page) => page.addInitScript(asInstalled) }));
  await tab.reach("stuck");
});

test("a database that the browser closes and erases is written again whole", async (t) => {
  const app = await BrowserApp.start(t, browser);
  await newGame(app, "panic");
  const erase = { origin: app.host.origin, storageTypes: "indexeddb" };
  await app.devTools.send("Storage.clearDataForOrigin", erase);
  await app.tap("roll");
  const position = await app.position();
  await app.reload();
  await resume(app);
  assert.deepEqual(await app.position(), position);
});

test("saves that can be read only after the start are not replaced by defaults", async (t) => {
  const app = await BrowserApp.start(t, browser);
  await app.tap("settings", "speed-quick", "close");
  await newGame(app, "night");
  const stored = async () => JSON.parse((await app.run(visitDatabase))["settings.json"]);
  const before = await stored();
  await app.page.route("**/worker.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${loseTheServer})();${await response.text()}` });
  });
  await app.reload();
  await readNotice(app);
  await newGame(app, "panic");
  await inWorker(app, () => self.mend());
  await until(async () => (await app.savedGames()).length === 2, "both games");
  // Only what the new game notes may differ.
  const after = await stored();
  const { checksum, last_game } = after;
  const remembered = { ...before.remembered, panic: after.remembered.panic };
  const lineups = { ...before.lineups, panic: after.lineups.panic };
  assert.deepEqual(after, { ...before, checksum, last_game, remembered, lineups });
  assert.deepEqual([after.settings.speed, remembered.panic.title], ["quick", "panic"]);
});

test("a second tab says that the game is open elsewhere, and can take it over", async (t) => {
  const { open } = await newFamily(t, browser, { serviceWorkers: "block" });
  const tabs = [await open()];
  await newGame(tabs[0], "panic");
  tabs.push(await open());
  for (const [playing, waiting] of [tabs, tabs.toReversed()]) {
    await waiting.reach("stuck");
    assert.equal(await waiting.text("[role=alert]"), message("en", "open-elsewhere"));
    const { seat } = await playing.look();
    await new Player(playing).play((seen) => seen.seat !== seat && seen.buttons.includes("roll"));
    const stored = await storedActions(playing);
    await waiting.tap("take-over");
    await playing.reach("stuck");
    await resume(waiting);
    assert.notEqual((await waiting.look()).seat, seat);
    assert.equal(await storedActions(waiting), stored);
  }
});
