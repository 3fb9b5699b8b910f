// Night at the Zoo in the real binary, by tapping what is on screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Player, newGame, offers, resume } from "../player.mjs";
import { RealApp } from "../real-app.mjs";
import { control } from "../screen.mjs";

const friends = ["owl", "dragon", "toad"];

for (const mode of ["beginner", "advanced", "pro"]) {
  test(`in ${mode}, a race is played on until every pawn is in`, async (t) => {
    const app = await RealApp.start(t);
    await newGame(app, "night", `mode-${mode}`, "add-player");
    await new Player(app, { friends, playsOn: true }).play();
    const [{ record, shelf }] = app.savedGames();
    assert.deepEqual([record.mode, record.seats, shelf.finished], [mode, 3, true]);
    assert.equal(await app.count(".story-card .medal"), 3);
  });
}

test("co-op alone has no hand-over, and is lost after 15 turns", async (t) => {
  const app = await RealApp.start(t);
  await newGame(app, "night", "mode-coop", "player-1", "remove-player");
  await new Player(app, { dawdles: true }).play(async (seen) => {
    assert.equal(await app.count(`.handed-over, ${control("watch")}`), 0);
    return seen.screen === "ending";
  });
  const { actions } = app.savedGames()[0].record;
  assert.equal(actions.filter((action) => action === "end").length, 15);
  assert.equal(await app.text("h1"), "Good morning, sunshine!");
});

test("co-op is won with a computer player, who carries on after a kill", async (t) => {
  const app = await RealApp.start(t);
  await newGame(app, "night", "mode-coop", "length-short", "player-1", "bot-hard", "ok");
  const player = new Player(app, { friends });
  await player.play(offers("done"));
  await app.setTempo(100);
  await app.click(control("done"));
  await app.waitFor("main[data-busy=true] .flipping-down");
  await app.restart();
  await resume(app);
  await player.play();
  for (let tries = 0; tries < 10 && (await app.text("h1")) !== "You made it!"; tries += 1) {
    await player.playAgain();
    await player.play();
  }
  assert.equal(await app.text("h1"), "You made it!");
});

test("neither a reload nor a kill shows the Owl's tiles, and the player may look again", async (t) => {
  const app = await RealApp.start(t);
  await app.tap("settings", "tap-to-peek", "close");
  await newGame(app, "night");
  await new Player(app, { friends: ["owl"], dawdles: true }).play(offers("peek"));
  const faces = () => app.count(".tile [data-tile]");
  const kill = () => app.restart().then(() => resume(app));
  for (const upset of [() => app.reload(), kill]) {
    await app.tap("peek");
    await app.waitFor(".peeked");
    assert.equal(await faces(), 4);
    await upset();
    await app.waitFor(control("peek"));
    assert.equal(await faces(), 2);
  }
});

test("a face-down tile is the same in the page, whatever it hides", async (t) => {
  const app = await RealApp.start(t);
  await newGame(app, "night");
  await app.look();
  const tiles = await app.run(() =>
    [...document.querySelectorAll(".tile")].map((it) => it.outerHTML),
  );
  assert.equal(tiles.length, 16);
  assert.equal(new Set(tiles.map((html) => html.replace(/\d+/g, ""))).size, 1);
});

test("the webview may use neither the store nor any other plugin", async (t) => {
  const app = await RealApp.start(t);
  for (const command of ["plugin:store|load", "plugin:event|listen", "plugin:window|close"]) {
    const refusal = await app.run(
      (command) => window.__TAURI_INTERNALS__.invoke(command, { path: "a.json" }).catch(String),
      command,
    );
    assert.match(refusal, /not allowed/);
  }
});
