import { TABLET } from "../../app/screen.mjs";
import { fourPlayers, visitDialog } from "./steps.mjs";

const turnPages = (app, count) => app.tap(...Array(count).fill("page-next"));

export async function nightCompanion(app, visit) {
  const after = async (screen, ...taps) => {
    await app.tap(...taps);
    await app.look();
    await visit(screen);
  };
  await app.resize(TABLET);
  await app.tap("new-night", "seating-companion", "mode-pro", "keep-backpacks");
  await fourPlayers(app);
  await app.tap("start");
  await app.reach("briefing");
  await visit("set-up");
  await after("dial", "page-next", "page-next");
  await turnPages(app, 2);
  await after("mission", "page-next");
  await turnPages(app, 3);
  await after("bedtime", "page-next");
  await after("turn", "begin", "take-red", "take-blue", "gust-tile");
  await visitDialog(app, visit, "rules");
  await visitDialog(app, visit, "rule-toad");
  await after("turn-the-board", "done", "gust-blizzard", "done", "gust-tile", "done");
  await visitDialog(app, visit, "mend");
  await after("may-stop", "turned", "arrive", "done");
  await app.tap("stop", "confirm-stop");
  await app.reach("ending");
  await visit("prizes");
  await app.tap("home", "new-night", "mode-coop", "start", "begin", ...Array(7).fill("done"));
  await after("coop", "owl");
  await app.tap("menu", "home", "new-night", "mode-beginner", "keep-backpacks", "start", "begin");
  await after("last-round", "arrive", "done");
  await after("last-arrival", "mend", "place-1-plus", "place-2-plus", "place-3-plus");
}

export async function zooCompanion(app, visit) {
  const after = async (screen, ...taps) => {
    await app.tap(...taps);
    await app.look();
    await visit(screen);
  };
  await app.tap("new-panic", "seating-companion");
  await fourPlayers(app);
  await app.tap("start");
  await app.reach("briefing");
  await visit("set-up");
  await after("unrolled", "begin");
  await after("naming", "roll", "car", "done", "trophy");
  await after("driving", "name-zebra", "done", "done", "done");
  await visitDialog(app, visit, "rule-car");
  for (let left = 21; left > 5; left -= 4) await app.tap("trophy", "done", "done", "done", "done");
  await app.tap("mend", ...Array(13).fill("trophies-0-plus"), "ok");
  await after("finishing", "done", "trophy", "finish-2");
  await visitDialog(app, visit, "mend");
  for (let left = 3; left > 0; left -= 1) await app.tap("done", "trophy");
  await app.reach("ending");
  await visit("ending");
}
