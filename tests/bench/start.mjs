// From starting the process to a control that answers a tap. The apps take turns, so that both meet
// the same load.
import { spawn } from "node:child_process";
import { closeSync, fstatSync, mkdtempSync, openSync, readSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { newGame } from "../app/player.mjs";
import { until } from "../app/wait.mjs";
import { DISPLAY_SIDE } from "../app/webdriver.mjs";
import { EMPTY, OURS, median, ratio } from "./figures.mjs";
import { launch } from "./floors.mjs";

const STARTS = 25;
const PIXEL_BYTES = 4;
/** Longer than the front end takes to act on a tap. WebDriver keeps quiet meanwhile. */
const QUIET_MS = 800;

/** Runs in the page. The window is in the display's top left corner. */
function pointOn(selector) {
  const { left, top, height } = document.querySelector(selector).getBoundingClientRect();
  return [left + 5, top + height / 2].map(Math.round);
}

/** Gives a way to read the colour that the display has at this point. */
function pixelAt(scope, framebuffer, [x, y]) {
  const file = openSync(join(framebuffer, "Xvfb_screen0"));
  scope.after(() => closeSync(file));
  const position = fstatSync(file).size - ((DISPLAY_SIDE - y) * DISPLAY_SIDE - x) * PIXEL_BYTES;
  const pixel = Buffer.alloc(PIXEL_BYTES);
  return () => readSync(file, pixel, { position }) && pixel.readUInt32LE();
}

/** Gives a way to click at this point of the display, with no process to start first. */
function fingerAt(scope, display, [x, y]) {
  const env = { ...process.env, DISPLAY: display.name };
  const xdotool = spawn("xdotool", ["-"], { env, stdio: ["pipe", "ignore", "ignore"] });
  scope.after(() => xdotool.kill());
  const away = `mousemove ${DISPLAY_SIDE - 1} ${DISPLAY_SIDE - 1}\n`;
  xdotool.stdin.write(away);
  return () => xdotool.stdin.write(`mousemove ${x} ${y} mousedown 1 mouseup 1\n${away}`);
}

/** Resolves with a way to time one start. */
async function prepare(scope, binary, control) {
  const framebuffer = mkdtempSync("/dev/shm/zoo-display-");
  scope.after(() => rmSync(framebuffer, { recursive: true }));
  const app = await launch(scope, binary, { framebuffer });
  if (binary === OURS) {
    await newGame(app, "night");
    await app.restart();
  }
  await sleep(QUIET_MS);
  const point = await app.run(pointOn, control);
  const [colour, tap] = [pixelAt(scope, framebuffer, point), fingerAt(scope, app.display, point)];
  const ofTheControl = colour();
  await app.session.kill();

  return async () => {
    await until(() => colour() !== ofTheControl, "an empty display");
    let [shown, changed, last] = [];
    const watch = setInterval(() => {
      const now = colour();
      if (now !== last) [changed, last] = [Date.now(), now];
      if (now !== ofTheControl || shown) return;
      shown = changed;
      tap();
    }, 2);
    try {
      await app.open();
      await until(() => shown, `${binary} to show its control`);
      await sleep(QUIET_MS);
      await app.waitFor("main[data-screen=setup]");
      await until(() => last !== ofTheControl, `${binary} to show its next screen`);
    } finally {
      clearInterval(watch);
    }
    await app.session.kill();
    return { shown: shown - app.session.startedAt, answered: changed - app.session.startedAt };
  };
}

export async function start(scope) {
  const starts = [
    await prepare(scope, OURS, "[data-do=new-panic] .game-card-words"),
    await prepare(scope, EMPTY, "button"),
  ];
  const times = [[], []];
  for (let round = 0; round < STARTS; round += 1) {
    for (const [side, start] of starts.entries()) times[side].push(await start());
  }
  const medians = (key) => times.map((side) => median(side.map((time) => time[key])));
  return [
    ratio("Start to a first control that answers a tap", ...medians("shown"), "ms", { most: 1.25 }),
    ratio("… until that tap's screen is shown", ...medians("answered"), "ms"),
  ];
}
