// The worker tells the page the same of two games that differ only face down, whatever friend,
// twist or help is met. tests/backend/secrets does this for the Tauri app.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { launchChromium } from "../browser/browser-app.mjs";
import { indexedDb, plan } from "./backends.mjs";

const JOURNEY_NIGHT = "../fixtures/v2-journey/games/c7617f59ee5646ce.json";
const ASKING = ["on_table", "family", "table_details", "missed_turns", "replay_action"];

// What must be reached, as it stands in a reply.
const OWL_AND_TOAD = ['"owl-looked"', '"paid":"toad"'];
const FRIENDS = [...OWL_AND_TOAD, '"dragon-blew":"up"', '"dragon-blew":"down"'];
const TWISTS = ['"fog-drifted"', '"errand-stepped"', '"skated"', '"wandered"', '"froze"'];
const HELP = ['"peeked"', '"hint":{"step"', '"hint":{"unseen"'];

const browser = await launchChromium();
after(() => browser.close());

const dealt = (mode) => async (backend) => {
  const { sitting } = await backend.call("new_game", { plan: plan("night", { mode }) });
  return JSON.parse((await backend.files())[`games/${sitting.id}.json`]);
};

function withEveryTwist() {
  const save = JSON.parse(readFileSync(join(import.meta.dirname, JOURNEY_NIGHT), "utf8"));
  const twists = ["fog", "errand", "ice", "wanderer", "frost"];
  Object.assign(save.record, { actions: [], twists, help: { sunrise: "later", peek: true } });
  save.terms["night-outing"].hints = true;
  return save;
}

const GAMES = {
  "a Beginner race": [dealt("beginner"), [...OWL_AND_TOAD, '"dragon-swapped"']],
  "a Pro race": [dealt("pro"), FRIENDS],
  "co-op": [dealt("coop"), FRIENDS],
  "a journey night": [withEveryTwist, [...FRIENDS, ...TWISTS, ...HELP]],
};

/** Any place pays for any friend. Places come first, led by those that set the twists off. */
function steer({ record }) {
  const { components, maps } = record;
  components.costs = { owl: ["red"], dragon: ["red"], toad: ["red"] };
  for (const place of components.locations)
    Object.assign(place, { treasure: "red", blizzard: false });
  const leading = [components.maps[maps[0]].at(-1), components.maps[maps.at(-1)][0]];
  const places = components.locations.map(({ id }) => id);
  const extras = record.deal.filter((tile) => !places.includes(tile)).sort();
  const [first, second, ...others] = [...new Set([...leading, ...places]), ...extras];
  // The Beast, or the fog, may begin on the first row.
  record.deal = [...others.slice(0, 4), first, second, ...others.slice(4)];
}

/** Asks for whatever `isNew`, and otherwise flips the same few tiles. */
function nextAct({ night, free_peek }, isNew) {
  const { flips, friends, shifts, rotate } = night;
  const helps = (friend) => friends.some((it) => it.friend === friend && !it.refusal);
  const cells = night.for_friends.slice(-2);
  const blow = (shift) => helps("dragon") && shifts.includes(shift) && isNew(`-blew":"${shift}"`);
  if (free_peek && !isNew('"flipped"')) return ["take_peek", {}];
  if (flips.length > 0) return ["flip_tile", { cell: flips.find((cell) => cell >= 4) }];
  if (helps("owl") && isNew('"owl-looked"')) return ["ask_owl", { cells }];
  if (helps("toad") && isNew('"paid":"toad"')) return ["ask_toad", { cell: night.for_friends[0] }];
  if (helps("dragon") && shifts.length === 0) return ["ask_dragon", { wish: { swap: cells } }];
  const storm = ["up", "down"].find(blow);
  if (storm) return ["ask_dragon", { wish: { storm } }];
  return rotate ? ["rotate_board", { spin: "cw" }] : ["end_turn", {}];
}

/** Resolves with all that the page was told, and the events, once `wanted` has been reached. */
async function play(backend, save, wanted) {
  const file = JSON.stringify({ ...save, briefing: false, checksum: undefined });
  await backend.plant({ [`games/${save.id}.json`]: file });
  await backend.start();
  let { view } = await backend.call("open_game", { id: save.id });
  const replies = [{ view, beats: [] }];
  const isNew = (text) => !JSON.stringify(replies).includes(text);
  while (wanted.some(isNew)) {
    assert.ok(replies.length < 80, `never reached: ${wanted.filter(isNew)}`);
    const [command, args] = nextAct(view.choices.outing ?? view.choices, isNew);
    replies.push(await backend.call(command, { ...args, revision: view.revision }));
    ({ view } = replies.at(-1));
    const asked = { revision: view.revision, step: 0 };
    for (const asking of ASKING) await backend.call(asking, asked).catch(() => {});
  }
  const events = replies.flatMap(({ beats }) => beats.map(({ event }) => event.outing ?? event));
  const told = JSON.stringify(await backend.told()).replace(/played_at\\?":\d+/g, "");
  return { told, events: events.map((event) => event.night ?? event) };
}

/** The deal, with each tile that everybody has not seen where the next of them was. */
function otherDeal({ deal, components, mode = "coop" }, events) {
  const sights = events.flatMap((event) => event.flipped ?? event.peeked ?? []);
  const owls = mode === "coop" ? events.flatMap((event) => event["owl-looked"]?.shown ?? []) : [];
  const tiles = [...sights.map(({ tile }) => tile), ...owls, "beast"];
  const shown = tiles.map((tile) => components.locations[tile.place]?.id ?? tile);
  const [first, ...rest] = deal.filter((tile) => !shown.includes(tile));
  return deal.map((tile) => (shown.includes(tile) ? tile : (rest.shift() ?? first)));
}

for (const [name, [deal, wanted]] of Object.entries(GAMES)) {
  test(`no friend, twist or help gives away an unseen tile in ${name}`, async (t) => {
    const save = await deal(await indexedDb(t, browser));
    steer(save);
    const one = await play(await indexedDb(t, browser), save, wanted);
    const record = { ...save.record, deal: otherDeal(save.record, one.events) };
    assert.notDeepEqual(record.deal, save.record.deal);
    const twin = { ...save, record, bot_seed: 7, code: null };
    assert.equal((await play(await indexedDb(t, browser), twin, wanted)).told, one.told);
  });
}
