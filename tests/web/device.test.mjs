// The site behaves like an app: installing, Back, speech, buzzes and the screen.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium, devices } from "playwright-core";
import { PNG } from "pngjs";
import { message } from "../app/messages.mjs";
import { newGame, resume } from "../app/player.mjs";
import { tile } from "../app/screen.mjs";
import { until } from "../app/wait.mjs";
import { BrowserApp, CHROMIUM, DEVICE, launchChromium } from "../browser/browser-app.mjs";
import { SITE, startHost } from "./host.mjs";
import { asInstalled } from "./visit.mjs";

const browser = await launchChromium();
after(() => browser.close());

const start = (t, script, options) =>
  BrowserApp.start(t, browser, {
    prepare: (page) => script && page.addInitScript(script),
    ...options,
  });
const agentOf = (device) => ({ userAgent: devices[device].userAgent });

test("Chromium finds it installable, and its icons have their sizes", async (t) => {
  const profile = mkdtempSync(join(tmpdir(), "zoo-profile-"));
  const context = await chromium.launchPersistentContext(profile, { ...CHROMIUM, ...DEVICE });
  const app = await BrowserApp.start(t, context).finally(() =>
    t.after(() => context.close().then(() => rmSync(profile, { recursive: true }))),
  );
  const { installabilityErrors } = await app.devTools.send("Page.getInstallabilityErrors");
  const { errors, manifest, data } = await app.devTools.send("Page.getAppManifest");
  assert.deepEqual([installabilityErrors, errors, manifest.startUrl], [[], [], app.host.url]);
  const { display, icons } = JSON.parse(data);
  assert.equal(display, "standalone");
  assert.ok(icons.some(({ purpose }) => purpose === "maskable"));
  const apple = await app.run(() => document.querySelector("[rel=apple-touch-icon]").href);
  for (const { src, sizes } of [
    ...icons,
    { src: apple.replace(app.host.url, ""), sizes: "180x180" },
  ]) {
    const { width, height } = PNG.sync.read(readFileSync(join(SITE, src)));
    assert.equal(`${width}x${height}`, sizes);
  }
});

test("the owl shows on a dark page until the first screen", async (t) => {
  const host = await startHost(t);
  host.intercept = (request) => request.url.endsWith(".wasm");
  const page = await browser.newPage(DEVICE);
  t.after(() => page.close());
  await page.goto(host.url);
  await until(async () => {
    const { data, width, height } = PNG.sync.read(await page.screenshot());
    const at = (x, y) => data.toString("hex", 4 * (y * width + x), 4 * (y * width + x) + 3);
    return at(5, 5) === "0e1a45" && at(width / 2, height / 2 + 18) === "ffc94d";
  }, "the owl's chest");
});

test("a first visit that is cut off says so", async (t) => {
  for (const file of ["zoo-front_bg.wasm", "styles.css"]) {
    const prepare = (page) => page.route(`**/${file}`, (route) => route.abort());
    const app = await BrowserApp.start(t, browser, { prepare });
    const words = () => app.text("[data-screen=cannot-start] [role=alert]");
    await until(async () => (await words()) === message("en", "cannot-start-browser"), file);
  }
});

test("a worker that could not be fetched is tried again", async (t) => {
  const prepare = (page) => page.route("**/zoo-web_bg.wasm", (route) => route.abort());
  const app = await BrowserApp.start(t, browser, { prepare });
  await app.waitFor("[data-screen=stuck]");
  await app.page.unrouteAll();
  await app.click("[data-do=retry]");
  await app.waitFor("[data-screen=home]");
});

test("nothing can be requested from another origin", async (t) => {
  const [app, other] = [await start(t), await startHost(t)];
  await assert.rejects(app.run((url) => fetch(url, { mode: "no-cors" }), other.url));
  assert.deepEqual(other.requests, []);
});

test("an iPhone is invited once, with the Share button, and never once installed", async (t) => {
  const app = await start(t, undefined, agentOf("iPhone 13"));
  assert.equal((await app.reach("home")).dialog, "invitation");
  assert.equal(await app.count("dialog [style*='/export.svg']"), 1);
  await app.tap("not-now");
  await app.reload();
  assert.ok(!(await app.reach("home")).dialog);

  assert.ok(!(await (await start(t, asInstalled, agentOf("iPhone 13"))).reach("home")).dialog);
});

test("Android is shown its menu, and the browser's own prompt once there is one", async (t) => {
  const app = await start(t, undefined, agentOf("Pixel 7"));
  assert.ok(!(await app.reach("home")).buttons.includes("install"));
  const isHeldBack = await app.run(() => {
    const offer = new Event("beforeinstallprompt", { cancelable: true });
    offer.prompt = async () => (window.wasPrompted = true);
    return !dispatchEvent(offer);
  });
  await app.tap("install");
  assert.ok(isHeldBack && (await app.run(() => window.wasPrompted)) && !(await app.look()).dialog);
});

test("until storage is persistent, the parents' pages say so and offer a backup", async (t) => {
  const app = await start(t);
  await newGame(app, "panic");
  await app.tap("menu", "home");
  await app.reach("home");
  await app.tap("settings");
  const download = app.page.waitForEvent("download");
  await app.tap("back-up");
  assert.equal((await download).suggestedFilename(), "zoo-after-dark-backup.txt");
  await app.tap("close", "shelf", "shelf-tools");
  await app.waitFor(".storage-note");

  const granting = () => (StorageManager.prototype.persist = async () => true);
  const kept = await start(t, granting);
  await kept.tap("settings");
  await kept.waitFor("dialog");
  assert.equal((await kept.look(), await kept.count(".storage-note")), 0);
});

test("Back closes each dialog, then the game, then the site", async (t) => {
  const app = await start(t);
  const depth = (wanted) =>
    until(
      async () => (await app.run(() => history.state?.depth ?? 0)) === wanted,
      `depth ${wanted}`,
    );
  await app.tap("album", "home", "settings", "close");
  await newGame(app, "panic");
  await app.tap("roll");
  const position = await app.position();
  await app.tap("menu", "settings");
  await app.waitFor("[data-dialog=settings]");
  for (let open = await app.count("dialog[open]"); open > 0; open -= 1) {
    await depth(open + 1);
    await app.page.goBack();
    await until(async () => (await app.count("dialog[open]")) === open - 1, "a dialog to close");
    assert.equal((await app.look()).screen, "panic");
  }
  await app.page.goBack();
  await resume(app);
  assert.deepEqual(await app.position(), position);

  await app.reload();
  await app.reach("home");
  await depth(0);
  await app.page.goBack();
  assert.equal(app.page.url(), "about:blank");
});

/** Runs in the page: the Web Speech specification's interface, whose voices come late. */
function addVoices() {
  let voices = [];
  const engine = Object.assign(new EventTarget(), {
    heard: [],
    speaking: true,
    getVoices: () => voices,
    speak: (utterance) => engine.heard.push((engine.now = utterance)),
    cancel: () => engine.now.onerror?.(),
  });
  Object.defineProperty(window, "speechSynthesis", { value: engine });
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  window.listVoices = () => {
    const voice = (lang, localService) => ({ lang, localService, default: !localService });
    voices = [
      voice("en-GB", false),
      voice("hu-HU", false),
      voice("en_US", true),
      voice("en_GB", true),
    ];
    voices.unshift({ ...voice("en-GB", true), voiceURI: "com.apple.eloquence.en-GB.Eddy" });
    engine.dispatchEvent(new Event("voiceschanged"));
  };
}

test("the narrator uses only local voices, and one line waits for another", async (t) => {
  const app = await start(t, addVoices, { locale: "en-GB" });
  const heard = await app.run(async () => {
    const { invoke } = window.zooShell;
    const say = (text, language, interrupt) => invoke("speak", { text, language, interrupt });
    const pause = () => new Promise((done) => setTimeout(done, 200));
    await say("Early", "en", true);
    const known = ["en", "hu"].map((language) => invoke("has_voice", { language }));
    window.listVoices();
    await pause();
    await say("Dropped", "en", false);
    await say("Next", "en", false);
    await pause();
    speechSynthesis.now.onend();
    // As iOS drops a line before the first tap.
    speechSynthesis.speaking = false;
    await say("Unstuck", "en", false);
    await pause();
    await say("Távoli", "hu", true);
    await pause();
    const lines = speechSynthesis.heard.map(({ text, voice }) => `${text} ${voice.lang}`);
    return [...lines, ...(await Promise.all(known))];
  });
  assert.deepEqual(heard, ["Early en_GB", "Next en_GB", "Unstuck en_GB", true, false]);
});

test("a flip buzzes and the screen stays on, where the browser can", async (t) => {
  const noting = () => {
    window.asked = new Set();
    navigator.vibrate = () => window.asked.add("buzz");
    WakeLock.prototype.request = async (kind) => (window.asked.add(kind), { release() {} });
  };
  const lacking = () => {
    for (const part of ["vibrate", "wakeLock", "storage"]) delete Navigator.prototype[part];
    delete window.speechSynthesis;
  };
  for (const [script, expected] of [
    [noting, ["buzz", "screen"]],
    [lacking, []],
  ]) {
    const app = await start(t, script);
    await newGame(app, "night");
    await app.click(tile(0));
    await app.waitFor("[data-tile]");
    await app.look();
    assert.deepEqual(await app.run(() => [...(window.asked ?? [])].sort()), expected);
  }
});
