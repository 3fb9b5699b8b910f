// Zoo Panic together: whole games, through the real backend.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Player, begin, newGame, offers } from "../app/player.mjs";
import { TABLET, control } from "../app/screen.mjs";
import { BrowserApp, launchChromium } from "./browser-app.mjs";
import { Dawdler } from "./walks/steps.mjs";

const browser = await launchChromium();
after(() => browser.close());

const start = (t, options) => BrowserApp.start(t, browser, { byTouch: true, ...options });
const turnsLeft = async (app) => Number(await app.text(".to-go"));
const isWon = async (app) => (await app.count(".welcome")) === 1;
const hasSpaces = (seen) => seen.spaces.length > 0;

async function openMorning(app, number) {
  await app.tap("new-panic", "mornings", `morning-${number}`, "start");
  await begin(app);
}

/** Runs in the page: each space's die, and the panel's, as colour and pips. */
function diceShown() {
  const name = (die) => `${die.parentElement.className} ${die.dataset.pips}`;
  return ["[data-space] .die", ".panel .die"].map((it) =>
    [...document.querySelectorAll(it)].map(name),
  );
}

test("the team has a lesson of its own, which says every hint and is then no longer urged", async (t) => {
  const app = await start(t);
  await app.tap("new-panic", "play-together", "learn");
  await begin(app);
  const hints = new Set();
  await new Player(app).play(({ screen, prompt }) => screen === "ending" || !hints.add(prompt));
  assert.ok(await isWon(app));
  assert.equal(hints.size, 6);
  const spoken = (await app.spoken()).join("\n");
  for (const hint of hints) assert.ok(spoken.includes(hint), hint);

  await app.tap("home", "new-panic", "play-together");
  await app.look();
  assert.equal(await app.count(".learn.beckons"), 0);
});

test("a child alone sees the bus come a step each turn, and can undo, replay and use the code", async (t) => {
  const app = await start(t);
  await newGame(app, "panic", "play-together", "zoo-small", "player-1", "remove-player");
  const player = new Dawdler(app);
  assert.equal(await app.count(".chip"), 1);
  assert.equal(await app.count(".garage, .parked, [src$='trophy.svg']"), 0);

  const { spaces } = await player.play((seen) => seen.spaces.some(({ lead }) => lead === "plain"));
  const [onSpaces, inThePanel] = await app.run(diceShown);
  assert.equal(onSpaces.length, spaces.length);
  assert.equal(inThePanel.length, 2);
  for (const die of onSpaces) assert.ok(inThePanel.includes(die), die);

  const [before, position] = [await turnsLeft(app), await app.position()];
  await player.play(offers("roll"));
  assert.equal(await turnsLeft(app), before - 1);
  await app.tap("undo");
  assert.deepEqual(await app.position(), position);

  await player.play();
  assert.equal(await app.count(".strays-meet"), 1);
  const code = await app.text("[data-code]");
  assert.match(code, /^[78]/);

  const deal = async () => {
    await app.tap("replay");
    await app.waitFor(".pen .inside");
    assert.equal(await turnsLeft(app), 30);
    const cards = await app.run(() =>
      [...document.querySelectorAll(".inside")].map((it) => it.src),
    );
    await app.tap("leave-replay");
    return cards;
  };
  const first = await deal();
  await app.tap("home", "shelf");
  await app.waitFor("[data-outcome=lost] [src$='bus.svg']");

  await app.tap("home", "new-panic", "code");
  await app.page.fill(control("code-text"), code);
  await app.tap("play-code");
  await begin(app);
  await new Player(app).play();
  assert.deepEqual(await deal(), first);
});

test("on the table, a person moves both keepers and takes turns with a computer player", async (t) => {
  const app = await start(t, { size: TABLET });
  await newGame(app, "panic", "play-together", "zoo-full", "player-1", "bot-hard", "ok");
  const player = new Player(app);
  assert.equal(await app.count(".on-table .visitors-road"), 1);
  assert.equal(await app.count(".keeper"), 2);

  const isMoving = (hue) => async (seen) => hasSpaces(seen) && app.count(`.keeper.active.${hue}`);
  await player.play(isMoving("orange"));
  assert.equal(await app.count(".panel .die"), 2);
  const { seat } = await player.play(isMoving("purple"));
  assert.equal(seat, "0");
  assert.equal(await app.count(".panel .die"), 1);

  const before = await turnsLeft(app);
  await player.play(offers("roll"));
  assert.equal(await turnsLeft(app), before - 2);
  await player.play();
  assert.equal(await app.count(".story-card"), 2);
});

test("a won morning earns stars, and its big button opens the next", async (t) => {
  const app = await start(t);
  await app.tap("new-panic", "mornings");
  await app.waitFor(".morning-stop");
  assert.equal(await app.count(".morning-stop[aria-disabled]"), 7);
  await app.click(control("morning-2"));
  await app.waitFor(".toast");
  assert.equal((await app.look()).dialog, undefined);
  await app.tap("home");

  await openMorning(app, 1);
  assert.equal(await turnsLeft(app), 20);
  const player = new Player(app);
  await player.play();
  for (let tries = 0; tries < 5 && !(await isWon(app)); tries += 1) {
    await player.playAgain();
    await player.play();
  }
  const stars = await app.count(".tale-picture .earned");
  assert.ok(stars > 0);
  await app.tap("next-level");
  await begin(app);
  assert.equal(await turnsLeft(app), 22);

  await app.tap("menu", "home", "new-panic", "mornings");
  await app.waitFor(`${control("morning-2")}.next`);
  assert.equal(await app.count(`${control("morning-1")} .earned`), stars);
  assert.equal(await app.count(".morning-stop[aria-disabled]"), 6);
});

test("the lesson can be taken from the first morning, and leaves it still to be won", async (t) => {
  const app = await start(t);
  await app.tap("new-panic", "mornings", "morning-1", "learn");
  await begin(app);
  await new Player(app).play();
  await app.tap("home", "new-panic", "mornings", "morning-1");
  assert.ok(!(await app.look()).buttons.includes("learn"));
  assert.equal(await app.count(".morning-stop[aria-disabled]"), 7);
});
