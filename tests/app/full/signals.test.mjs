// The race behind "getauxval () failed", made all but certain: see tests/app/slow_getauxval.rs.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Player, newGame, showsTip } from "../player.mjs";
import { RealApp } from "../real-app.mjs";

const LIBRARY = join(import.meta.dirname, "../../../target/debug/examples/libslow_getauxval.so");

test("the web process outlives wake locks that are taken while the games are first played", async (t) => {
  assert.ok(existsSync(LIBRARY));
  const app = await RealApp.start(t, { env: { LD_PRELOAD: LIBRARY } });
  // Each of these makes GLib run its check, as the start of a game or of its sound does.
  await app.run(() => {
    const keepAsking = () => setInterval(() => navigator.wakeLock.request("screen"), 50);
    // WebKit grants none before the first tap.
    addEventListener("click", keepAsking, { once: true, capture: true });
  });
  for (const title of ["night", "panic"]) {
    await newGame(app, title);
    let taps = 0;
    await new Player(app).play((seen) => (taps += 1) > 20 && !showsTip(seen));
    await app.tap("menu", "home");
    await app.reach("home");
  }
  assert.doesNotMatch(app.session.stderr, /getauxval/);
});
