// Memory, and processor time at rest. Each app runs alone, since two would share their libraries' pages.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Player, newGame } from "../app/player.mjs";
import { EMPTY, OURS, figure, median, ratio } from "./figures.mjs";
import { FLOORS, againstBothFloors, launch } from "./floors.mjs";

const GAMES = 50;
/** Longer than any of the scenery moves. */
const REST_MS = 15_000;

function total(app, file, read) {
  const of = (pid) => read(readFileSync(`/proc/${pid}/${file}`, "utf8"));
  return app.session.processes().reduce((sum, pid) => sum + of(pid), 0);
}

const megabytes = (app) => total(app, "smaps_rollup", (it) => it.match(/^Pss:\s+(\d+)/m)[1] / 1024);

/** In hundredths of a second. */
const processorTime = (app) =>
  total(app, "stat", (stat) => {
    const fields = stat.split(") ")[1].split(" ");
    return Number(fields[11]) + Number(fields[12]);
  });

async function weighFloors(scope) {
  const floors = [];
  for (const env of FLOORS) {
    const empty = await launch(scope, EMPTY, env);
    await sleep(REST_MS);
    floors.push(megabytes(empty));
    await empty.session.kill();
  }
  return floors;
}

export async function memoryAndRest(scope) {
  const floors = await weighFloors(scope);
  const app = await launch(scope, OURS);
  const figures = [];
  const weigh = async (measure) => {
    await sleep(REST_MS);
    figures.push(...againstBothFloors(measure, megabytes(app), floors, "MB"));
  };
  await weigh("Memory at home");
  await newGame(app, "night", "mode-advanced");
  await new Player(app).play((seen) => seen.seat === "1");
  await weigh("Memory in a game");
  const before = processorTime(app);
  await sleep(10_000);
  const percent = (processorTime(app) - before) / 10;
  return [...figures, figure("A waiting board: percent of a core", percent, { most: 2 })];
}

export async function growth(scope) {
  const floors = await weighFloors(scope);
  const app = await launch(scope, OURS);
  // WebKit keeps every animation that a script has once got hold of.
  app.finishesAnimations = false;
  const kinds = [
    ["night", "mode-coop", "length-short"],
    ["panic", "zoo-small"],
  ];
  const readings = [];
  for (let game = 0; game < GAMES; game += 1) {
    await newGame(app, ...kinds[game % 2]);
    await new Player(app, { friends: ["owl"] }).play();
    await app.tap("home");
    await app.reach("home");
    readings.push(megabytes(app));
  }
  // The first games fill the webview's caches.
  const [late, early] = [readings.slice(-10), readings.slice(10, 20)].map(median);
  return [
    ...againstBothFloors("Memory in games 41–50", late, floors, "MB"),
    ratio("Memory in games 41–50, against 11–20", late, early, "MB", { most: 1.02 }),
  ];
}
