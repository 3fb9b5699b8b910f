// The front end's device layer, in the engine of Android's WebView.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { devices } from "playwright-core";
import { newGame, resume } from "../app/player.mjs";
import { until } from "../app/wait.mjs";
import { BackButton } from "./back-button.mjs";
import { BrowserApp, launchChromium } from "./browser-app.mjs";

const browser = await launchChromium();
after(() => browser.close());

/** From Playwright's deviceDescriptorsSource.json. */
const { userAgent } = devices["Pixel 7"];

async function open(t, prepareMore) {
  const back = new BackButton();
  const prepare = async (page) => {
    await back.attach(page);
    await prepareMore?.(page);
  };
  return { app: await BrowserApp.start(t, browser, { prepare, userAgent, inTauri: true }), back };
}

test("Back closes a dialog or a page, and is left to Android on the home screen", async (t) => {
  const { app, back } = await open(t);
  for (const control of ["album", "settings", "album", "album"]) {
    await app.tap(control);
    await until(() => back.isHeard, "a listener");
    const opened = await app.look();
    assert.equal(opened.dialog ?? opened.screen, control);
    await back.press();
    await until(() => !back.isHeard, "no listener");
    assert.ok(!(await app.reach("home")).dialog);
  }
});

test("in a game, Back closes the menu and then leaves for home, where Continue waits", async (t) => {
  const { app, back } = await open(t);
  await newGame(app, "panic");
  await app.tap("roll");
  const position = await app.position();
  await app.tap("menu");
  await app.waitFor("dialog[open]");
  await back.press();
  await until(async () => !(await app.look()).dialog, "the menu to close");
  assert.equal((await app.look()).screen, "panic");
  await back.press();
  await until(() => !back.isHeard, "no listener");
  await resume(app);
  assert.deepEqual(await app.position(), position);
});

test("a reloaded page removes the Back listener of the page before it", async (t) => {
  const { app, back } = await open(t);
  await app.tap("album");
  await until(() => back.isHeard, "a listener");
  await app.page.reload();
  await until(() => !back.isHeard, "no listener");
});

test("with the narrator off or muted, the settings leave the speech engine alone", async (t) => {
  const { app } = await open(t);
  const asked = async () => (await app.look(), (await app.sent("has_voice")).length);
  await app.tap("settings", "narrator", "close", "settings", "language-hu");
  assert.equal(await asked(), 1);
  await app.tap("narrator");
  assert.equal(await asked(), 2);
  await app.tap("close");
  await newGame(app, "panic");
  const before = await asked();
  await app.tap("mute", "menu", "settings");
  assert.equal(await asked(), before);
});

test("iOS's text size becomes the root's, as far as the screens have room", async (t) => {
  const app = await BrowserApp.start(t, browser);
  const rootSize = () => app.run(() => getComputedStyle(document.documentElement).fontSize);
  assert.equal(await rootSize(), "16px");
  // Chromium has no `-apple-system-body`. These are that style's sizes at AX2, xSmall, AX5 and the
  // default, in the Dynamic Type tables of Apple's Human Interface Guidelines.
  for (const [body, root] of [
    [33, "31.04px"],
    [14, "16px"],
    [53, "32px"],
    [17, "16px"],
  ]) {
    const content = `.body-text-gauge { display: block; font-size: ${body}px }`;
    await app.page.addStyleTag({ content });
    await until(async () => (await rootSize()) === root, `${root} for ${body} points`);
  }
});

/** Puts a meter between the app and the speaker. */
function addMeter() {
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      const meter = new AnalyserNode(this, { fftSize: 32768 });
      meter.connect(this.destination);
      Object.defineProperty(this, "destination", { value: meter });
      window.audio = this;
      window.peak = () => {
        const samples = new Float32Array(meter.fftSize);
        meter.getFloatTimeDomainData(samples);
        return Math.max(...samples);
      };
    }
  };
}

const A_CHOICE = "dialog .choice";

test("a choice makes a sound, and the audio rests until the next one", async (t) => {
  const { page } = (await open(t, (page) => page.addInitScript(addMeter))).app;
  await page.click("[data-do=settings]");
  for (let round = 0; round < 2; round += 1) {
    await page.click(A_CHOICE);
    await page.waitForFunction(() => window.peak() > 0.05);
    await page.waitForFunction(() => window.audio.state === "suspended" && window.peak() === 0);
  }
  assert.deepEqual(await page.evaluate(() => window.problems), []);
});

test("without Web Audio the app plays on silently", async (t) => {
  const { app } = await open(t, (page) => page.addInitScript(() => delete window.AudioContext));
  const { page } = app;
  await page.click("[data-do=settings]");
  await page.click(A_CHOICE);
  await page.keyboard.press("Escape");
  await page.click("[data-do=album]");
  assert.equal(await page.locator("[data-screen=album]").count(), 1);
  assert.deepEqual(await page.evaluate(() => window.problems), []);
});
