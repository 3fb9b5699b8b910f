// The browser version: what a first visit transfers, and how long an offline start takes.
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { writeServiceWorker } from "../../scripts/site/offline.mjs";
import { until } from "../app/wait.mjs";
import { CHROMIUM, DEVICE, launchChromium } from "../browser/browser-app.mjs";
import { plan } from "../web/backends.mjs";
import { SITE, startHost } from "../web/host.mjs";
import { ROOT, figure, median, ratio } from "./figures.mjs";
import { SLOWDOWN } from "./phone.mjs";

const STARTS = 15;

function scratch(scope) {
  const folder = mkdtempSync(join(tmpdir(), "zoo-bench-"));
  scope.after(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  return folder;
}

export async function firstVisit(scope) {
  const host = await startHost(scope);
  const browser = await launchChromium();
  scope.after(() => browser.close());
  // The offline cache is filled only once the home screen is up, and that is counted apart.
  const page = await browser.newPage({ ...DEVICE, serviceWorkers: "block" });
  const served = () => [...new Set(host.requests)].map((url) => (url === "/" ? "index.html" : url));
  // Held back, to show that the tap is answered without it.
  let release;
  await page.route("**/worker.js", (route) => void (release = () => route.continue()));
  await page.goto(host.url);
  await page.waitForSelector("[data-screen=home]");
  await page.evaluate(() => Promise.all([...document.images].map((image) => image.decode())));
  const first = served();
  await page.tap("[data-do=new-night]");
  await page.waitForSelector("[data-do=start]");
  await (
    await until(() => release, "the worker")
  )();
  await page.tap("[data-do=start]");
  await page.waitForSelector("[data-screen=briefing]");
  const toPlay = served();

  const megabytes = (files) =>
    files.reduce((sum, file) => sum + gzipSync(readFileSync(join(SITE, file))).length, 0) / 1e6;
  const kept = readdirSync(SITE, { recursive: true }).filter((it) => /^(?!launch).*\./.test(it));
  const from = (files) => `${files.length} files`;
  return [
    figure("Browser: MB until home answers a tap", megabytes(first), {
      most: 1,
      from: from(first),
    }),
    figure("… until a first game has begun", megabytes(toPlay), { from: from(toPlay) }),
    figure("… until all is kept offline", megabytes(kept), { from: from(kept) }),
  ];
}

/** The empty app's page, shown once a worker has loaded the same wasm, and kept offline like ours. */
async function emptySite(scope) {
  const site = scratch(scope);
  const folder = join(site, "v-0");
  cpSync(join(ROOT, "tests/bench/empty/dist"), folder, { recursive: true });
  const page = `<!doctype html><base href="v-0/"><script type="module">
    import start from "./zoo-empty.js";
    const answered = new Promise((done) => (new Worker("worker.js").onmessage = done));
    const wasm = WebAssembly.compileStreaming(fetch("zoo-empty_bg.wasm"));
    await answered;
    await start({ module_or_path: await wasm });
    navigator.serviceWorker.register("../service-worker.js");
  </script><body>`;
  const worker = `WebAssembly.compileStreaming(fetch("zoo-empty_bg.wasm")).then(() => postMessage(0))`;
  const files = { "start.html": page, "../index.html": page, "worker.js": worker };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  for (const name of ["icons", "manifest.webmanifest"]) {
    cpSync(join(SITE, name), join(site, name), { recursive: true });
  }
  await writeServiceWorker(site, "v-0");
  return site;
}

/** Runs in the page: notes when the frame that first has each kind of control has been painted. */
function noteFirstControls() {
  const whenPainted = (selector) =>
    new Promise((painted) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        const note = () => painted(performance.now());
        requestAnimationFrame(() => window.scheduler.postTask(note, { priority: "user-blocking" }));
      });
      observer.observe(document, { subtree: true, childList: true });
    });
  // The sketch, which keeps a tap for later, stands beside the body.
  window.firstControls = Promise.all(["main button", "body main button"].map(whenPainted));
}

/** Visits `site` once, and resolves with a way to time a start with its host gone. */
async function installed(scope, site, prepare) {
  const [host, profile] = [await startHost(scope, site), scratch(scope)];
  const inBrowser = async (work) => {
    const context = await chromium.launchPersistentContext(profile, { ...CHROMIUM, ...DEVICE });
    return work(context.pages()[0]).finally(() => context.close());
  };
  await inBrowser(async (page) => {
    await page.goto(host.url);
    const isKept = () => navigator.serviceWorker.controller?.state === "activated";
    await until(() => page.evaluate(isKept), "the cache");
    await prepare?.(page);
  });
  host.stop();
  return async () => {
    return inBrowser(async (page) => {
      const devTools = await page.context().newCDPSession(page);
      await devTools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
      await page.addInitScript(noteFirstControls);
      await page.goto(host.url, { waitUntil: "commit" });
      const [first, running] = await page.evaluate(() => window.firstControls);
      return { first, running };
    });
  };
}

export async function offlineStart(scope) {
  const beginGame = (page) =>
    page.evaluate((plan) => window.zooShell.invoke("new_game", { plan }), plan("night"));
  const starts = [
    await installed(scope, SITE, beginGame),
    await installed(scope, await emptySite(scope)),
  ];
  const times = [[], []];
  for (let round = 0; round < STARTS; round += 1) {
    for (const [side, start] of starts.entries()) times[side].push(await start());
  }
  const medians = (key) => times.map((side) => median(side.map((time) => time[key])));
  return [
    ratio("Browser: an offline start, to a control that takes a tap", ...medians("first"), "ms", {
      most: 1.5,
    }),
    ratio("… until the front end runs, and acts on that tap", ...medians("running"), "ms"),
  ];
}
