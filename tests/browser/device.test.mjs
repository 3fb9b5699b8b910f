// The front end's device layer, in the engine of Android's WebView.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { clientEnv, until } from "../app/speech-service.mjs";
import { startBridge } from "../bridge/start.mjs";

const browser = await chromium.launch({
  executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
  ],
});
after(() => browser.close());

async function open(t, prepare) {
  const page = await browser.newPage({
    userAgent: "Mozilla/5.0 (Linux; Android 14; wv)",
    locale: "en",
  });
  t.after(() => page.close());
  const { url } = await startBridge(t, clientEnv(import.meta.dirname));
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.addInitScript({ path: join(import.meta.dirname, "../bridge/invoke.js") });
  await prepare(page);
  await page.goto(url);
  return { page, errors };
}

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
  const { page, errors } = await open(t, (page) => addBackButton(page, listeners));
  for (const control of ["settings", "album", "settings"]) {
    await page.click(`[data-do=${control}]`);
    await until(() => listeners.length === 1, "a listener");
    await page.evaluate((id) => window.__TAURI_INTERNALS__.callbacks.get(id)({}), listeners[0]);
    await until(() => listeners.length === 0, "no listener");
    assert.equal(await page.locator("[data-screen=home]").count(), 1);
    assert.equal(await page.locator("dialog[open]").count(), 0);
  }
  assert.deepEqual(errors, []);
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
  const { page, errors } = await open(t, (page) => page.addInitScript(addMeter));
  await page.click("[data-do=settings]");
  for (let round = 0; round < 2; round += 1) {
    await page.click(A_CHOICE);
    await page.waitForFunction(() => window.peak() > 0.05);
    await page.waitForFunction(() => window.audio.state === "suspended" && window.peak() === 0);
  }
  assert.deepEqual(errors, []);
});

test("without Web Audio the app plays on silently", async (t) => {
  const { page, errors } = await open(t, (page) =>
    page.addInitScript(() => delete window.AudioContext),
  );
  await page.click("[data-do=settings]");
  await page.click(A_CHOICE);
  await page.keyboard.press("Escape");
  await page.click("[data-do=album]");
  assert.equal(await page.locator("[data-screen=album]").count(), 1);
  assert.deepEqual(errors, []);
});
