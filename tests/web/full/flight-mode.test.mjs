// Whole games by touch, in the built site, with the host gone and the network off.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Player, begin, newGame } from "../../app/player.mjs";
import { PHONE, TABLET } from "../../app/screen.mjs";
import { launchChromium } from "../../browser/browser-app.mjs";
import { inFlightMode } from "../visit.mjs";

const browser = await launchChromium();
after(() => browser.close());

const played =
  (title, ...choices) =>
  async (app) => {
    await newGame(app, title, ...choices);
    assert.equal(
      (await app.look(), await app.count(".on-table")),
      choices.includes("seating-table") ? 1 : 0,
    );
    await new Player(app, { friends: ["owl", "toad"] }).play();
  };

/** Tells a companion the first of `entries` that it will take, again and again. */
const booked =
  (title, ...entries) =>
  async (app) => {
    await newGame(app, title, "seating-companion");
    for (let seen = await app.look(); seen.screen !== "ending"; seen = await app.look()) {
      assert.equal(seen.screen, `${title}-companion`);
      await app.tap(entries.find((entry) => seen.buttons.includes(entry)));
    }
  };

const EVENINGS = {
  "Night at the Zoo, passed round": [PHONE, played("night", "mode-pro")],
  "Zoo Panic, passed round": [PHONE, played("panic", "zoo-small")],
  "Night at the Zoo on the table": [TABLET, played("night", "seating-table", "add-player")],
  "Zoo Panic on the table": [TABLET, played("panic", "seating-table", "zoo-small")],
  "a solo night": [
    PHONE,
    async (app) => {
      await app.tap("campaign", "night-1", "start");
      await begin(app);
      await new Player(app).play();
    },
  ],
  "the companion to Night at the Zoo": [TABLET, booked("night", "arrive", "done")],
  "the companion to Zoo Panic": [TABLET, booked("panic", "trophy", "roll", "done")],
};

for (const [evening, [size, play]] of Object.entries(EVENINGS)) {
  test(evening, async (t) => {
    const { app, missing } = await inFlightMode(t, browser, { size });
    await play(app);
    assert.deepEqual(
      (await app.savedGames()).map(({ shelf }) => shelf.finished),
      [true],
    );
    assert.deepEqual(missing(), []);
  });
}
