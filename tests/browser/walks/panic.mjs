import { join } from "node:path";
import { Player, begin } from "../../app/player.mjs";
import { TABLET } from "../../app/screen.mjs";
import { fourPlayers, playThrough, prompting, tipOn, visitDialog } from "./steps.mjs";

const skipTheEscape = (app) => app.run(() => document.querySelector(".escape .playlet")?.click());

export async function zooLesson(app, visit) {
  await app.tap("new-panic", "learn");
  await begin(app);
  await app.look();
  await skipTheEscape(app);
  await visit("roll");
  await playThrough(new Player(app), { move: ".lit", drive: ".lit.brings-home" }, visit);
}

export async function zoo(app, visit) {
  await app.tap("new-panic", "quick");
  await fourPlayers(app);
  await app.tap("start");
  await begin(app);
  await app.look();
  await app.waitFor(".escape svg");
  await visit("escape");
  await skipTheEscape(app);
  await visit("roll");
  await app.click(".zoo");
  await visit("roll-first");
  for (const opener of ["players", "rules"]) await visitDialog(app, visit, opener);
  const player = new Player(app);
  const moments = {
    "pass-it-on": ".handed-over",
    "undo-for-another": ".undo .whose",
    "pen-in-reach": ".lit.opens",
    "card-turned": ".found",
    "car-tip": tipOn("car"),
    "home-in-reach": ".lit.brings-home",
    delivery: ".pen.celebrating",
    driving: ".rolled .double",
    parking: ".lit.parks",
    "stopped-short": prompting("keeper-hat"),
  };
  await playThrough(player, moments, visit);
  await player.play();
  await visit("ending");
  await app.tap("replay", "step-forward", "step-forward");
  await app.look();
  await visit("replay");
  await app.tap("leave-replay", "home", "album", "face-fox");
  await app.waitFor(".sticker.earned");
  await visit("album");
}

export async function zooTable(app, visit) {
  await app.resize(TABLET);
  await app.tap("new-panic");
  await fourPlayers(app);
  await app.tap("start");
  await begin(app);
  const player = new Player(app);
  const moments = {
    roll: "[data-seat='1'] .roll.next",
    undo: ".who .undo",
    "card-turned": ".found",
    "car-tip": tipOn("car"),
    driving: "[data-seat='2'] .rolled .double",
  };
  await playThrough(player, moments, visit);
  await player.play();
  await visit("ending");
}

export async function smallZoo(app, visit) {
  await app.tap("new-panic", "zoo-small", "seating-table", "start");
  await begin(app);
  await playThrough(new Player(app), { move: ".lit.brings-home" }, visit);
}

export async function importedZoo(app, visit) {
  const scenario = join(import.meta.dirname, "../../scenarios/panic-blocked-next-door-stays.json");
  const picker = app.page.waitForEvent("filechooser");
  await app.tap("shelf", "shelf-tools", "import-file");
  await (await picker).setFiles(scenario);
  await app.waitFor(".saved-game");
  await app.tap("open-game");
  await begin(app);
  await app.look();
  await visit("may-stay");
  await app.watchFor({ blocked: prompting("keeper-hat") }, visit);
  await app.tap("stay");
  await app.look();
}
