// Motion, colour, sound, speech and language, and what the app does when nobody is looking.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";
import { message } from "../app/messages.mjs";
import { Player, newGame, offers, resume, showsTip } from "../app/player.mjs";
import { control, tile } from "../app/screen.mjs";
import { until } from "../app/wait.mjs";
import { BrowserApp, launchChromium } from "./browser-app.mjs";
import { difference } from "./difference.mjs";
import { playThrough } from "./walks/steps.mjs";

const browser = await launchChromium();
after(() => browser.close());

const start = (t, options) => BrowserApp.start(t, browser, options);
const running = (app) =>
  app.run(() => document.getAnimations().filter((it) => it.playState === "running").length);

test("only transforms and opacity are animated, and nothing for ever", async (t) => {
  const app = await start(t);
  const { animated, endless } = await app.run(() => {
    const flat = (rules) => [...rules].flatMap((rule) => [rule, ...flat(rule.cssRules ?? [])]);
    const rules = [...document.styleSheets].flatMap((sheet) => flat(sheet.cssRules));
    const frames = rules.filter((rule) => rule.keyText).flatMap((rule) => [...rule.style]);
    const transitions = rules.flatMap((rule) => rule.style?.transition.match(/^\S+/) ?? []);
    const endless = rules.filter((rule) => /infinite/.test(rule.cssText));
    return { animated: [...new Set([...frames, ...transitions])], endless: endless.length };
  });
  assert.deepEqual([animated.sort(), endless], [["none", "opacity", "transform"], 0]);
});

test("with reduced motion nothing moves, and highlights show a swap and a turn", async (t) => {
  const app = await start(t, { reducedMotion: "reduce", tempo: 0.01 });
  await newGame(app, "night", "mode-advanced");
  const moments = { swap: ".tile.flying", turn: ".turning" };
  await playThrough(new Player(app, { dawdles: true }), moments, async (moment) => {
    assert.equal(await app.run(() => document.getAnimations().length), 0);
    if (moment === "turn") return assert.ok(await app.page.locator(".spin-sign").isVisible());
    const outlines = await app.run(() =>
      [...document.querySelectorAll(".tile-body")].map((it) => getComputedStyle(it).outlineStyle),
    );
    assert.deepEqual(outlines.filter((style) => style !== "none").sort(), ["dashed", "solid"]);
  });
});

for (const type of ["protanopia", "deuteranopia", "tritanopia"]) {
  test(`with ${type}, any two treasures and any two pawns differ`, async (t) => {
    const app = await start(t);
    await app.devTools.send("Emulation.setEmulatedVisionDeficiency", { type });
    const compare = async (selector, count) => {
      await app.resize(app.size);
      const pictures = [];
      for (const picture of await app.page.locator(selector).all()) {
        await picture.scrollIntoViewIfNeeded();
        const { x, y, width } = await picture.boundingBox();
        const side = Math.floor(width);
        const clip = { x: Math.round(x), y: Math.round(y), width: side, height: side };
        pictures.push(PNG.sync.read(await app.page.screenshot({ clip })).data);
      }
      assert.equal(pictures.length, count);
      for (const [index, a] of pictures.entries()) {
        for (const b of pictures.slice(0, index)) assert.ok(difference(a, b) > 0.2, selector);
      }
    };
    await app.tap("new-night", "player-0");
    await compare("[data-do^=hue-] .pawn", 4);
    await app.tap("ok", "seating-companion", "keep-backpacks", "start", "begin");
    await app.reach("night-companion");
    await compare("[data-do^=take-] .gem", 3);
  });
}

test("in the background nothing moves, runs or speaks, and play goes on afterwards", async (t) => {
  const app = await start(t);
  await newGame(app, "night", "player-1", "bot-easy", "ok");
  await new Player(app).play(offers("done"));
  await app.setTempo(0.5);
  await app.tap("done");
  await app.waitFor(".panel.active[data-seat='1']");
  await app.setHidden(true);
  await sleep(2000);

  await app.devTools.send("Performance.enable");
  const work = async () => {
    const { metrics } = await app.devTools.send("Performance.getMetrics");
    return metrics.filter(({ name }) => /^(ScriptDuration|RecalcStyleCount)$/.test(name));
  };
  const before = await work();
  await sleep(1500);
  assert.deepEqual(await work(), before);
  assert.equal(await running(app), 0);
  assert.equal((await app.sent("keep_awake")).at(-1).on, false);

  await app.setTempo(0);
  await app.setHidden(false);
  await new Player(app).play((seen) => seen.seat === "0");
  assert.ok((await app.sent("play_bot")).length >= 3);
});

test("the screen is kept awake during a game, and only then", async (t) => {
  const app = await start(t);
  const isAwake = async () => (await app.sent("keep_awake")).at(-1)?.on ?? false;
  assert.equal(await isAwake(), false);
  await newGame(app, "night", "mode-coop");
  await until(isAwake, "the screen to be kept on");
  await new Player(app).play();
  await until(async () => !(await isAwake()), "the screen to be let go");
});

test("the narrator names the player and each flip, until it is muted with one tap", async (t) => {
  const app = await start(t);
  await newGame(app, "night");
  await app.look();
  assert.match((await app.spoken()).at(-1), /^Fox, flip a tile!\nFind the /);
  await app.click(tile(5));
  await app.look();
  const [, face] = (await app.page.getAttribute(tile(5), "aria-label")).split(": ");
  const [named, next] = (await app.spoken()).slice(-2);
  assert.deepEqual([named.includes(face), next], [true, "Now flip one more."]);
  assert.equal((await app.sent("vibrate")).length, 1);

  await app.tap("menu", "settings", "haptics", "close", "mute");
  const spoken = await app.spoken();
  await new Player(app).play((seen) => seen.seat === "1");
  assert.deepEqual(await app.spoken(), spoken);
  assert.equal((await app.sent("vibrate")).length, 1);
});

/** Runs in the page: notes the rendered sounds that are started, and listens to the music. */
function watchAudio() {
  const { connect, start } = AudioBufferSourceNode.prototype;
  const loops = new Set();
  let level, meter;
  window.clipSeconds = [];
  // The wind of a tune loops too, but it is short.
  const isMusic = (source) => source.loop && source.buffer.duration > 10;
  AudioBufferSourceNode.prototype.connect = function (target) {
    if (isMusic(this) && target !== level) {
      level = target;
      meter = level.connect(new AnalyserNode(this.context, { fftSize: 32768 }));
    }
    return connect.call(this, target);
  };
  AudioBufferSourceNode.prototype.start = function (...when) {
    if (!this.loop) window.clipSeconds.push(this.buffer.duration);
    if (isMusic(this)) loops.add(this);
    this.addEventListener("ended", () => loops.delete(this));
    start.apply(this, when);
  };
  window.music = () => {
    const samples = new Float32Array(32768);
    meter?.getFloatTimeDomainData(samples);
    const [peak, gain, state] = [Math.max(...samples), level?.gain.value, level?.context.state];
    return { loops: loops.size, peak, gain, state };
  };
  const { setTimeout } = window;
  window.setTimeout = (callback, millis) =>
    setTimeout(callback, millis === 120_000 ? (window.twoMinutes ?? millis) : millis);
}

const startListening = (t) => start(t, { prepare: (page) => page.addInitScript(watchAudio) });
const music = (app) => app.run(() => window.music());
const untilMusic = (app, holds, what) => until(async () => holds(await music(app)), what);
const musicPlays = (app) =>
  untilMusic(app, (it) => it.loops === 2 && it.state === "running" && it.peak > 0.005, "music");
const musicEnds = (app) => untilMusic(app, (it) => it.loops === 0, "the music to end");
const audioRests = (app) => untilMusic(app, (it) => it.state === "suspended", "the audio to rest");

test("the music has its own switch, which is kept, and the mute button silences it", async (t) => {
  const app = await startListening(t);
  const areOn = () =>
    Promise.all(["sound", "music"].map((it) => app.page.getAttribute(control(it), "aria-checked")));
  await newGame(app, "panic");
  await musicPlays(app);
  await app.tap("mute");
  await musicEnds(app);
  await app.tap("menu", "settings", "music");
  await musicPlays(app);
  assert.deepEqual(await areOn(), ["false", "true"]);

  await app.tap("sound", "music");
  await musicEnds(app);
  await app.tap("close", "menu", "home");
  await app.reach("home");
  await app.reload();
  await resume(app);
  await app.tap("menu", "settings");
  await app.waitFor(control("music"));
  assert.deepEqual(await areOn(), ["true", "false"]);
  assert.equal((await music(app)).loops, 0);
});

test("the music ducks while the narrator speaks", async (t) => {
  const app = await startListening(t);
  await newGame(app, "night");
  await musicPlays(app);
  await untilMusic(app, (it) => it.gain > 0.9, "the full level");
  await app.click(tile(5));
  await untilMusic(app, (it) => it.gain < 0.35 && it.loops === 2, "the music to duck");
  await untilMusic(app, (it) => it.gain > 0.9, "the music to come back");
});

test("the music stops in the background, after two idle minutes and outside a game", async (t) => {
  const app = await startListening(t);
  await newGame(app, "night");
  await musicPlays(app);
  await app.setHidden(true);
  await audioRests(app);
  await app.setHidden(false);
  await musicPlays(app);

  await app.run(() => (window.twoMinutes = 500));
  await app.page.keyboard.press("Shift");
  await musicEnds(app);
  await audioRests(app);
  await app.run(() => delete window.twoMinutes);
  await app.page.keyboard.press("Shift");
  await musicPlays(app);

  await app.tap("menu", "home");
  await musicEnds(app);
  assert.deepEqual(await app.run(() => window.problems), []);
});

for (const [title, what, least, most] of [
  ["night", "snow crunches", 0.3, 0.85],
  ["panic", "an animal calls", 0.8, 1.5],
]) {
  test(`${what} in the course of a game`, async (t) => {
    const app = await startListening(t);
    const heard = () => app.run(() => window.clipSeconds);
    await newGame(app, title);
    await new Player(app).play(async () => (await heard()).length > 0);
    const [seconds] = await heard();
    assert.ok(seconds >= least && seconds <= most, `${seconds} s`);
  });
}

test("the device's language is the default, and a change takes effect in mid-turn", async (t) => {
  const app = await start(t, { locale: "hu-HU" });
  await newGame(app, "night");
  await app.look();
  await app.click(tile(5));
  assert.equal((await app.look()).prompt, message("hu", "flip-second"));
  await app.tap("menu", "settings", "language-es");
  await app.waitFor("html[lang=es]");
  assert.equal(await app.text(".prompt-words"), message("es", "flip-second"));
  const label = message("es", "cell-hidden", { row: 1, column: 1 });
  assert.equal(await app.page.getAttribute(tile(0), "aria-label"), label);
  await app.waitFor(".no-voice");
  const advice = [".no-voice", "get-a-voice"].map((id) => message("es", id)).join(" ");
  assert.equal(await app.text(".no-voice"), advice);

  await app.tap("language-device");
  await app.waitFor("html[lang=hu]");
  await app.run(() => {
    Object.defineProperty(navigator, "languages", { value: ["fi", "en-GB"] });
    dispatchEvent(new Event("languagechange"));
  });
  await app.waitFor("html[lang=en]");
});

test("each tip is shown once to each child, also after a reload", async (t) => {
  const app = await start(t, { inTauri: true });
  await newGame(app, "night", "mode-pro");
  const tips = [];
  const player = new Player(app, { dawdles: true });
  for (const enough of [3, 7]) {
    await player.play(async (seen) => {
      if (showsTip(seen)) tips.push(`${seen.seat} ${await app.text(".tip p")}`);
      return tips.length >= enough;
    });
    await app.reload();
    await app.waitFor(".tile");
  }
  assert.equal(new Set(tips).size, 7);
});

test("a name with markup and emoji stays text", async (t) => {
  const app = await start(t);
  const name = "<b>Zoé</b>🦊{$x}";
  await app.tap("new-night", "player-0");
  await app.page.fill(control("player-name"), name);
  await app.tap("ok", "start", "begin");
  await app.reach("night");
  assert.equal(await app.text(".prompt-words"), `${name}, flip a tile!`);
  assert.equal((await app.savedGames())[0].players[0].name, name);
});
