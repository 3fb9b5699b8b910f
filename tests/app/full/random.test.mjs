// A small child with the real binary: taps on anything at all.
import assert from "node:assert/strict";
import { test } from "node:test";
import { message } from "../messages.mjs";
import { Player, newGame, pick } from "../player.mjs";
import { RealApp } from "../real-app.mjs";

/** These open the system's file picker, which WebDriver cannot close. */
const PICKERS = ["export-all", "export-game", "import-file", "restore", "back-up"];

/** Runs in the page: numbers every button that is in sight, and returns the numbers. */
function numberButtons(spared) {
  const buttons = [...document.querySelectorAll("button")];
  buttons.forEach((button, number) => (button.dataset.number = number));
  const inSight = buttons.filter((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
  return inSight.filter((it) => !spared.includes(it.dataset.do)).map((it) => it.dataset.number);
}

/** Runs in the page. A random tap may have changed it. */
const language = () => document.documentElement.lang;

async function tapAtRandom(app, spared) {
  for (let taps = 0; taps < 300; taps += 1) {
    await app.look();
    const buttons = await app.run(numberButtons, spared);
    assert.notDeepEqual(buttons, [], "a dead end");
    // A page may be replaced between the look and the tap.
    const press = (number) => void document.querySelector(`[data-number="${number}"]`)?.click();
    await app.run(press, pick(buttons));
    const apology = message(await app.run(language), "fault-broken");
    assert.ok(!(await app.text("body")).includes(apology), apology);
  }
  assert.doesNotMatch(app.session.stderr, /panicked/);
}

for (const [title, ...choices] of [
  ["night", "mode-pro"],
  ["panic", "zoo-small"],
]) {
  test(`after 300 random taps, ${title} can still be played to its end`, async (t) => {
    const app = await RealApp.start(t);
    await newGame(app, title, ...choices);
    await tapAtRandom(app, ["home", "settings", "read-aloud"]);
    assert.ok(app.savedGames().some(({ record }) => record.actions.length > 10));
    await app.reload();
    if ((await app.look()).screen === "briefing") await app.tap("begin");
    await new Player(app).play();
  });
}

test("300 random taps from the home screen meet no error and no dead end", async (t) => {
  await tapAtRandom(await RealApp.start(t), PICKERS);
});
