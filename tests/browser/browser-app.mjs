// The app in Chromium: the built site or, as in Android's WebView, the Tauri app's own commands.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { PHONE, Screen, watchPage } from "../app/screen.mjs";
import { clientEnv } from "../app/speech-service.mjs";
import { until } from "../app/wait.mjs";
import { startBridge } from "../bridge/start.mjs";
import { gamesAmong, visitDatabase } from "../web/database.mjs";
import { startHost } from "../web/host.mjs";

export const CHROMIUM = {
  executablePath:
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
  ],
};
/** A little more than `src/platform/press` takes for one tap. */
const DOUBLE_TAP = { pixels: 50, millis: 350 };
const viewportOf = ([width, height]) => ({ width, height });
export const DEVICE = { locale: "en", hasTouch: true, viewport: viewportOf(PHONE) };

export const launchChromium = () => chromium.launch(CHROMIUM);

/** Runs in the page: notes each command on its way to either shell. */
function noteCommands() {
  window.commands = [];
  const listenTo = (shell) => {
    const { invoke } = shell;
    shell.invoke = (command, args) => {
      window.commands.push({ ...args, command });
      return invoke(command, args);
    };
    return shell;
  };
  if (window.__TAURI_INTERNALS__) listenTo(window.__TAURI_INTERNALS__);
  let site;
  Object.defineProperty(window, "zooShell", {
    get: () => site,
    set(shell) {
      site = listenTo(shell);
    },
  });
}

/** Runs in the page: holds the app's waits as soon as an `awaited` selector matches. */
function freezeAtMoments() {
  const { setTimeout, clearTimeout } = window;
  const held = new Map();
  window.awaited = {};
  window.setTimeout = (work, millis, ...args) => {
    const callback = () => work(...args);
    const isAWait = millis > 0 && new Error().stack.includes("zoo-front");
    const due = () => (isAWait && window.frozenAt ? held.set(timer, callback) : callback());
    const timer = setTimeout(due, millis);
    return timer;
  };
  window.clearTimeout = (timer) => {
    held.delete(timer);
    clearTimeout(timer);
  };
  const check = () => {
    const names = Object.keys(window.awaited);
    window.frozenAt ??= names.find((name) => document.querySelector(window.awaited[name]));
  };
  window.thaw = () => {
    delete window.awaited[window.frozenAt];
    window.frozenAt = undefined;
    check();
    if (window.frozenAt) return;
    for (const [timer, callback] of held) {
      held.delete(timer);
      callback();
    }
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
  /**
   * `browser` may be a context, for a tab of its own. Other `options` than these go to Playwright.
   * `prepare` gets the page before it loads.
   */
  static async start(t, browser, options = {}) {
    const { size = PHONE, tempo = 0, prepare, inTauri, env, host, byTouch, ...device } = options;
    const app = Object.assign(new BrowserApp(), { size, byTouch });
    // Filling the offline cache would only slow down a page that is opened once.
    app.page = await browser.newPage({ ...DEVICE, serviceWorkers: "block", ...device });
    t.after(() => app.page.close());
    await app.page.setViewportSize(viewportOf(size));
    const url = inTauri
      ? await app.#joinBridge(t, env)
      : (app.host = host ?? (await startHost(t))).url;
    app.devTools = await app.page.context().newCDPSession(app.page);
    await app.page.addInitScript(noteCommands);
    await app.page.addInitScript(freezeAtMoments);
    await app.page.addInitScript(watchPage, tempo);
    await prepare?.(app.page);
    await app.page.goto(url);
    await app.waitFor("main");
    return app;
  }

  async #joinBridge(t, env) {
    const { url, home } = await startBridge(t, { ...clientEnv(import.meta.dirname), ...env });
    this.home = home;
    await this.page.addInitScript({ path: join(import.meta.dirname, "../bridge/invoke.js") });
    return url;
  }

  /** A move through the history that is under way would cancel it. */
  async reload() {
    const hasArrived = () => {
      const steps = document.querySelectorAll("dialog[open], main:not([data-screen=home])");
      return (history.state?.depth ?? 0) === steps.length;
    };
    if (this.host) await until(() => this.run(hasArrived), "the history");
    await this.page.reload();
  }

  async savedGames() {
    return this.host ? gamesAmong(await this.run(visitDatabase)) : super.savedGames();
  }

  run(script, ...args) {
    return this.page.evaluate(`(${script})(...${JSON.stringify(args)})`);
  }

  point(selector) {
    return until(() => this.run(middleOf, selector), `${selector} to be in reach`);
  }

  async click(selector) {
    const { x, y } = await this.point(selector);
    if (!this.byTouch) return this.page.mouse.click(x, y);
    const { at, pause } = this.lastTouch ?? {};
    if (at && Math.hypot(x - at.x, y - at.y) < DOUBLE_TAP.pixels) await pause;
    await this.page.touchscreen.tap(x, y);
    this.lastTouch = { at: { x, y }, pause: sleep(DOUBLE_TAP.millis) };
  }

  /** Calls `visit` with the name of each of `moments` when its selector first matches. */
  async watchFor(moments, visit) {
    this.visit = visit;
    await this.setTempo(0.01);
    await this.run((moments) => {
      Object.assign(window.awaited, moments);
      // One may be on screen already.
      window.thaw();
    }, moments);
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
      while (document.querySelector(".drawing:empty")) await frame();
      await Promise.allSettled([...document.images].map((image) => image.decode()));
      await document.fonts.ready;
      for (const animation of document.getAnimations()) animation.finish();
    });
  }

  /** The commands of this name that have been sent, each with its arguments. */
  sent(name) {
    return this.run((name) => window.commands.filter(({ command }) => command === name), name);
  }

  /** The names of the acts that people have sent, in order. */
  acts() {
    const isAnAct = ({ command, revision }) => revision !== undefined && command !== "play_bot";
    return this.run(() => window.commands).then((all) =>
      all.filter(isAnAct).map((it) => it.command),
    );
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
