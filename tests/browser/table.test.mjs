// The tablet on the table is a real table.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Player, newGame, offers } from "../app/player.mjs";
import { PHONE, TABLET, control } from "../app/screen.mjs";
import { BrowserApp, launchChromium } from "./browser-app.mjs";

const browser = await launchChromium();
after(() => browser.close());

const start = (t, options) => BrowserApp.start(t, browser, { size: TABLET, ...options });

/** Runs in the page: the edge of the screen that the panel round `selector` faces. */
function edgeOf(selector) {
  const { a, b } = new DOMMatrix(
    getComputedStyle(document.querySelector(selector).closest(".slot")).transform,
  );
  return ["bottom", "left", "top", "right"].at(Math.round(Math.atan2(b, a) / (Math.PI / 2)));
}

async function edgesInTurn(app, count) {
  const edges = [];
  while (edges.length < count) {
    await app.look();
    edges.push(await app.run(edgeOf, ".panel.active"));
    await app.tap("done");
  }
  return edges.join(" ");
}

for (const [choices, edges] of [
  [["add-player"], "bottom left top"],
  [["add-player", "add-player", "first-2"], "top right bottom left"],
  [["add-player", "player-1", "side-short-far", "ok"], "bottom top right"],
]) {
  test(`turns go ${edges}, as the set-up has shown`, async (t) => {
    const app = await start(t);
    await app.tap("new-night", "seating-companion", ...choices);
    await app.look();
    const shown = await app.run(() =>
      [...document.querySelectorAll("[data-turn]")]
        .sort((a, b) => a.dataset.turn - b.dataset.turn)
        .map((it) => it.closest("[data-edge]").dataset.edge),
    );
    assert.equal(shown.join(" "), edges);
    await app.tap("start", "begin");
    assert.equal(await edgesInTurn(app, shown.length), edges);
  });
}

/** Runs in the page: where things lie on a device that has been turned anticlockwise by `angle`. */
function spotsOnTheDevice(selector, angle) {
  return [...document.querySelectorAll(selector)].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const fromMiddle = [x + (width - innerWidth) / 2, y + (height - innerHeight) / 2];
    const spot = new DOMMatrix().rotate(angle).transformPoint(new DOMPoint(...fromMiddle));
    return [spot.x, spot.y];
  });
}

async function turn(app, upright, angle) {
  const [width, height] = angle % 180 ? upright.toReversed() : upright;
  const type = ["portraitPrimary", "landscapePrimary", "portraitSecondary", "landscapeSecondary"][
    angle / 90
  ];
  const metrics = {
    width,
    height,
    deviceScaleFactor: 1,
    mobile: true,
    screenOrientation: { type, angle },
  };
  await app.devTools.send("Emulation.setDeviceMetricsOverride", metrics);
  await app.run(() => new Promise((done) => setTimeout(done, 300)));
  await app.look();
}

const farthest = (a, b) => Math.max(...a.flat().map((at, index) => Math.abs(at - b.flat()[index])));

for (const [title, pieces] of [
  ["night", ".tile"],
  ["panic", ".pen"],
]) {
  test(`nothing in ${title} moves against the tablet's edges, whichever way it is turned`, async (t) => {
    const size = TABLET.toReversed();
    const app = await start(t, { size, isMobile: true });
    await newGame(app, title, "add-player");
    const spots = (angle) => app.run(spotsOnTheDevice, `${pieces}, .panel, .bar button`, angle);
    await turn(app, size, 0);
    const first = await spots(0);
    for (const angle of [90, 270, 180]) {
      await turn(app, size, angle);
      assert.ok(farthest(await spots(angle), first) < 2, `at ${angle}°`);
    }
  });

  test(`on a phone on the table, the board of ${title} keeps its way round`, async (t) => {
    const app = await start(t, { size: PHONE, isMobile: true });
    await newGame(app, title, "seating-table");
    const heading = async (angle) => {
      await turn(app, PHONE, angle);
      const [from, ...rest] = await app.run(spotsOnTheDevice, pieces, angle);
      return rest.map((to) => to.map((at, axis) => Math.sign(Math.round(at - from[axis])) || 0));
    };
    const first = await heading(0);
    for (const angle of [90, 180, 270])
      assert.deepEqual(await heading(angle), first, `at ${angle}°`);
  });
}

test("a player changes sides in mid-turn, and the board lies as it did, also after a reload", async (t) => {
  const app = await start(t);
  await newGame(app, "night");
  await new Player(app).play(offers("done"));
  // The board makes room for the panel, so tiles are placed against the first.
  const tiles = async () => {
    const spots = await app.look().then(() => app.run(spotsOnTheDevice, ".tile", 0));
    const pitch = Math.hypot(...spots[1].map((it, axis) => it - spots[0][axis]));
    return spots
      .map((spot) => spot.map((it, axis) => Math.round((it - spots[0][axis]) / pitch)))
      .join(" ");
  };
  const before = await tiles();
  await app.tap("menu", "sides", "mover-0", "side-short-far", "ok");
  for (const again of [false, true]) {
    if (again) await app.reload().then(() => app.waitFor("main"));
    if ((await app.look()).screen === "home") await app.tap("continue");
    await app.waitFor(".tile");
    assert.deepEqual(await tiles(), before);
    assert.equal(await app.run(edgeOf, ".panel.active"), "right");
  }
});

test("Undo is at the edge of whoever moved, and a replay's buttons stay at one", async (t) => {
  const app = await start(t);
  await newGame(app, "panic", "zoo-small");
  const player = new Player(app);
  await player.play((seen) => offers("undo")(seen) && offers("roll")(seen) && seen.seat === "1");
  assert.equal(await app.run(edgeOf, control("undo")), "bottom");
  await app.tap("undo");
  assert.equal((await app.look()).seat, "0");

  await player.play();
  await app.tap("replay");
  const edges = new Set();
  for (let step = 0; step < 8; step += 1) {
    await app.tap("step-forward");
    await app.look();
    edges.add(await app.run(edgeOf, control("step-forward")));
  }
  assert.equal(edges.size, 1);
});
