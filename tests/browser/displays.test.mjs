// Everything that is needed can be seen, on any display.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Player, newGame } from "../app/player.mjs";
import { PHONE, TABLET } from "../app/screen.mjs";
import { until } from "../app/wait.mjs";
import { BrowserApp, launchChromium } from "./browser-app.mjs";

const browser = await launchChromium();
after(() => browser.close());

const start = (t, options) => BrowserApp.start(t, browser, options);
const media = (name, value) => ["Emulation.setEmulatedMedia", { features: [{ name, value }] }];
const SETTINGS = {
  "forced darkening": ["Emulation.setAutoDarkModeOverride", { enabled: true }],
  "a dark theme": media("prefers-color-scheme", "dark"),
  "forced colours": media("forced-colors", "active"),
  "more contrast": media("prefers-contrast", "more"),
};

for (const [setting, command] of Object.entries(SETTINGS)) {
  test(`${setting} changes no pixel of a game`, async (t) => {
    const app = await start(t);
    await newGame(app, "panic");
    await new Player(app).play((seen) => seen.spaces.length > 0);
    const picture = () => app.resize(PHONE).then(() => app.page.screenshot());
    const before = await picture();
    await app.devTools.send(...command);
    assert.ok(before.equals(await picture()));
  });
}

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
      boxes(":scope > *", keeper).reduce((sum, part) => sum + overlap(it, part), 0);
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
