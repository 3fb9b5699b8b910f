// The six motions, each filmed at its real pace with the CPU slowed. The play between them is hurried.
import { Player, begin, newGame, showsTip } from "../app/player.mjs";
import { control, tile } from "../app/screen.mjs";
import { EVERYTHING, openZooWith } from "../browser/own-zoo.mjs";
import { showings, watchFrames } from "./frame-clock.mjs";
import { openPhone, slowDown } from "./phone.mjs";

/** Runs in the page. Looking at the page takes time too, so this only waits. */
async function comeToRest(pattern) {
  const isOn = (key) => key.split(" ")[0].match(pattern);
  const isOver = () =>
    !document.querySelector("main[data-busy=true], .playlet.acting") &&
    !window.film.frames.slice(-12).some(({ moving }) => moving.some(isOn));
  do await new Promise((done) => setTimeout(done, 500));
  while (!isOver());
  const { film } = window;
  window.film = undefined;
  return film;
}

/** Does `work`, and resolves with the showings of `pattern` that follow. */
export async function film(app, pattern, work) {
  await app.setTempo(1);
  await slowDown(app);
  await app.run(async () => {
    window.film = { frames: [], taps: [] };
    while (window.film.frames.length < 2) await new Promise(requestAnimationFrame);
  });
  await work();
  const taken = await app.run(comeToRest, pattern.source);
  await slowDown(app, 1);
  await app.setTempo(0);
  return showings(taken, pattern);
}

async function filmTap(app, pattern, selector) {
  const { x, y } = await app.point(selector);
  return film(app, pattern, () => app.page.mouse.click(x, y));
}

export async function openForFilming(scope, options) {
  const app = await openPhone(scope, options);
  await app.run(watchFrames);
  return app;
}

/** Plays until there are `count` showings, and films each tap that `isLikely` to bring one. */
async function inPlay(app, { pattern, count, isLikely = () => true }) {
  const found = [];
  const player = new Player(app, { dawdles: true });
  const filming = Object.create(app);
  let seen;
  filming.click = async (target) => {
    if (!isLikely(target, player, seen)) return app.click(target);
    found.push(...(await filmTap(app, pattern, target)));
  };
  player.app = filming;
  for (;;) {
    await player.play((now) => found.length >= count || (seen = now).screen === "ending");
    if (found.length >= count) return found;
    await app.tap("play-again");
    await begin(app);
    player.memory.clear();
  }
}

const rocsAmong = (memory) => [...memory].filter(([, face]) => /roc/.test(face));

const IN_A_NIGHT = {
  Flips: {
    pattern: /^turn-(away|in)$/,
    count: 16,
    isLikely: (target) => /data-cell|"done"/.test(target),
  },
  Flights: {
    pattern: /^fly$/,
    count: 5,
    isLikely: (target, { memory }, { tiles }) =>
      rocsAmong(memory).some(([cell]) => target === tile(cell)) ||
      (/data-cell|"done"/.test(target) && tiles.some(({ face }) => /roc/.test(face))),
  },
  "Board turns": {
    pattern: /^make-room$/,
    count: 3,
    isLikely: (target) => target === control("rotate-cw"),
  },
};

async function night(scope) {
  const app = await openForFilming(scope);
  await newGame(app, "night", "mode-advanced");
  const found = {};
  for (const [name, motion] of Object.entries(IN_A_NIGHT)) found[name] = await inPlay(app, motion);
  return found;
}

async function walks(scope) {
  const app = await openForFilming(scope);
  await newGame(app, "panic");
  const isLikely = (target, _, seen) => target.includes("data-space") && !showsTip(seen);
  return { Walks: await inPlay(app, { pattern: /^stride$/, count: 10, isLikely }) };
}

async function missionScenes(scope) {
  const app = await openForFilming(scope);
  const found = [];
  for (let game = 0; game < 3; game += 1) {
    await app.tap("new-night");
    await app.look();
    found.push(...(await filmTap(app, /^playlet-/, control("start"))));
    await begin(app);
    await app.tap("menu", "home");
  }
  return { "Mission scenes": found };
}

async function myZoo(scope) {
  const app = await openForFilming(scope, {});
  await openZooWith(app, EVERYTHING);
  const inSight = () =>
    [...document.querySelectorAll(".sticker.earned:has(.alive)")].map((it) => it.dataset.do);
  const found = [];
  for (let ground = 0; ground < 3; ground += 1) {
    await app.look();
    const [resident] = await app.run(inSight);
    for (const name of [resident, "food-sausage", "ground-next"]) {
      found.push(...(await filmTap(app, /^(own-|scroll)/, control(name))));
    }
  }
  return { "My zoo": found };
}

/** Each resolves with the showings of its motions, by name. */
export const SITTINGS = [night, walks, missionScenes, myZoo];
