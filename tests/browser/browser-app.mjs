// The front end in Chromium, the engine of Android's WebView, with the real commands behind it.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { PHONE, Screen, watchPage } from "../app/screen.mjs";
import { clientEnv } from "../app/speech-service.mjs";
import { until } from "../app/wait.mjs";
import { startBridge } from "../bridge/start.mjs";

export function launchChromium() {
  return chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
      "--no-first-run",
    ],
  });
}

/** Runs in the page: notes each command on its way to the backend. */
function noteCommands() {
  const tauri = window.__TAURI_INTERNALS__;
  const { invoke } = tauri;
  window.commands = [];
  tauri.invoke = (command, args) => {
    window.commands.push({ ...args, command });
    return invoke(command, args);
  };
}

/** Runs in the page: holds the app's waits as soon as an `awaited` selector matches. */
function freezeAtMoments() {
  const { setTimeout } = window;
  const held = [];
  window.awaited = {};
  window.setTimeout = (callback, millis) => {
    const isAWait = millis > 0 && new Error().stack.includes("zoo-front");
    const due = () => (isAWait && window.frozenAt ? held.push(callback) : callback());
    return setTimeout(due, millis);
  };
  const check = () => {
    const names = Object.keys(window.awaited);
    window.frozenAt ??= names.find((name) => document.querySelector(window.awaited[name]));
  };
  window.thaw = () => {
    delete window.awaited[window.frozenAt];
    window.frozenAt = undefined;
    check();
    if (!window.frozenAt) for (const callback of held.splice(0)) callback();
  };
  const everything = { subtree: true, childList: true, attributes: true };
  new MutationObserver(check).observe(document, everything);
}

/** Runs in the page: where a finger would press this control. Null if something covers it. */
function middleOf(selector) {
  const element = document.querySelector(selector);
  element?.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = element?.getBoundingClientRect() ?? {};
  const point = { x: x + width / 2, y: y + height / 2 };
  return element?.contains(document.elementFromPoint(point.x, point.y)) ? point : null;
}

export class BrowserApp extends Screen {
  /** `context` goes to Playwright. `prepare` gets the page before it loads. */
  static async start(t, browser, { size = PHONE, tempo = 0, prepare, env, ...context } = {}) {
    const app = new BrowserApp();
    const viewport = { width: size[0], height: size[1] };
    app.size = size;
    app.page = await browser.newPage({ locale: "en", hasTouch: true, viewport, ...context });
    t.after(() => app.page.close());
    const { url, home } = await startBridge(t, { ...clientEnv(import.meta.dirname), ...env });
    app.home = home;
    app.devTools = await app.page.context().newCDPSession(app.page);
    await app.page.addInitScript({ path: join(import.meta.dirname, "../bridge/invoke.js") });
    await app.page.addInitScript(noteCommands);
    await app.page.addInitScript(freezeAtMoments);
    await app.page.addInitScript(watchPage, tempo);
    await prepare?.(app.page);
    await app.page.goto(url);
    await app.waitFor("main");
    return app;
  }

  run(script, ...args) {
    return this.page.evaluate(`(${script})(...${JSON.stringify(args)})`);
  }

  point(selector) {
    return until(() => this.run(middleOf, selector), `${selector} to be in reach`);
  }

  async click(selector) {
    const { x, y } = await this.point(selector);
    await this.page.mouse.click(x, y);
  }

  /** Calls `visit` with the name of each of `moments` when its selector first matches. */
  async watchFor(moments, visit) {
    this.visit = visit;
    await this.setTempo(0.01);
    await this.run((moments) => void Object.assign(window.awaited, moments), moments);
  }

  /** The moments that have not come yet. */
  awaited() {
    return this.run(() => Object.keys(window.awaited));
  }

  async glance() {
    const seen = await super.glance();
    const moment = seen ? undefined : await this.run(() => window.frozenAt);
    if (moment) {
      await this.visit(moment);
      await this.run(() => window.thaw());
    }
    return seen;
  }

  /** `notch` is the screen's unsafe margin: `top`, `right`, `bottom` and `left`. */
  async resize([width, height, notch = {}]) {
    this.size = [width, height];
    await this.devTools.send("Emulation.setSafeAreaInsetsOverride", { insets: notch });
    await this.page.setViewportSize({ width, height });
    await this.run(async () => {
      const frame = () => new Promise(requestAnimationFrame);
      await frame();
      await frame();
      await Promise.allSettled([...document.images].map((image) => image.decode()));
      await document.fonts.ready;
      for (const animation of document.getAnimations()) animation.finish();
    });
  }

  /** The commands of this name that have been sent, each with its arguments. */
  sent(name) {
    return this.run((name) => window.commands.filter(({ command }) => command === name), name);
  }

  async spoken() {
    return (await this.sent("speak")).map(({ text }) => text);
  }

  /** Tells the page that the app has gone to the background, or come back. */
  setHidden(hidden) {
    return this.run((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }
}
