// Plays as a person would: by looking at the screen, remembering, and tapping.
import assert from "node:assert/strict";
import { control, tile } from "./screen.mjs";

const LEADS = ["brings-home", "opens", "gives-car", "parks", "plain"];
const MOST_TAPS = 1500;

/** From the home screen to the first turn. `choices` are the set-up's controls, in order. */
export async function newGame(app, title, ...choices) {
  await app.tap(`new-${title}`, ...choices, "start");
  await begin(app);
}

/** From a game that is being opened to its first turn. */
export async function begin(app) {
  await app.waitFor(".play :is([data-do=begin], .board)");
  if ((await app.look()).screen === "briefing") await app.tap("begin");
  await app.waitFor(".board");
}

/** Continue, on the home screen. */
export async function resume(app) {
  await app.tap("continue");
  await app.waitFor(".board");
}

export const showsTip = (seen) => seen.buttons.includes("got-it");

/** For `Player.play`: this control is on offer, with no tip in its way. */
export const offers = (name) => (seen) => seen.buttons.includes(name) && !showsTip(seen);

/** Kills the app, and checks that Continue shows the same moment. */
export async function killAndResume(app) {
  while (showsTip(await app.look())) await app.tap("got-it");
  const before = await app.position();
  await app.restart();
  await resume(app);
  assert.deepEqual(await app.position(), before);
}

export class Player {
  /** The face last seen in each cell. */
  memory = new Map();
  /** Every control that has been tapped. */
  tapped = new Set();

  /**
   * `friends` are asked whenever they can be. One who `playsOn` races on for the places, and one
   * who `dawdles` avoids the tiles that they need.
   */
  constructor(app, { friends = [], playsOn = false, dawdles = false } = {}) {
    Object.assign(this, { app, friends, playsOn, dawdles });
  }

  /** Plays until `reached` likes what it sees, or else to the ending. Resolves with that. */
  async play(reached = (seen) => seen.screen === "ending") {
    for (let taps = 0; taps < MOST_TAPS; taps += 1) {
      const seen = await this.app.look();
      this.remember(seen);
      if (await reached(seen)) return seen;
      assert.notEqual(seen.screen, "ending", "the game ended too soon");
      const target = this.choose(seen);
      assert.ok(target, `nothing to tap: ${JSON.stringify(seen)}`);
      this.tapped.add(target);
      await this.app.click(target);
    }
    assert.fail(`no end after ${MOST_TAPS} taps`);
  }

  async playAgain() {
    await this.app.tap("play-again");
    await begin(this.app);
    this.memory.clear();
  }

  remember({ tiles }) {
    for (const { cell, face } of tiles.filter((tile) => tile.face)) {
      const [earlier] = [...this.memory].find(([at, seen]) => seen === face && at !== cell) ?? [];
      // The Beast has swapped with whatever lay where it now is.
      if (face === "beast" && this.memory.has(cell) && earlier !== undefined) {
        this.memory.set(earlier, this.memory.get(cell));
      } else if (!/roc|storm/.test(face)) {
        this.memory.delete(earlier);
      }
      this.memory.set(cell, face);
    }
  }

  choose(seen) {
    const offered = (...names) => names.find((name) => seen.buttons.includes(name));
    const urgent = offered("got-it", "confirm-stop", "rotate-cw", "storm-down", "storm-up", "roll");
    if (urgent) return control(urgent);
    if (offered("stop") && !this.playsOn) return control("stop");
    if (seen.spaces.length > 0) return `[data-space="${bestSpace(seen.spaces).space}"]`;
    const tiles = seen.tiles.filter((tile) => tile.next);
    if (tiles.length > 0) return tile(this.bestTile(tiles, seen).cell);
    const friends = this.friends.filter((friend) => offered(friend));
    const last = pick(friends) ?? offered("done", "stay");
    return last && control(last);
  }

  /** A needed tile if the rest of the pair is known too, or else one that is new. */
  bestTile(tiles, seen) {
    const face = ({ cell }) => this.memory.get(cell);
    const missing = seen.needed.filter((place) => !seen.tiles.some((it) => it.face === place));
    const wanted = tiles.filter((tile) => missing.includes(face(tile)));
    const isSure = wanted.length === missing.length && !this.dawdles;
    const dull = tiles.filter((tile) => !wanted.includes(tile));
    const pools = [isSure ? wanted : [], tiles.filter((tile) => !face(tile)), dull, tiles];
    return pick(pools.find((pool) => pool.length > 0));
  }
}

export const pick = (list) => list[Math.floor(Math.random() * list.length)];

function bestSpace(spaces) {
  const rank = ({ lead, label }) => 100 * LEADS.indexOf(lead) + Number(label.match(/\d+/) ?? 0);
  return spaces.reduce((best, space) => (rank(space) < rank(best) ? space : best));
}
