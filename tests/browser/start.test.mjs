// Whatever fails before the first screen, the page is never blank.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { devices } from "playwright-core";
import { message } from "../app/messages.mjs";
import { until } from "../app/wait.mjs";
import { BrowserApp, launchChromium } from "./browser-app.mjs";

const NOTICE = "main[data-screen=cannot-start]";

const browser = await launchChromium();
after(() => browser.close());

const start = (t, options) => BrowserApp.start(t, browser, { inTauri: true, ...options });
const serving = (file, body) => (page) =>
  page.route(`**/${file}`, async (route) => route.fulfill({ response: await route.fetch(), body }));
const lacking = (file) => (page) => page.route(`**/${file}`, (route) => route.abort());
const withoutWasm = (page) => page.addInitScript(() => delete window.WebAssembly);

async function assertSays(app, language, id) {
  await app.point(`${NOTICE} img`);
  const owlWidth = (notice) => document.querySelector(`${notice} img`).naturalWidth;
  await until(() => app.run(owlWidth, NOTICE), "the owl");
  assert.equal(await app.text(`${NOTICE} [role=alert]`), message(language, id));
}

const FAILURES = {
  "a webview with no wasm": withoutWasm,
  "wasm that the webview cannot compile": serving("*.wasm", Buffer.from("\0asm\x63\0\0\0")),
  "a first script that the webview cannot parse": serving("boot.js", "a ?!. b"),
  "a loader that the webview cannot parse": serving("zoo-front.js", "a ?!. b"),
  "missing words": lacking("locales.json"),
  "missing styles": lacking("styles.css"),
  "a failure inside the app": (page) =>
    page.addInitScript(() => {
      Document.prototype.createElementNS = Document.prototype.createTextNode = () => {
        throw new Error("no such thing");
      };
    }),
};

for (const [failure, prepare] of Object.entries(FAILURES)) {
  test(`the owl says what to update after ${failure}`, async (t) => {
    await assertSays(await start(t, { prepare }), "en", "cannot-start");
  });
}

test("it speaks the device's language, and names the device's own updates", async (t) => {
  // An iPad's webview has the user agent of a Mac, and a touch screen.
  const cases = [
    ["Pixel 7", "hu-HU", "hu", "cannot-start-android"],
    ["iPhone 13", "es-MX", "es", "cannot-start-ios"],
    ["Desktop Safari", "de", "en", "cannot-start-ios"],
  ];
  for (const [device, locale, language, id] of cases) {
    const { userAgent } = devices[device];
    const app = await start(t, { prepare: withoutWasm, userAgent, locale });
    await assertSays(app, language, id);
  }
});

test("a backend that keeps us waiting gets the notice, until it answers", async (t) => {
  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  const prepare = (page) =>
    page.route("**/invoke/welcome", (route) => answered.then(() => route.continue()));
  const app = await start(t, { prepare });
  await assertSays(app, "en", "cannot-start");
  answer();
  await app.reach("home");
  assert.equal(await app.count(NOTICE), 0);
});

test("an error after the first screen does not cover it", async (t) => {
  const app = await start(t);
  await app.reach("home");
  await app.run(() => reportError(new Error("later")));
  assert.equal(await app.count(NOTICE), 0);
});

test("the Tauri app's next start shows home before its wasm runs, and keeps a tap", async (t) => {
  const app = await start(t);
  await until(() => app.run(() => localStorage.length), "the sketch to be kept");
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await app.page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  const url = app.page.url();
  await app.page.goto("about:blank");
  await app.page.goto(url);
  await app.page.tap("#sketch [data-do=new-panic]");
  release();
  await app.waitFor("[data-screen=setup] [data-do=zoo-small]");
  assert.equal(await app.count("main"), 1);
});
