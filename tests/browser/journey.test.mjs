// The journey as a child who cannot read meets it. ZOO_SHOTS names a folder for pictures of it.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { message } from "../app/messages.mjs";
import { Player, begin } from "../app/player.mjs";
import { control, tile } from "../app/screen.mjs";
import { BrowserApp, launchChromium } from "./browser-app.mjs";
import { loseUntilHelped, restoreStars, switchTo } from "./journey.mjs";

const browser = await launchChromium();
after(() => browser.close());

/** Runs in the page. */
function hideText() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    "* { -webkit-text-fill-color: transparent !important; text-shadow: none !important }",
  );
  document.adoptedStyleSheets = [sheet];
}

/** A child who remembers tiles, and otherwise taps whatever is yellow. It knows no control's name. */
class Child extends Player {
  choose(seen) {
    const tiles = seen.tiles.filter((it) => it.next);
    if (seen.tip || tiles.length === 0) return seen.tip ? ".tip .primary" : ".actions .primary";
    return tile(this.bestTile(tiles, seen).cell);
  }

  /** The storm turns the board, and the tiles with it. A Roc is followed to where it lands. */
  remember(seen) {
    for (const { cell, face } of seen.tiles.filter((it) => /roc/.test(it.face))) {
      const displaced = this.memory.get(cell);
      const from = this.lastFlip;
      if (from === undefined || from === cell || displaced === face) continue;
      if (displaced) this.memory.set(from, displaced);
      else this.memory.delete(from);
    }
    super.remember(seen);
  }

  bestTile(tiles, seen) {
    const best = super.bestTile(tiles, seen);
    this.lastFlip = best.cell;
    return best;
  }
}

const count = (app, selectors) => Promise.all(selectors.map((it) => app.count(it)));
const hasHeard = async (app, id) => (await app.spoken()).join("\n").includes(message("en", id));

test("a new child gets through the first six nights by touch, with all text hidden", async (t) => {
  const prepare = (page) => page.addInitScript(hideText);
  const app = await BrowserApp.start(t, browser, { byTouch: true, prepare });
  const shoot = async (name) => {
    if (!process.env.ZOO_SHOTS) return;
    await app.resize(app.size);
    await app.page.screenshot({ path: join(process.env.ZOO_SHOTS, `${name}.png`) });
  };
  const tapTheYellowOne = async (screen, name) => {
    await app.reach(screen);
    await app.waitFor("main .primary");
    await shoot(name);
    await app.click("main .primary");
  };
  await tapTheYellowOne("home", "0-home");
  await tapTheYellowOne("campaign", "0-trail");

  const pieces = [".tile", ".backpack", ".friend", ".bird-path", ".storm-dial", ".sunrise-track"];
  const nights = [
    ["tiles", 8, 0, 0, 0, 0, 0],
    ["owl", 12, 1, 1, 0, 0, 0],
    ["rocs", 14, 1, 1, 1, 0, 0],
    ["storm", 16, 1, 1, 1, 1, 0],
    ["beast", 16, 1, 1, 1, 1, 1],
    ["whole", 16, 1, 3, 1, 1, 1],
  ];
  for (const [index, [news, ...inPlay]] of nights.entries()) {
    for (let tries = 0, isWon = false; !isWon; tries += 1) {
      assert.ok(tries < 8, `stuck on night ${index + 1}`);
      await tapTheYellowOne("briefing", `${index + 1}-a-briefing`);
      await app.waitFor(".board");
      const child = new Child(app);
      await child.play((seen) => !seen.tip);
      await shoot(`${index + 1}-b-board`);
      if (tries === 0) {
        assert.ok(await hasHeard(app, `news-${news}`), news);
        assert.deepEqual(await count(app, pieces), inPlay, news);
      }
      await child.play((seen) => seen.buttons.includes("done"));
      await shoot(`${index + 1}-c-two-tiles`);
      await child.play();
      isWon = (await app.count(".tale .stars")) > 0;
      if (isWon) await app.waitFor(".own-parcel");
      await tapTheYellowOne("ending", `${index + 1}-d-${isWon ? "won" : "lost"}`);
    }
  }
  await app.reach("briefing");
  assert.equal(await app.text("h1"), "Night 2");
});

test("after two losses the Owl offers a peek, which shows the places that are wanted", async (t) => {
  const app = await BrowserApp.start(t, browser);
  await restoreStars(app, 16);
  await app.tap("campaign", "next-level");
  await begin(app);
  assert.equal(await loseUntilHelped(app), 2);
  assert.ok(await hasHeard(app, "aid-offer"));
  await app.tap("with-a-peek");
  await app.reach("briefing");
  assert.equal(await app.count(".aid-cost .earned"), 2);
  await begin(app);
  const { needed } = await app.look();
  let shown;
  await app.watchFor({ peek: ".tile.peeked" }, async () => {
    shown = await count(app, [".tile.peeked", `.tile.peeked [data-tile=${needed[0]}]`]);
  });
  await app.tap("free-peek");
  assert.ok(!(await app.look()).buttons.includes("free-peek"));
  assert.deepEqual([shown, await app.count(".tile.peeked")], [[2, 1], 0]);
});

test("a tap on fog or frost says why it does nothing", async (t) => {
  const app = await BrowserApp.start(t, browser);
  await restoreStars(app, 24);
  await app.tap("campaign", "night-13", "start");
  await begin(app);
  await new Player(app).play((seen) => !seen.tip);
  await app.click(tile(1));
  assert.ok(await hasHeard(app, "covered-fog"));
  await switchTo(app, "night-17", "sunrise-never");
  const isFrozen = async (seen) => !seen.tip && (await app.count(".frost"));
  await new Player(app).play(isFrozen);
  await app.click(".tile:has(.frost)");
  assert.ok(await hasHeard(app, "covered-frost"));
});

test("tonight's visitor asks which child, and is content once each has helped", async (t) => {
  const app = await BrowserApp.start(t, browser);
  await restoreStars(app, 1, ["fox", "cat"]);
  for (const face of ["cat", "fox"]) {
    await app.waitFor(`${control("visitor")}:not(.content)`);
    await app.tap("visitor", `face-${face}`, "start");
    await begin(app);
    assert.equal(await app.count(`.panel .who [src$="face-${face}.svg"]`), 1);
    const player = new Player(app);
    for (await player.play(); !(await app.count(".finale")); await player.play()) {
      await player.playAgain();
    }
    await app.tap("home");
    await app.reach("home");
  }
  await app.waitFor(`${control("visitor")}.content`);
});
