// The front end's device layer, in the engine of Android's WebView.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { newGame, resume } from "../app/player.mjs";
import { until } from "../app/wait.mjs";
import { BrowserApp, launchChromium } from "./browser-app.mjs";

const browser = await launchChromium();
after(() => browser.close());

const open = (t, prepare) =>
  BrowserApp.start(t, browser, { prepare, userAgent: "Mozilla/5.0 (Linux; Android 14; wv)" });

/** Keeps listeners as Tauri's AppPlugin.kt does: outside the page, so that they outlive it. */
async function addBackButton(page, listeners) {
  await page.exposeFunction("appPlugin", (command, { event, handler, channelId }) => {
    assert.equal(event, "back-button");
    if (command === "register_listener") listeners.push(Number(handler.split("__CHANNEL__:")[1]));
    else if (listeners.includes(channelId)) listeners.splice(listeners.indexOf(channelId), 1);
  });
  await page.addInitScript(() => {
    const tauri = window.__TAURI_INTERNALS__;
    const { invoke } = tauri;
    tauri.callbacks = new Map();
    tauri.transformCallback = (callback) => {
      const [id] = crypto.getRandomValues(new Uint32Array(1));
      tauri.callbacks.set(id, callback);
      return id;
    };
    tauri.invoke = (command, args) =>
      command.startsWith("plugin:app|")
        ? window.appPlugin(command.split("|")[1], args)
        : invoke(command, args);
  });
}

test("Back closes a dialog or a page, and is left to Android on the home screen", async (t) => {
  const listeners = [];
  const { page } = await open(t, (page) => addBackButton(page, listeners));
  for (const control of ["settings", "album", "settings"]) {
    await page.click(`[data-do=${control}]`);
    await until(() => listeners.length === 1, "a listener");
    await page.evaluate((id) => window.__TAURI_INTERNALS__.callbacks.get(id)({}), listeners[0]);
    await until(() => listeners.length === 0, "no listener");
    assert.equal(await page.locator("[data-screen=home]").count(), 1);
    assert.equal(await page.locator("dialog[open]").count(), 0);
  }
  assert.deepEqual(await page.evaluate(() => window.problems), []);
});

test("in a game, Back closes the menu and then leaves for home, where Continue waits", async (t) => {
  const listeners = [];
  const app = await open(t, (page) => addBackButton(page, listeners));
  const back = () =>
    app.run((id) => window.__TAURI_INTERNALS__.callbacks.get(id)({}), listeners[0]);
  await newGame(app, "panic");
  await app.tap("roll");
  const position = await app.position();
  await app.tap("menu");
  await back();
  await until(async () => !(await app.look()).dialog, "the menu to close");
  assert.equal((await app.look()).screen, "panic");
  await back();
  await until(() => listeners.length === 0, "no listener");
  await resume(app);
  assert.deepEqual(await app.position(), position);
});

test("a reloaded page removes the Back listener of the page before it", async (t) => {
  const listeners = [];
  const { page } = await open(t, (page) => addBackButton(page, listeners));
  await page.click("[data-do=album]");
  await until(() => listeners.length === 1, "a listener");
  await page.reload();
  await until(() => listeners.length === 0, "no listener");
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
  const { page } = await open(t, (page) => page.addInitScript(addMeter));
  await page.click("[data-do=settings]");
  for (let round = 0; round < 2; round += 1) {
    await page.click(A_CHOICE);
    await page.waitForFunction(() => window.peak() > 0.05);
    await page.waitForFunction(() => window.audio.state === "suspended" && window.peak() === 0);
  }
  assert.deepEqual(await page.evaluate(() => window.problems), []);
});

test("without Web Audio the app plays on silently", async (t) => {
  const { page } = await open(t, (page) => page.addInitScript(() => delete window.AudioContext));
  await page.click("[data-do=settings]");
  await page.click(A_CHOICE);
  await page.keyboard.press("Escape");
  await page.click("[data-do=album]");
  assert.equal(await page.locator("[data-screen=album]").count(), 1);
  assert.deepEqual(await page.evaluate(() => window.problems), []);
});
