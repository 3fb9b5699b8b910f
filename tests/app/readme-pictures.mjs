// Takes the README's pictures from the real app, after `scripts/test` has built it.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Player, newGame, offers, showsTip } from "./player.mjs";
import { RealApp } from "./real-app.mjs";
import { PHONE, TABLET, control, tile } from "./screen.mjs";
import { withCleanUp } from "./wait.mjs";

const ROOT = join(import.meta.dirname, "../..");
const IMAGES = join(ROOT, "docs/images");
const FOUR = ["add-player", "add-player"];
/** The animation is filmed this much slower than it plays. */
const SLOW_MOTION = 4;

async function shoot(app, name) {
  const raw = join(app.home, "raw.png");
  await app.look();
  await sleep(800);
  await app.screenshot(raw);
  execFileSync("convert", [raw, "-resize", "708x>", "-quality", "86", join(IMAGES, `${name}.jpg`)]);
}

const withApp = (size, work) =>
  withCleanUp(async (scope) => work(await RealApp.start(scope, { size })));
const mayEnd = offers("done");
const isUnderWay = (seen, actions) => Number(seen.revision) > actions && !showsTip(seen);

/** Where every tile lies, from the save. */
function position(app) {
  const save = join(app.home, "game.json");
  writeFileSync(save, JSON.stringify(app.savedGames()[0]));
  return JSON.parse(execFileSync(join(ROOT, "target/debug/zoo-lab"), ["replay", save]));
}

async function film(app, taps) {
  const frames = [];
  await app.run((slow) => {
    document.documentElement.dataset.tempo = slow;
    document.styleSheets[0].insertRule(`.tile.flipping-up { --flip: ${0.17 * slow}s }`);
    document
      .querySelector(".scenery")
      .getAnimations({ subtree: true })
      .forEach((it) => it.cancel());
  }, SLOW_MOTION);
  for (const tap of taps) {
    await app.click(tap);
    for (let rest = 0; rest < 8; rest += Number(!(await app.count("main[data-busy=true]")))) {
      const [file, began] = [join(app.home, `${frames.length}.png`), Date.now()];
      await app.screenshot(file);
      await sleep(Math.max(0, 70 * SLOW_MOTION - (Date.now() - began)));
      frames.push(["-delay", String(Math.round((Date.now() - began) / SLOW_MOTION / 10)), file]);
    }
  }
  const small = [
    "-resize",
    "50%",
    "+dither",
    "-colors",
    "96",
    "-fuzz",
    "4%",
    "-layers",
    "Optimize",
  ];
  execFileSync("convert", [...frames.flat(), ...small, join(IMAGES, "turn.gif")]);
}

mkdirSync(IMAGES, { recursive: true });

await withApp(PHONE, async (app) => {
  await shoot(app, "home");
  await newGame(app, "night", "mode-advanced");
  const isBrewing = (seen) => seen.tiles.every((it) => !it.face) && position(app).storm === 3;
  await new Player(app, { dawdles: true }).play((seen) => isUnderWay(seen, 80) && isBrewing(seen));
  const flips = ["storm", "big-roc"].map((face) => tile(position(app).tiles.indexOf(face)));
  await film(app, [...flips, control("done"), control("rotate-cw")]);
  await app.setTempo(0);
  await new Player(app).play();
  await app.waitFor(".finale svg");
  await shoot(app, "prizes");
  await app.tap("home");
  await newGame(app, "panic", "add-player");
  const before = Number((await app.look()).revision);
  await new Player(app).play(
    (seen) =>
      isUnderWay(seen, before + 40) &&
      seen.spaces.some((it) => it.lead === "brings-home") &&
      seen.spaces.length > 5,
  );
  await shoot(app, "panic");
});

await withApp(TABLET, async (app) => {
  await newGame(app, "night", "mode-pro", ...FOUR);
  await new Player(app).play((seen) => isUnderWay(seen, 36) && seen.seat === "0" && mayEnd(seen));
  await shoot(app, "table");
});

await withApp(TABLET, async (app) => {
  await newGame(app, "panic", ...FOUR);
  await new Player(app).play((it) => isUnderWay(it, 70) && it.seat === "0" && it.spaces.length > 5);
  await shoot(app, "table-panic");
});

await withApp(TABLET, async (app) => {
  await newGame(app, "night", "seating-companion", "mode-advanced", "keep-backpacks", ...FOUR);
  await app.tap("take-red", "take-blue", "gust-blizzard", "done", "take-yellow", "done", "done");
  await app.tap("take-blue", "done");
  await shoot(app, "companion");
});
