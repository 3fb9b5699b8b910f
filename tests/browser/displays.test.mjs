// Everything that is needed can be seen, on any display.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PNG } from "pngjs";
import { Player, newGame } from "../app/player.mjs";
import { PHONE, TABLET } from "../app/screen.mjs";
import { until } from "../app/wait.mjs";
import { BrowserApp, launchChromium } from "./browser-app.mjs";
import { difference } from "./difference.mjs";

const browser = await launchChromium();
after(() => browser.close());

const start = (t, options) => BrowserApp.start(t, browser, options);
const media = (name, value) => ["Emulation.setEmulatedMedia", { features: [{ name, value }] }];
const DARKEN = ["Emulation.setAutoDarkModeOverride", { enabled: true }];
const DARK_THEME = media("prefers-color-scheme", "dark");
const SETTINGS = {
  "forced darkening": [DARK_THEME, DARKEN],
  "a dark theme": [DARK_THEME],
  "forced colours": [media("forced-colors", "active")],
  "more contrast": [media("prefers-contrast", "more")],
};

async function rolled(t) {
  const app = await start(t);
  await newGame(app, "panic");
  await new Player(app).play((seen) => seen.spaces.length > 0);
  await app.resize(PHONE);
  return app;
}

const pixels = async (shown) => PNG.sync.read(await shown.screenshot()).data;

for (const [setting, commands] of Object.entries(SETTINGS)) {
  test(`${setting} leaves a game as it looks`, async (t) => {
    const app = await rolled(t);
    const before = await pixels(app.page);
    for (const command of commands) await app.devTools.send(...command);
    await app.resize(PHONE);
    // Edges may be smoothed anew.
    assert.ok(difference(before, await pixels(app.page)) < 0.001);
  });
}

// Blink heeds no opt-out while the theme is light: `SetUsedColorScheme` in computed_style.cc.
test("darkened against its wish, the page still shows pips and icons", async (t) => {
  const app = await rolled(t);
  await app.devTools.send(...DARKEN);
  await app.resize(PHONE);
  for (const selector of [".die i", "[data-do=menu] .icon"]) {
    const light = (await pixels(app.page.locator(selector).first())).filter(
      (it, at) => at % 4 === 2,
    );
    const [least, most] = [Math.min(...light), Math.max(...light)];
    assert.ok(most - least > 100, `${selector}: from ${least} to ${most}`);
  }
});

/** Runs in the page: for each keeper on a pen, the share of the pen's picture that it covers. */
function coveredShares() {
  const boxes = (selector, root = document) =>
    [...root.querySelectorAll(selector)].map((it) => it.getBoundingClientRect());
  const overlap = (a, b) =>
    Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
    Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
  return [...document.querySelectorAll(".keeper")].flatMap((keeper) => {
    const under = boxes(".pen .owner").filter(
      (it) => overlap(it, keeper.getBoundingClientRect()) > 50,
    );
    const covered = (it) =>
      boxes(".uniform, .led, .driven", keeper).reduce((sum, part) => sum + overlap(it, part), 0);
    return under.map((it) => covered(it) / (it.width * it.height));
  });
}

for (const size of [PHONE, TABLET]) {
  test(`at ${size.join("×")}, a keeper never hides the pen that it stands on`, async (t) => {
    const app = await start(t, { size });
    await newGame(app, "panic", "add-player", "add-player");
    const shares = [];
    await new Player(app).play(async () => shares.push(...(await app.run(coveredShares))) > 60);
    assert.ok(Math.max(...shares) < 1 / 3, `${Math.max(...shares)}`);
  });
}

test("cards below the fold have a sign, until they are in sight", async (t) => {
  const app = await start(t);
  await app.tap("new-night", "add-player", "start");
  await app.reach("briefing");
  await app.waitFor(".more-below");
  await app.run(() => document.querySelector(".story-card:last-child").scrollIntoView());
  await until(async () => !(await app.count(".more-below")), "the sign to go");
});
