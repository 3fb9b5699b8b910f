// What the tests of a child's own zoo share.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { until } from "../app/wait.mjs";

const NAMES = readFileSync(join(import.meta.dirname, "../../static/locales/en/names.ftl"), "utf8");
const named = (family) => NAMES.match(new RegExp(`(?<=^${family}-)\\S+`, "gm"));

export const EVERYTHING = { animals: named("animal"), missions: named("creature") };

/** From the Restore of an empty home screen, in a browser, to the zoo of a fox with these stickers. */
export async function openZooWith(app, { animals = [], missions = [] }) {
  const progress = { fox: { stars: {}, animals, missions } };
  const backup = { format: "zoo-after-dark-backup", version: 1, progress, games: [] };
  const picker = app.page.waitForEvent("filechooser");
  await app.tap("restore");
  const buffer = Buffer.from(JSON.stringify(backup));
  await (await picker).setFiles({ name: "backup.txt", mimeType: "text/plain", buffer });
  await app.waitFor(".toast");
  await app.tap("album");
  await app.waitFor(".sticker.earned");
}

/** Each resident's spot, by its sticker. */
export const residents = (app) =>
  app.run(() =>
    Object.fromEntries(
      [...document.querySelectorAll(".sticker.earned")].map(({ dataset }) => [
        dataset.do.replace("sticker-", ""),
        Number(dataset.spot),
      ]),
    ),
  );

/** Waits until this ground fills the screen. */
export function reachGround(app, ground) {
  const left = (it) => document.querySelector(`[data-ground=${it}]`).getBoundingClientRect().left;
  return until(async () => Math.abs(await app.run(left, ground)) < 1, ground);
}

/** Taps the arrow until this ground is on screen. */
export async function walkTo(app, ground) {
  const ahead = () => document.querySelector("[data-do=ground-next]").dataset.way;
  for (let reached; reached !== ground;) {
    reached = await app.run(ahead);
    await app.tap("ground-next");
    await reachGround(app, reached);
    await until(async () => (await app.run(ahead)) !== reached, "the next arrow");
  }
}
