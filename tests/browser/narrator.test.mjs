// The narrator helps a child who cannot read, and does not nag.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { message } from "../app/messages.mjs";
import { Player, newGame } from "../app/player.mjs";
import { until } from "../app/wait.mjs";
import { BrowserApp, launchChromium } from "./browser-app.mjs";

const browser = await launchChromium();
after(() => browser.close());

const start = (t, options) => BrowserApp.start(t, browser, options);
const lines = async (app) => (await app.spoken()).flatMap((said) => said.split("\n"));
const says = (app, words) => until(async () => (await lines(app)).includes(words), `"${words}"`);

test("a race is told: what to find, half a match, and the last step", async (t) => {
  const app = await start(t);
  await says(app, "Zoo After Dark! What shall we play?");
  await newGame(app, "night");
  const player = new Player(app);
  const isFirstFlip = (seen) => seen.tiles.every((tile) => tile.next);
  const { needed } = await player.play((seen) => seen.needed.length === 2 && isFirstFlip(seen));
  const [place, other] = needed.map((word) => message("en", `sought-${word}`));
  await says(app, `Find ${place} and ${other}!`);
  await player.play();
  const said = await lines(app);
  const halves = said.flatMap((line, at) => (line.startsWith("Yes! ") ? [said[at + 1]] : []));
  assert.ok(halves.some((next) => /^Find the [a-z ]+!$/.test(next)));
  assert.ok(said.includes(message("en", "last-step")));
});

test("in a whole published Zoo Panic, steps are counted and no advice is given ten times", async (t) => {
  const app = await start(t);
  await newGame(app, "panic", "quick");
  await new Player(app).play();
  const said = await lines(app);
  assert.ok(said.includes("1, 2, 3"));
  assert.ok((await app.sent("move_keeper")).length > 60);
  const advice = said.filter((line) => /^(Tap|Look for|Pass it on|Over to)/.test(line));
  const most = Math.max(...advice.map((line) => advice.filter((it) => it === line).length));
  assert.ok(most > 1 && most < 10, `${most}`);
});

test("whatever is tapped says what it is", async (t) => {
  const app = await start(t);
  await newGame(app, "night", "mode-coop");
  const { needed } = await new Player(app).play((seen) => !seen.tip);
  await app.click(".panel .stop.needed");
  await says(app, message("en", `tile-${needed[0]}`));
  for (const thing of [".panel .backpack", ".storm-dial", ".sunrise-track"]) {
    await app.click(thing);
    await says(app, await app.page.getAttribute(thing, "aria-label"));
  }
});

test("a long wait brings one nudge", async (t) => {
  const app = await start(t, { prepare: (page) => page.clock.install() });
  await newGame(app, "night");
  await app.look();
  const nudges = async (millis) => {
    await app.page.clock.runFor(millis);
    await app.look();
    return (await app.spoken()).filter((said) => said.startsWith(message("en", "nudge")));
  };
  assert.deepEqual(await nudges(5_000), []);
  const [nudge, ...more] = await nudges(100_000);
  assert.match(nudge, /Fox, flip a tile!\nFind the /);
  assert.deepEqual(more, []);
});

test("a device with no voice says so before the first game, and in the settings", async (t) => {
  const app = await start(t);
  await app.tap("new-night", "no-voice");
  await app.page.getByText(message("en", "get-a-voice")).waitFor();
  await app.tap("home", "settings");
  await app.point(".no-voice");
  await app.tap("narrator");
  await until(async () => !(await app.count(".no-voice")), "the note to go");
});
