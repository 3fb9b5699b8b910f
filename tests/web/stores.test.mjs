// One contract, which the files of the Tauri app and the browser's IndexedDB must both keep.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { until } from "../app/wait.mjs";
import { launchChromium } from "../browser/browser-app.mjs";
import { disk, filesIn, indexedDb, plan } from "./backends.mjs";
import { gamesAmong } from "./database.mjs";

const RELEASE_1 = filesIn(join(import.meta.dirname, "../fixtures/v1/saves"));
const SHELF = { skip: 0, take: 99, deleted: false };

const browser = await launchChromium();
after(() => browser.close());

/** Deals a game, and resolves with its id, its file's name and that file. */
async function deal(backend, title) {
  const { sitting, view } = await backend.call("new_game", { plan: plan(title) });
  await backend.call("end_briefing", { revision: view.revision }).catch(() => {});
  const name = `games/${sitting.id}.json`;
  return { id: sitting.id, name, save: JSON.parse((await backend.files())[name]) };
}

const rotated = ([first, ...rest]) => [...rest, first];

/** For each game: its next act, and how to change only what that act leaves face down. */
const TWINS = {
  night({ deal }) {
    const isPlain = (tile) => !/roc$|beast/.test(tile);
    const cell = deal.findIndex(isPlain);
    const moves = (tile, at) => isPlain(tile) && at !== cell;
    const moved = rotated(deal.filter(moves));
    const other = deal.map((tile, at) => (moves(tile, at) ? moved.shift() : tile));
    return { act: () => ["flip_tile", { cell }], other };
  },
  panic(record) {
    record.actions.push("roll 1");
    const cards = rotated(Object.values(record.deal));
    const other = Object.fromEntries(Object.keys(record.deal).map((pen, at) => [pen, cards[at]]));
    const plain = ({ lead }) => lead.towards;
    const act = ({ choices }) => ["move_keeper", choices.panic.landings.find(plain)];
    return { act, other };
  },
};

for (const [store, open] of Object.entries({ disk, indexedDb })) {
  const started = async (t, files = {}) => {
    const backend = await open(t, browser);
    await backend.plant(files);
    await backend.start();
    return backend;
  };

  describe(store, () => {
    test("an answered move and a setting are stored, and are there after a restart", async (t) => {
      const backend = await started(t);
      const { settings, resume, notices } = await backend.call("welcome");
      assert.deepEqual([resume, notices], [null, []]);
      await backend.call("change_settings", { settings: { ...settings, language: "hu" } });
      const { id } = await deal(backend, "panic");
      const { revision } = (await backend.call("welcome")).opened.view;
      const { view } = await backend.call("roll_die", { revision });
      assert.match(gamesAmong(await backend.files())[0].record.actions[0], /^roll \d$/);

      await backend.start();
      const welcome = await backend.call("welcome");
      assert.deepEqual([welcome.settings.language, welcome.resume.id], ["hu", id]);
      assert.equal(welcome.resume.players[0].name, "Zoë 🦊");
      assert.deepEqual((await backend.call("continue_game", { id })).view.scene, view.scene);
    });

    test("the files of release 1 open whole, and stay as they are", async (t) => {
      const backend = await started(t, RELEASE_1);
      const { total, deleted, notices } = await backend.call("shelf", SHELF);
      assert.deepEqual([total, deleted, notices], [11, 1, []]);
      const { players } = await backend.call("album");
      assert.deepEqual(players, JSON.parse(RELEASE_1["progress.json"]).players);
      const files = await backend.files();
      for (const [name, text] of Object.entries(RELEASE_1)) {
        assert.deepEqual(JSON.parse(files[name]), JSON.parse(text), name);
      }
    });

    test("damaged bytes are set aside, and never over earlier ones", async (t) => {
      const earlier = { "games/torn.json.damaged-1": "first", "games/torn.json": "{" };
      const backend = await started(t, { ...earlier, "settings.json": "" });
      const { notices } = await backend.call("welcome");
      assert.deepEqual(notices, ["game-set-aside", "settings-set-aside"]);
      assert.equal((await backend.call("shelf", SHELF)).total, 0);
      const files = await backend.files();
      const torn = ["", ".damaged-1", ".damaged-2"].map((end) => files[`games/torn.json${end}`]);
      assert.deepEqual([...torn, files["settings.json.damaged-1"]], [undefined, "first", "{", ""]);
    });

    test("a newer release's files are left alone", async (t) => {
      const names = ["settings.json", "progress.json", "games/next.json"];
      const newer = Object.fromEntries(names.map((name) => [name, '{"version":99}']));
      const backend = await started(t, newer);
      const { settings, notices } = await backend.call("welcome");
      assert.deepEqual(notices, ["newer"]);
      const changed = { settings: { ...settings, muted: true } };
      assert.deepEqual(await backend.call("change_settings", changed), []);
      await deal(backend, "night");
      const files = await backend.files();
      for (const name of names) assert.equal(files[name], newer[name]);
    });

    test("with no room there is a notice, and saving resumes by itself", async (t) => {
      const backend = await started(t);
      await backend.fill();
      const { settings } = await backend.call("welcome");
      const changed = { settings: { ...settings, muted: true } };
      assert.deepEqual(await backend.call("change_settings", changed), ["not-saving"]);
      const { view, notices } = await backend.call("new_game", { plan: plan("night") });
      const reply = await backend.call("end_briefing", { revision: view.revision });
      assert.deepEqual([notices, reply.notices], [["not-saving"], ["not-saving"]]);

      await backend.makeRoom();
      await until(async () => (await backend.files())["settings.json"], "the settings");
      await backend.start();
      const welcome = await backend.call("welcome");
      assert.deepEqual([welcome.settings.muted, welcome.resume.title], [true, "night"]);
    });

    for (const [title, twin] of Object.entries(TWINS)) {
      test(`the page is told the same of two games of ${title} that differ face down`, async (t) => {
        const backend = await started(t);
        const { id, name, save } = await deal(backend, title);
        const { act, other } = twin(save.record);
        assert.notDeepEqual(other, save.record.deal);
        const told = async (save) => {
          await backend.plant({ [name]: JSON.stringify({ ...save, checksum: undefined }) });
          await backend.start();
          await backend.call("shelf", SHELF);
          const { view } = await backend.call("continue_game", { id });
          const [command, args] = act(view);
          const { beats } = await backend.call(command, { ...args, revision: view.revision });
          assert.ok(beats.length > 0);
          for (const asking of ["welcome", "album", "family"]) await backend.call(asking);
          return JSON.stringify(await backend.told()).replace(/played_at\\?":\d+/g, "");
        };
        const record = { ...save.record, deal: other };
        assert.equal(await told(save), await told({ ...save, record, bot_seed: 7, code: null }));
      });
    }
  });
}

test("the browser answers every command that release 1 has", async (t) => {
  const { call } = await indexedDb(t, browser);
  const lines = Object.values(filesIn(join(import.meta.dirname, "../fixtures/v1/replies")));
  const recorded = lines.flatMap((text) => text.trim().split("\n").map(JSON.parse));
  const answered = recorded.filter(({ answer }) => "ok" in answer);
  const examples = new Map(answered.map((line) => [line.command, line.arguments]));
  // It waits for a person, as in `transfer.test.mjs`.
  assert.ok(examples.delete("import_file"));
  const isUnderstood = (...command) =>
    call(...command).then(
      () => true,
      (error) => !/not found|invalid arguments|Error:.*Error/.test(error.message),
    );
  assert.equal(await isUnderstood("peek_at_the_deal"), false);
  assert.equal(await isUnderstood("flip_tile", { revision: 0, cell: 16 }), false);
  for (const command of examples) assert.ok(await isUnderstood(...command), command[0]);
});
