// Memory, and processor time at rest. Each app runs alone, since two would share their libraries' pages.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Player, newGame } from "../app/player.mjs";
import { EMPTY, OURS, figure, median, ratio, shared } from "./figures.mjs";
import { launch } from "./floors.mjs";
import { WATCH_MS, outlastIdleLife, playATurn, scriptAtRest } from "./rest.mjs";

const GAMES = 50;
/** Longer than any of the scenery moves. */
const SETTLE_MS = 15_000;

function total(app, file, read) {
  const of = (pid) => read(readFileSync(`/proc/${pid}/${file}`, "utf8"));
  return app.session.processes().reduce((sum, pid) => sum + of(pid), 0);
}

const megabytes = (app) => total(app, "smaps_rollup", (it) => it.match(/^Pss:\s+(\d+)/m)[1] / 1024);

const processorMillis = (app) =>
  total(app, "stat", (stat) => {
    const fields = stat.split(") ")[1].split(" ");
    return 10 * (Number(fields[11]) + Number(fields[12]));
  });

const settled = (app) => sleep(SETTLE_MS).then(() => megabytes(app));
const weighFloor = shared(async (scope) => settled(await launch(scope, EMPTY)));

async function percentAtRest(app) {
  await outlastIdleLife(app);
  const before = processorMillis(app);
  await sleep(WATCH_MS);
  return (100 * (processorMillis(app) - before)) / WATCH_MS;
}

export async function memoryAndRest(scope) {
  const floor = await weighFloor();
  const app = await launch(scope, OURS);
  app.finishesAnimations = false;
  const atHome = await settled(app);
  await playATurn(app);
  const inAGame = await settled(app);
  // Chromium's board waits out its two minutes alongside.
  const [percent] = await Promise.all([percentAtRest(app), scriptAtRest()]);
  return [
    ratio("Memory at home", atHome, floor, "MB", { most: 1.25 }),
    ratio("Memory in a game", inAGame, floor, "MB", { most: 1.25 }),
    figure("A resting board: percent of a core", percent, { under: 2 }),
  ];
}

export async function growth(scope) {
  const floor = await weighFloor();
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
    ratio("Memory in games 41–50", late, floor, "MB", { most: 1.35 }),
    ratio("… against games 11–20", late, early, "MB", { most: 1.02 }),
  ];
}
