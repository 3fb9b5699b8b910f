// Plays the guided games in the real app under Xvfb, and takes screenshots on the way.
// Usage: node tests/app/tour.mjs BINARY FOLDER
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Player, begin } from "./player.mjs";
import { RealApp } from "./real-app.mjs";
import { PHONE, TABLET } from "./screen.mjs";
import { withCleanUp } from "./wait.mjs";

const [binary, folder] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });

await withCleanUp(async (scope) => {
  const app = await RealApp.start(scope, { binary });
  const shoot = async (name) => {
    for (const size of [TABLET, PHONE]) {
      await app.resize(size);
      await sleep(600);
      await app.screenshot(join(folder, `${name}-${size.join("x")}.png`));
    }
  };
  await shoot("home");
  for (const title of ["night", "panic"]) {
    await app.tap(`new-${title}`, "learn");
    await begin(app);
    const player = new Player(app);
    await player.play((seen) => seen.tiles.some((tile) => tile.face) || seen.spaces.length > 0);
    await shoot(title);
    await player.play();
    await shoot(`${title}-ending`);
    console.log(await app.text("h1"));
    await app.tap("home");
    await app.reach("home");
  }
});
