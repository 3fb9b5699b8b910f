// From starting the process to the first control. The apps take turns, so that all meet the same load.
import { closeSync, fstatSync, mkdtempSync, openSync, readSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { newGame } from "../app/player.mjs";
import { until } from "../app/wait.mjs";
import { DISPLAY_SIDE } from "../app/webdriver.mjs";
import { EMPTY, OURS, median } from "./figures.mjs";
import { FLOORS, againstBothFloors, launch } from "./floors.mjs";

const STARTS = 25;
const PIXEL_BYTES = 4;

/** Runs in the page, which is blank until its first control is there. */
function painted() {
  const [paint] = performance.getEntriesByName("first-contentful-paint");
  return paint && performance.timeOrigin + paint.startTime;
}

/** Runs in the page. The window is in the display's top left corner. */
function pointOn(selector) {
  const { left, top, height } = document.querySelector(selector).getBoundingClientRect();
  return [left + 5, top + height / 2].map(Math.round);
}

/** Resolves with the time when a pixel of the display took the colour that `work` leaves it with. */
async function whenShown(framebuffer, [x, y], work) {
  const file = openSync(join(framebuffer, "Xvfb_screen0"));
  const position = fstatSync(file).size - ((DISPLAY_SIDE - y) * DISPLAY_SIDE - x) * PIXEL_BYTES;
  const pixel = Buffer.alloc(PIXEL_BYTES);
  const since = new Map();
  let colour;
  const watch = setInterval(() => {
    readSync(file, pixel, { position });
    colour = pixel.readUInt32LE();
    if (!since.has(colour)) since.set(colour, Date.now());
  }, 2);
  try {
    await work();
  } finally {
    clearInterval(watch);
    closeSync(file);
  }
  // The bare display, the empty window, and the control.
  if (since.size < 3) throw new Error(`no control appeared at ${x}, ${y}`);
  return since.get(colour);
}

async function prepare(scope, binary, env) {
  const framebuffer = mkdtempSync("/dev/shm/zoo-display-");
  scope.after(() => rmSync(framebuffer, { recursive: true }));
  const app = await launch(scope, binary, env, { framebuffer });
  if (binary === OURS) {
    await newGame(app, "night");
    await app.restart();
  }
  const point = await app.run(pointOn, binary === OURS ? "[data-do=continue]" : "button");
  await app.session.kill();
  return { app, framebuffer, point, paints: [], shows: [] };
}

export async function start(scope) {
  const runners = [await prepare(scope, OURS)];
  for (const env of FLOORS) runners.push(await prepare(scope, EMPTY, env));
  for (let round = 0; round < STARTS; round += 1) {
    for (const { app, framebuffer, point, paints, shows } of runners) {
      const shown = await whenShown(framebuffer, point, () => app.open().then(() => sleep(1000)));
      const paint = await until(() => app.run(painted), `${app.binary} to paint`);
      shows.push(shown - app.session.startedAt);
      paints.push(paint - app.session.startedAt);
      await app.session.kill();
    }
  }
  const compare = (measure, times) => {
    const [ours, ...floors] = runners.map((runner) => median(runner[times]));
    return againstBothFloors(measure, ours, floors, "ms");
  };
  return [
    ...compare("Start to the first control, on the display", "shows"),
    ...compare("Start to the first control, as the page reports it", "paints"),
  ];
}
