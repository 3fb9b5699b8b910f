import { TABLET } from "../../app/screen.mjs";
import { fourPlayers, visitDialog } from "./steps.mjs";

export async function nightCompanion(app, visit) {
  await app.resize(TABLET);
  await app.tap("new-night", "seating-companion", "mode-pro", "keep-backpacks");
  await fourPlayers(app);
  await app.tap("start");
  await app.reach("briefing");
  await visit("set-up");
  await app.tap("begin", "take-red", "take-blue", "gust-tile");
  await app.look();
  await visit("turn");
  await visitDialog(app, visit, "rules");
  await app.tap("done", "gust-blizzard", "done", "gust-tile", "done");
  await app.look();
  await visit("turn-the-board");
  await app.tap("turned", "arrive", "done");
  await app.look();
  await visit("may-stop");
  await app.tap("stop", "confirm-stop");
  await app.reach("ending");
  await visit("prizes");
  await app.tap("home", "new-night", "mode-coop", "start", "begin");
  await app.reach("night-companion");
  await visit("coop");
}

export async function zooCompanion(app, visit) {
  await app.tap("new-panic", "seating-companion");
  await fourPlayers(app);
  await app.tap("start");
  await app.reach("briefing");
  await visit("set-up");
  await app.tap("begin", "roll", "car", "done", "trophy", "done", "done", "done");
  await app.look();
  await visit("driving");
  for (let left = 21; left > 0; left -= 1) await app.tap("done", "trophy");
  await app.reach("ending");
  await visit("ending");
}
