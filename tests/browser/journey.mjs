// What the tests and the walks of the journey share.
import { Player, begin } from "../app/player.mjs";

const CREATURES =
  `gnome jackalope griffin pegasus werewolf snowman dodo bat fairy ghost octopus troll
  sauropod alien genie t-rex wizard nessie hydra robot scarecrow yeti mummy sphinx`.split(/\s+/);

/** From the Restore of an empty home screen, in a browser: each face has won so many levels. */
export async function restoreStars(app, levels, faces = ["fox"]) {
  const missions = CREATURES.slice(0, levels);
  const own = { stars: Object.fromEntries(missions.map((it) => [it, 2])), animals: [], missions };
  const progress = Object.fromEntries(faces.map((face) => [face, own]));
  const backup = { format: "zoo-after-dark-backup", version: 1, progress, games: [] };
  const picker = app.page.waitForEvent("filechooser");
  await app.tap("restore");
  const buffer = Buffer.from(JSON.stringify(backup));
  await (await picker).setFiles({ name: "backup.txt", mimeType: "text/plain", buffer });
  await app.waitFor(".toast");
}

/** From a night's first turn to the result on which a friend offers help. */
export async function loseUntilHelped(app) {
  const player = new Player(app, { dawdles: true });
  let losses = 0;
  for (;;) {
    const { buttons } = await player.play();
    losses = buttons.includes("next-level") ? 0 : losses + 1;
    if (buttons.includes("with-more-time") || losses > 2) return losses;
    await player.playAgain();
  }
}

/** From a game that is being played to the first turn of another night. */
export async function switchTo(app, night, ...choices) {
  await app.tap("menu", "home", "campaign", night, ...choices, "start");
  await begin(app);
  await app.look();
}
