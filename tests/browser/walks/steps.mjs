// What several walks do.
import assert from "node:assert/strict";
import { Player, newGame, offers } from "../../app/player.mjs";
import { control } from "../../app/screen.mjs";

export const WIDEST_NAME = "WWWWWWWWWWWWWWWW";
/** Sixteen letters each, the most that a name can have. */
const LONGEST_NAMES = ["Maximiliana Emma", "Wolfgang-Amadeus", WIDEST_NAME, "Mohammed Mansour"];

/** On the set-up page: four players with the longest names, each with these choices of their own. */
export async function fourPlayers(app, ...choices) {
  await app.tap("add-player", "add-player");
  for (const [seat, name] of LONGEST_NAMES.entries()) {
    await app.tap(`player-${seat}`, ...choices);
    await app.page.fill(control("player-name"), name);
    await app.tap("ok");
  }
}

/** A player who keeps away from the pens, so that the visitors come first. */
export class Dawdler extends Player {
  choose(seen) {
    const idle = seen.spaces.find(({ lead }) => lead === "plain");
    return idle ? `[data-space="${idle.space}"]` : super.choose(seen);
  }
}

/** Opens a dialog, visits it and closes it. */
export async function visitDialog(app, visit, opener, name = opener) {
  await app.tap(opener);
  await app.waitFor("dialog[open]");
  await visit(name);
  await app.tap("close");
}

/** Plays until each of `moments` has been visited, in a new game if this one ends first. */
export async function playThrough(player, moments, visit) {
  const { app } = player;
  await app.watchFor(moments, visit);
  const isDone = async () => (await app.awaited()).length === 0;
  for (let game = 0; game < 20; game += 1) {
    await player.play(async (seen) => seen.screen === "ending" || (await isDone()));
    if (await isDone()) return;
    await player.playAgain();
  }
  assert.fail(`never met: ${await app.awaited()}`);
}

/** From the home screen to the tap on a fourth heart, in a backpack of nothing else. */
export async function fillWithHearts(app) {
  await newGame(app, "night", "mode-beginner");
  const player = new Player(app, { dawdles: true });
  const heart = ".tile:not([aria-disabled]):has([src$='gem-red.svg'])";
  for (;;) {
    await player.play(offers("done"));
    while (await app.count(".panel .pocket .gem:not([src$='red.svg'])"))
      await app.tap("undo").then(() => app.look());
    while (await app.count(heart)) {
      await app.click(heart);
      if (
        (await player.play((seen) => !seen.buttons.includes("got-it"))).buttons.includes(
          "take-anyway",
        )
      )
        return;
    }
    await app.tap("done");
  }
}

export const prompting = (picture) => `.prompt-picture [src$="/${picture}.svg"]`;
export const tipOn = (picture) => `.tip [src$="/${picture}.svg"]`;
