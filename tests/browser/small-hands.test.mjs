// Seeded small hands play each kind of game at the real tempo, with bursts, slips and palms.
// Every press that is meant does its one thing, and nothing else does anything.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Player, newGame } from "../app/player.mjs";
import { PHONE, TABLET, control } from "../app/screen.mjs";
import { BrowserApp, launchChromium } from "./browser-app.mjs";
import { Hand } from "./hand.mjs";

const SEED = process.env.ZOO_SEED ?? "1";
const IS_SLICE = Boolean(process.env.ZOO_SLICE);
const GAMES = [
  [PHONE, "night", "player-1", "bot-easy", "ok"],
  [PHONE, "night"],
  [TABLET, "night", "mode-coop"],
  [PHONE, "panic", "player-1", "bot-easy", "ok"],
  [TABLET, "panic"],
  [TABLET, "night", "seating-companion", "mode-advanced"],
  [PHONE, "panic", "seating-companion"],
];
/** The command that each control sends. Tiles and spaces are told by their selectors. */
const COMMANDS = {
  "data-cell": "flip_tile",
  "data-space": "move_keeper|park_car",
  done: "end_turn",
  roll: "roll_die",
  stay: "move_keeper",
  "rotate-cw": "rotate_board",
  turned: "note_rotation",
  trophy: "note_homecoming",
  "gust-blizzard": "note_entry",
  "storm-": "ask_dragon",
  "got-it": "",
};
/** A companion enters the Dragon with the rest of the turn, so that their order does not matter. */
const COMPANION_COMMANDS = { ...COMMANDS, "storm-": "note_entry" };

const browser = await launchChromium();
after(() => browser.close());

class SmallHands extends Hand {
  draws = 0;

  /** A whole number from `least` to `most`. */
  between(least, most) {
    const hash = createHash("sha256").update(`${SEED} ${this.name} ${(this.draws += 1)}`);
    return least + (hash.digest().readUInt32BE() % (most - least + 1));
  }

  near({ x, y }, reach) {
    const onScreen = (at, side) =>
      Math.min(Math.max(at + this.between(-reach, reach), 1), side - 1);
    return { x: onScreen(x, this.app.size[0]), y: onScreen(y, this.app.size[1]) };
  }

  async slip(point) {
    const [x, y] = [this.between(0, 1) * 24 - 12, this.between(-12, 12)];
    await this.press({ x: point.x - x, y: point.y - y });
    await this.slideTo({ x: point.x + x, y: point.y + y });
    await this.lift();
  }

  async linger(point) {
    await this.press(point);
    await sleep(this.between(400, 1200));
    await this.lift();
  }

  /** It goes on through whatever follows, a computer player's whole turn included. */
  async burst(point) {
    const isWorthWaitingFor = () => this.app.count(".panel.active .prompt [src*='bot-']");
    for (let left = this.between(2, 14); left > 0; left -= Number(!(await isWorthWaitingFor()))) {
      await this.tap(this.near(point, 6));
      await sleep(this.between(30, 130));
    }
  }

  async palm(point) {
    await this.press(
      point,
      ...Array.from({ length: this.between(2, 4) }, () => this.near(point, 70)),
    );
    await sleep(this.between(50, 400));
    while (this.down.length > 0) await this.lift(1);
  }

  async palmThenTap(point) {
    await this.palm(point);
    await sleep(this.between(0, 200));
    await this.tap(point);
  }
}

const GESTURES = ["burst", "burst", "slip", "linger", "palmThenTap"];

for (const [index, [size, title, ...choices]] of GAMES.entries()) {
  if (IS_SLICE && index !== SEED % GAMES.length) continue;
  const name = [title, ...choices, size.join("×")].join(" ");
  const commands = choices.includes("seating-companion") ? COMPANION_COMMANDS : COMMANDS;
  test(`${name} (ZOO_SEED=${SEED})`, async (t) => {
    const app = await BrowserApp.start(t, browser, { size, isMobile: true });
    await newGame(app, title, ...choices);
    await app.look();
    await app.setTempo(1);
    const [hands, player] = [Object.assign(new SmallHands(app), { name }), new Player(app)];
    for (let presses = 0; presses < (IS_SLICE ? 8 : 15); presses += 1) {
      const seen = await app.look();
      const entry = ["turned", "trophy", "gust-blizzard"].find((it) => seen.buttons.includes(it));
      const takesEntry = entry && (hands.between(0, 1) || entry === "turned");
      const target = takesEntry ? control(entry) : player.choose(seen);
      const [, command] = Object.entries(commands).find(([it]) => target.includes(it));
      const [gesture, before] = [GESTURES[hands.between(0, 4)], (await app.acts()).length];
      await hands[gesture](await app.point(target));
      await sleep(50);
      const next = await app.look();
      const what = `${gesture} on ${target}, press ${presses}, at "${seen.prompt}"`;
      assert.match((await app.acts()).slice(before).join(), new RegExp(`^(${command})$`), what);
      assert.notDeepEqual(next, seen, what);
      assert.equal(next.dialog, undefined, what);
    }
  });
}
