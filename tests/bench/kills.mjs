// The kill test of tests/backend, at scale.
import { execFileSync } from "node:child_process";
import { ROOT, figure } from "./figures.mjs";

// Tauri's mock runtime never frees an app, so no one process checks them all.
const BATCHES = 20;
const KILLS_IN_A_BATCH = 500;
// The selection of `backend` in scripts/setup.sh, so that Tauri is not compiled again.
const TEST = `test --quiet --locked --workspace --exclude zoo-front --exclude zoo-web
  --features tauri/custom-protocol,tauri/test --test backend
  -- kills::nor_do_many_more_kills --exact --ignored --nocapture`;

/** Throws at the first kill that loses anything. */
function batch(seed) {
  const env = { ...process.env, ZOO_SEED: seed, ZOO_KILLS: KILLS_IN_A_BATCH };
  const output = execFileSync("cargo", TEST.split(/\s+/), { cwd: ROOT, env, encoding: "utf8" });
  return JSON.parse(output.match(/^tally (.*)$/m)[1]);
}

export function kills() {
  const firstSeed = Number(process.env.ZOO_SEED ?? 1);
  const tallies = Array.from({ length: BATCHES }, (_, number) => batch(firstSeed + number));
  const sums = (key) => {
    const sums = {};
    for (const [name, count] of tallies.flatMap((tally) => Object.entries(tally[key]))) {
      sums[name] = (sums[name] ?? 0) + count;
    }
    return sums;
  };
  const games = Object.entries(sums("games"));
  const survived = games.reduce((sum, [, count]) => sum + count, 0);
  const from = games.map(([game, count]) => `${game}: ${count}`).join(", ");
  const cutShort = (file) =>
    figure(`Of those, in a write of the ${file}`, sums("in_mid_write")[file] ?? 0, { least: 1 });
  return [
    figure("Kills that lost nothing", survived, { least: 10_000, from }),
    ...["games", "progress", "settings"].map(cutShort),
  ];
}
