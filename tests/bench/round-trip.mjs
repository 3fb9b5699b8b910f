// An action with its save, against a bare command. They take turns, so that both meet the same load.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { newGame } from "../app/player.mjs";
import { EMPTY, OURS, percentile, ratio } from "./figures.mjs";
import { launch } from "./floors.mjs";

/** Runs in the page: times `count` actions of the game on the table, which never come to an end. */
async function timeActions(count) {
  const { invoke } = window.__TAURI_INTERNALS__;
  let { view } = (await invoke("welcome")).opened;
  const times = [];
  while (times.length < count) {
    const { night, panic } = view.choices;
    const idle = panic?.landings.find(({ lead }) => lead.towards) ?? panic?.landings[0];
    const [command, args] = [
      [night?.rotate, "rotate_board", { spin: "cw" }],
      [night?.end, "end_turn"],
      [night, "flip_tile", { cell: night?.flips[0] }],
      [panic?.roll, "roll_die"],
      [panic?.parks.length, "park_car", { space: panic?.parks[0] }],
      [panic, "move_keeper", { space: idle?.space }],
    ]
      .find(([possible]) => possible)
      .slice(1);
    const began = performance.now();
    ({ view } = await invoke(command, { ...args, revision: view.revision }));
    times.push(performance.now() - began);
  }
  return times;
}

/** Runs in the empty app's page. */
async function timeBareSaves(count, bytes) {
  const { invoke } = window.__TAURI_INTERNALS__;
  await invoke("resize", { bytes });
  const times = [];
  while (times.length < count) {
    const began = performance.now();
    await invoke("save");
    times.push(performance.now() - began);
  }
  return times;
}

/** The page's clock counts whole milliseconds, so each reading stands for the span round it. */
function finePercentile(times, percent) {
  const whole = times.map(Math.round);
  const value = percentile(whole, percent);
  const below = whole.filter((time) => time < value).length;
  const equal = whole.filter((time) => time === value).length;
  return value - 0.5 + ((whole.length * percent) / 100 - below) / equal;
}

export async function roundTrip(scope) {
  const [ours, empty] = [await launch(scope, OURS), await launch(scope, EMPTY)];
  const figures = [];
  for (const [title, ...choices] of [["night", "mode-pro"], ["panic"]]) {
    const times = { early: [[], []], late: [[], []] };
    for (let game = 0; game < 8; game += 1) {
      await newGame(ours, title, ...choices);
      await ours.look();
      const newest = () => {
        const files = readdirSync(ours.gamesFolder).map((it) =>
          statSync(join(ours.gamesFolder, it)),
        );
        return files.reduce((a, b) => (a.mtimeMs > b.mtimeMs ? a : b)).size;
      };
      for (const [stage, skipped] of [
        ["early", 0],
        ["late", 400],
      ]) {
        await ours.run(timeActions, skipped);
        for (let batch = 0; batch < 5; batch += 1) {
          times[stage][0].push(...(await ours.run(timeActions, 20)));
          times[stage][1].push(...(await empty.run(timeBareSaves, 20, newest())));
        }
      }
      await ours.tap("menu", "home");
    }
    for (const [stage, both] of Object.entries(times)) {
      const measure = `Round trip in ${title}, ${stage} in the game, 95th percentile`;
      figures.push(
        ratio(measure, ...both.map((it) => finePercentile(it, 95)), "ms", { most: 1.25 }),
      );
    }
  }
  return figures;
}
