import { Player, begin, offers } from "../../app/player.mjs";
import { TABLET, control } from "../../app/screen.mjs";
import { loseUntilHelped, restoreStars, switchTo } from "../journey.mjs";
import { fillWithHearts, fourPlayers, playThrough, tipOn, visitDialog } from "./steps.mjs";

const friends = ["owl", "dragon", "toad"];

async function holdTheOwl(app, visit) {
  await new Player(app, { friends: ["owl"], dawdles: true }).play(offers("peek"));
  await visit("owl-look-away");
  await app.tap("done");
  await app.look();
  await visit("owl-unused");
  await app.page.press(control("peek"), "Enter");
  await app.waitFor(".peeked, .cupped");
  await visit("owl-secret");
}

export async function lesson(app, visit) {
  await app.tap("new-night", "learn");
  await begin(app);
  await app.look();
  await visit("first-flip");
  await visitDialog(app, visit, "skip-lesson");
  const player = new Player(app);
  const moments = {
    step: ".walker.stepping",
    "treasure-tip": tipOn("backpack"),
    done: ".done.next",
    "computer-player": ".panel.active[data-seat='1'] .prompt-picture .avatar",
    arrival: ".guest:not(.blowing)",
  };
  await playThrough(player, moments, visit);
  await player.play();
  await visit("ending");
}

export async function race(app, visit) {
  await app.tap("new-night", "mode-advanced");
  await fourPlayers(app, "length-long");
  await app.tap("start");
  await app.reach("briefing");
  await visit("missions");
  await begin(app);
  await app.look();
  await visit("first-flip");
  await app.tap("toad");
  await visit("treasure-missing");
  for (const opener of ["menu", "players", "rules"]) await visitDialog(app, visit, opener);

  const player = new Player(app, { friends, dawdles: true });
  const moments = {
    "second-flip": ".flipping-up ~ .tile.next",
    "two-tiles": ".done.next",
    "pass-it-on": ".handed-over",
    "storm-tip": tipOn("storm"),
    "roc-tip": ".tip [src$='roc.svg']",
    "friend-tip": tipOn("toad"),
    "roc-flies": ".tile.flying",
    "choose-tiles": ".tile.picked",
    "friend-comes": ".guest [src$='owl.svg']",
    "owl-at-work": ".at-work[data-friend=owl]",
    "storm-blows": ".guest.blowing",
    "dragon-asks": control("storm-up"),
    "which-way": control("rotate-cw"),
  };
  await playThrough(player, moments, visit);
  await holdTheOwl(app, visit);
  await player.play((seen) => seen.buttons.includes("watch"));
  await app.watchFor({ "missed-turns": ".in-film .prompt-picture > .tile-picture" }, visit);
  await app.tap("watch");

  Object.assign(player, { dawdles: false, friends: [] });
  await player.play((seen) => seen.buttons.includes("stop") || seen.screen === "ending");
  if ((await app.look()).screen !== "ending") {
    await visit("may-stop");
    await visitDialog(app, visit, "stop");
  }
  await player.play();
  await visit("prizes");
  for (const drink of ["fizz", "fur"]) {
    await app.tap(`drink-${drink}`);
    await app.waitFor(`[data-playlet=drunk-${drink}] svg`);
    await visit(drink);
  }
  await app.tap("replay", "step-forward", "step-forward");
  await app.look();
  await visit("replay");
}

export async function smallBackpack(app, visit) {
  await app.tap("new-night", "house-rules", "my-box", "backpack-minus", "ok", "start");
  await begin(app);
  const moments = { "pick-treasure": ".tile.offering.next", "dragon-swaps": ".sliding ~ .sliding" };
  await playThrough(new Player(app, { friends }), moments, visit);
}

export async function fourHearts(app, visit) {
  await fillWithHearts(app);
  await visit("warning");
  await app.tap("take-anyway");
  await app.look();
  await visit("locked-out");
}

export async function table(app, visit) {
  await app.resize(TABLET);
  await app.tap("new-night", "mode-pro");
  await fourPlayers(app, "length-long");
  await app.tap("start");
  await app.reach("briefing");
  await visit("missions");
  await begin(app);
  const player = new Player(app, { dawdles: true });
  const moments = {
    "beast-tip": tipOn("beast"),
    "first-seat": "[data-seat='0'] .done.next",
    "third-seat": "[data-seat='2'] .done.next",
    "which-way": control("rotate-cw"),
  };
  await playThrough(player, moments, visit);
  await app.tap("menu");
  await visit("menu");
  await visitDialog(app, visit, "sides");
  await holdTheOwl(app, visit);
  await new Player(app).play();
  await visit("prizes");
}

export async function tableLesson(app, visit) {
  await app.resize(TABLET);
  await app.tap("new-night", "learn");
  await begin(app);
  await app.look();
  await visit("first-flip");
  const moments = {
    "computer-player": ".panel.active[data-seat='1'] .prompt-picture > .tile-picture",
  };
  await playThrough(new Player(app), moments, visit);
}

export async function coop(app, visit) {
  await app.tap("new-night", "mode-coop", "seating-table", "start");
  await app.reach("briefing");
  await visit("mission");
  await begin(app);
  const player = new Player(app, { dawdles: true });
  await playThrough(player, { "sunrise-tip": tipOn("sun") }, visit);
  await player.play(async () => Number(await app.text(".sunrise-track strong")) <= 4);
  await visit("near-dawn");
  await player.play();
  await visit("sunrise");
}

export async function campaign(app, visit) {
  await app.tap("campaign");
  await app.waitFor(".trail");
  await visit("map");
  await app.tap("first-night-1", "aid-hints");
  await visit("night");
  await app.tap("start");
  await app.reach("briefing");
  await visit("briefing");
  await begin(app);
  const player = new Player(app, { friends });
  await playThrough(
    player,
    { firefly: ".firefly", alone: ".done.next", stars: ".tale .stars" },
    visit,
  );
  await app.tap("home", "campaign");
  await app.waitFor(".trail");
  await visit("map-after-a-win");
}

export async function twists(app, visit) {
  await restoreStars(app, 24);
  await app.tap("campaign", "night-19", "aid-peek", "sunrise-later");
  await visit("night");
  await app.tap("start");
  await app.reach("briefing");
  await visit("briefing");
  await begin(app);
  await app.look();
  await visit("two-maps-on-ice");
  await visitDialog(app, visit, "rules");
  await switchTo(app, "night-18");
  const wandering = { "fog-and-wanderer": ".at-work .tile-picture" };
  await playThrough(new Player(app), wandering, visit);
  await app.resize(TABLET);
  await switchTo(app, "night-20", "add-player", "seating-table");
  await playThrough(new Player(app), { "frost-on-the-table": ".frost" }, visit);
}

export async function helpAndVisitor(app, visit) {
  await restoreStars(app, 16);
  await visitDialog(app, visit, "visitor");
  await app.tap("campaign", "next-level");
  await begin(app);
  await loseUntilHelped(app);
  await visit("offer");
}
