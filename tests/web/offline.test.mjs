// After one visit the site needs no host, and an update never shows half of itself.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { message } from "../app/messages.mjs";
import { Player, newGame, resume } from "../app/player.mjs";
import { until } from "../app/wait.mjs";
import { launchChromium } from "../browser/browser-app.mjs";
import { filesIn } from "./backends.mjs";
import { SITE, versionOf } from "./host.mjs";
import { inFlightMode, keptOffline, newFamily } from "./visit.mjs";

const ROOT = join(import.meta.dirname, "../..");

const browser = await launchChromium();
const scratch = mkdtempSync(join(tmpdir(), "zoo-site-"));
after(() => browser.close());
after(() => rmSync(scratch, { recursive: true }));

const [front, NEXT] = ["front", "site"].map((name) => join(scratch, name));
cpSync(join(ROOT, "dist"), front, { recursive: true });
appendFileSync(join(front, "styles.css"), "/* The next version. */");
execFileSync("node", ["scripts/site/build.mjs", front, "target/worker", NEXT], { cwd: ROOT });

/** Every version that the page has loaded anything of. Undefined while it reloads. */
const versionsIn = (app) =>
  app
    .run(() => performance.getEntriesByType("resource").map(({ name }) => name.match(/v-\w+/)?.[0]))
    .then((all) => [...new Set(all.filter(Boolean))].join())
    .catch(() => {});

const registered = (app, part) =>
  app.run(async (part) => Boolean((await navigator.serviceWorker.getRegistration())[part]), part);

test("in flight mode every file and language is there, and a game is played", async (t) => {
  const { app, host, requested, missing } = await inFlightMode(t, browser);
  const files = Object.keys(filesIn(join(SITE, versionOf(SITE))));
  const found = await app.run(
    (all) => Promise.all(all.map(async (it) => (await fetch(it)).ok)),
    files,
  );
  assert.ok(files.length > 100 && found.every(Boolean));
  await app.tap("settings");
  for (const language of ["hu", "es", "en"]) {
    await app.tap(`language-${language}`);
    await until(async () => (await app.text("h1")) === message(language, "app-name"), language);
  }
  await app.tap("close");
  await newGame(app, "night");
  await new Player(app).play();
  assert.deepEqual(missing(), []);
  assert.deepEqual(
    requested.filter((url) => !url.startsWith(host.url)),
    [],
  );
});

test("an update waits for the home screen, and then takes over whole in every tab", async (t) => {
  const { host, open } = await newFamily(t, browser);
  const app = await open();
  await keptOffline(app);
  await newGame(app, "panic");
  const other = await open();
  host.site = NEXT;
  await app.setHidden(false);
  await until(() => registered(app, "waiting"), "the download");
  host.stop();
  await app.tap("roll");
  const position = await app.position();
  assert.equal(await versionsIn(app), versionOf(SITE));

  await app.tap("menu", "home");
  for (const tab of [app, other]) {
    await until(async () => (await versionsIn(tab)) === versionOf(NEXT), "the new version");
  }
  await other.page.close();
  await app.reload();
  await resume(app);
  assert.deepEqual(await app.position(), position);
  assert.equal(await versionsIn(app), versionOf(NEXT));
});

const MISHAPS = {
  "cut off half-way": (response) =>
    response.writeHead(200, { "content-length": 1e6 }).write("\0asm", () => response.destroy()),
  "answered with the host's own page": (response) => response.end("<h1>Please sign in</h1>"),
};

for (const [mishap, answer] of Object.entries(MISHAPS)) {
  test(`an update that is ${mishap} changes nothing, and is fetched again later`, async (t) => {
    const { host, open } = await newFamily(t, browser);
    const app = await open();
    await keptOffline(app);
    let hasHappened = false;
    host.site = NEXT;
    host.intercept = (request, response) => {
      if (!request.url.endsWith("zoo-front_bg.wasm")) return false;
      answer(response);
      return (hasHappened = true);
    };
    await app.setHidden(false);
    await until(async () => hasHappened && !(await registered(app, "installing")), "the failure");
    assert.equal(await registered(app, "waiting"), false);
    await app.reload();
    await newGame(app, "night");
    assert.equal(await versionsIn(app), versionOf(SITE));

    host.intercept = undefined;
    await app.tap("menu", "home");
    await until(async () => {
      await app.setHidden(false).catch(() => {});
      return (await versionsIn(app)) === versionOf(NEXT);
    }, "the new version");
  });
}

test("a later start shows home before the front end runs, and keeps a tap on it", async (t) => {
  const { open, host, context } = await newFamily(t, browser);
  const first = await open();
  await keptOffline(first);
  await first.tap("settings", "language-hu", "close");
  await newGame(first, "night");
  await first.page.close();
  host.stop();

  const page = await context.newPage();
  await page.addInitScript(() => {
    const { compileStreaming } = WebAssembly;
    const held = new Promise((letGo) => Object.assign(window, { letGo }));
    WebAssembly.compileStreaming = (response) => held.then(() => compileStreaming(response));
  });
  await page.goto(host.url);
  assert.equal(await page.innerText("#sketch h1"), message("hu", "app-name"));
  await page.waitForSelector("#sketch .icon");
  const pictures = () => Promise.all([...document.images].map((image) => image.decode()));
  assert.equal((await page.evaluate(pictures)).length, 3);
  // It was drawn when there was nothing to continue.
  assert.equal(await page.isVisible("[data-do=restore]"), false);
  await page.tap("[data-do=new-night]");
  await page.tap("[data-do=new-panic]");
  await page.evaluate(() => window.letGo());
  await page.waitForSelector("[data-screen=setup] [data-do=zoo-small]");
  assert.equal(await page.locator("main").count(), 1);
});
