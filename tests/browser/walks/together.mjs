import { Player, begin, newGame } from "../../app/player.mjs";
import { TABLET } from "../../app/screen.mjs";
import { Dawdler, playThrough, prompting, visitDialog } from "./steps.mjs";

export async function teamLesson(app, visit) {
  await app.tap("new-panic", "play-together");
  await visit("setup");
  await app.tap("learn");
  await begin(app);
  const player = new Player(app);
  await playThrough(player, { "pick-a-die": ".lit", visitors: ".visitors-road.shown" }, visit);
  await player.play();
  await visit("won");
}

export async function mornings(app, visit) {
  await app.tap("new-panic", "mornings");
  await app.waitFor(".morning-stop");
  await visit("path");
  await app.tap("morning-1");
  await visit("morning");
  await app.tap("start");
  await begin(app);
  const player = new Dawdler(app);
  await playThrough(player, { "nearly-there": `.panic:has(.near) ${prompting("bus")}` }, visit);
  await player.play();
  await visit("lost");
}

export async function twoKeepers(app, visit) {
  await newGame(app, "panic", "play-together", "zoo-full");
  await visitDialog(app, visit, "rules");
  const moments = { "second-keeper": ".zoo:has(.keeper.purple.active) .lit" };
  await playThrough(new Player(app), moments, visit);
}

export async function teamTable(app, visit) {
  await app.resize(TABLET);
  await newGame(app, "panic", "play-together", "zoo-full", "add-player");
  const moments = { move: ".panic:has([data-seat='1'].active) .lit" };
  await playThrough(new Player(app), moments, visit);
}
