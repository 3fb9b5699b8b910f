// The release binary against the empty app. They take turns, so that both meet the same load.
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Player, newGame } from "../app/player.mjs";
import { RealApp } from "../app/real-app.mjs";
import { TABLET } from "../app/screen.mjs";
import { until } from "../app/wait.mjs";
import { EMPTY, OURS, figure, median, percentile, ratio } from "./figures.mjs";

const STARTS = 15;
const GAMES = 50;
/** Longer than any of the scenery moves. */
const REST_MS = 15_000;

/**
 * The empty app as it comes, and with what our app sets for itself where there is no graphics
 * processor, as under Xvfb.
 */
const FLOORS = [
  {},
  { WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1", WEBKIT_SKIA_CPU_PAINTING_THREADS: "0" },
];

const againstBothFloors = (measure, ours, [plain, direct], unit) => [
  ratio(measure, ours, plain, unit, { most: 1.25 }),
  ratio("… if the empty app paints on the CPU too", ours, direct, unit),
];

const launch = (scope, binary, env = {}) => RealApp.start(scope, { binary, env, size: TABLET });

export async function start(scope) {
  const apps = [await launch(scope, OURS)];
  for (const env of FLOORS) apps.push(await launch(scope, EMPTY, env));
  await newGame(apps[0], "night");
  for (const app of apps) await app.session.kill();
  // Each page is blank until its first control is there.
  const painted = () => {
    const [paint] = performance.getEntriesByName("first-contentful-paint");
    return paint && performance.timeOrigin + paint.startTime;
  };
  const times = apps.map(() => []);
  for (let round = 0; round < STARTS; round += 1) {
    for (const [index, app] of apps.entries()) {
      await app.open();
      await sleep(1000);
      times[index].push(
        (await until(() => app.run(painted), `${app.binary} to paint`)) - app.session.startedAt,
      );
      await app.session.kill();
    }
  }
  const [ours, ...floors] = times.map(median);
  return againstBothFloors("Start to the first control", ours, floors, "ms");
}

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
  const [ours, empty] = [await launch(scope, OURS), await launch(scope, EMPTY, FLOORS[1])];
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
        ratio(measure, ...both.map((it) => finePercentile(it, 95)), "ms", { most: 1.5 }),
      );
    }
  }
  return figures;
}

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

/** Each app runs alone, since two would share their libraries' pages. */
export async function memoryAndRest(scope) {
  const floors = [];
  for (const env of FLOORS) {
    const empty = await launch(scope, EMPTY, env);
    await sleep(REST_MS);
    floors.push(megabytes(empty));
    await empty.session.kill();
  }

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
  const app = await launch(scope, OURS);
  const kinds = [
    ["night", "mode-coop", "length-short"],
    ["panic", "zoo-small"],
  ];
  const readings = [];
  for (let game = 0; game < GAMES; game += 1) {
    await newGame(app, ...kinds[game % 2], ...(game === 1 ? ["quick"] : []));
    await new Player(app, { friends: ["owl"] }).play();
    await app.tap("home");
    await app.reach("home");
    readings.push(megabytes(app));
  }
  // The first games fill the webview's caches.
  const [late, early] = [readings.slice(-10), readings.slice(10, 20)].map(median);
  return [ratio("Memory in games 41–50, against 11–20", late, early, "MB", { most: 1.02 })];
}
