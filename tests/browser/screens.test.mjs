// Every screen and prompt, in every language: its layout at every size, its access and its speech.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { after, describe, test } from "node:test";
import axe from "axe-core";
import { LANGUAGES, messagePattern } from "../app/messages.mjs";
import { PHONE, TABLET } from "../app/screen.mjs";
import { launchChromium } from "./browser-app.mjs";
import { layoutFaults } from "./layout-faults.mjs";
import { PARTS, WALKS, takeWalk } from "./walks/index.mjs";

const SIZES = [
  [320, 568],
  [568, 320],
  PHONE,
  [...PHONE, { top: 44, bottom: 34 }],
  [640, 360],
  [390, 844, { top: 47, bottom: 34 }],
  [844, 390, { left: 47, right: 47, bottom: 21 }],
  [768, 1024],
  [1024, 768],
  [820, 1180, { top: 24, bottom: 20 }],
  TABLET,
  [1024, 1366],
  [1366, 1024],
];
const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
/** The only titles and prompts that the narrator leaves unread, and where each may stand. */
const UNSPOKEN = {
  "replay-step": ".in-film",
  "bot-is-playing": "main[data-busy=true]",
  // It fills the panel during an event that has no caption.
  "turn-began": ".in-film, main[data-busy=true]",
};
const SEED = process.env.ZOO_SEED ?? "1";
const IS_SLICE = Boolean(process.env.ZOO_SLICE);

const browser = await launchChromium();
after(() => browser.close());

async function faultsAt(app, sizes, options) {
  const faults = [];
  for (const size of sizes) {
    await app.resize(size);
    const found = await app.run(layoutFaults, { notch: size[2], ...options });
    faults.push(...found.map((fault) => `${size[0]}×${size[1]}: ${fault}`));
  }
  return faults;
}

async function withDoubleText(app) {
  // The setting behind the `defaultFontSize` that MainActivity.kt gives Android's WebView.
  const setSize = (standard) => app.devTools.send("Page.setFontSizes", { fontSizes: { standard } });
  await setSize(32);
  const faults = await faultsAt(app, [PHONE, TABLET], { largeText: true });
  assert.equal(await app.run(() => getComputedStyle(document.documentElement).fontSize), "32px");
  await setSize(16);
  return faults.map((fault) => `200% text at ${fault}`);
}

async function axeFindings(app) {
  if (!(await app.run(() => "axe" in window))) await app.page.evaluate(axe.source);
  const findings = [];
  for (const size of [PHONE, TABLET]) {
    await app.resize(size);
    const { violations } = await app.run((runOnly) => window.axe.run({ runOnly }), WCAG);
    for (const { id, nodes } of violations) {
      findings.push(...nodes.map(({ target }) => `axe at ${size.join("×")}: ${id} on ${target}`));
    }
  }
  return findings;
}

/** Runs in the page: the words that tell a child who cannot read where they are, or what to do. */
function leadingWords() {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  if (dialog) return dialog.querySelector("h2").textContent;
  const selectors = [".tip p", ".prompt-words", ".stuck p", "h1"];
  return selectors.map((it) => document.querySelector(it)).find(Boolean).textContent;
}

/** Whether the screen that `app` shows is one that leaves `words` unread. */
async function isUnspoken(app, locale, words) {
  for (const [id, selector] of Object.entries(UNSPOKEN)) {
    if (messagePattern(locale, id).test(words) && (await app.count(selector))) return true;
  }
  return false;
}

function shuffled(list, nameOf = String) {
  const rank = (item) =>
    createHash("sha256")
      .update(`${SEED} ${nameOf(item)}`)
      .digest();
  return list.toSorted((a, b) => Buffer.compare(rank(a), rank(b)));
}

/** One walk of each part of the app. The languages take turns, and English, for axe, goes first. */
function slice() {
  const locales = ["en", ...shuffled(LANGUAGES.filter((locale) => locale !== "en"))];
  const walks = shuffled(PARTS.map((part) => shuffled(Object.keys(part))[0]));
  return walks.map((walk, index) => [walk, locales[index % locales.length]]);
}

const everything = () =>
  LANGUAGES.flatMap((locale) => Object.keys(WALKS).map((walk) => [walk, locale]));

describe(IS_SLICE ? "a slice of the screens" : "every screen", { concurrency: 2 }, () => {
  for (const [walk, locale] of IS_SLICE ? slice() : everything()) {
    test(`${walk}, in ${locale}${IS_SLICE ? ` (ZOO_SEED=${SEED})` : ""}`, async (t) => {
      const faults = [];
      const toBeSpoken = [];
      await takeWalk(t, browser, walk, { locale }, async (app, screen) => {
        const words = await app.run(leadingWords);
        const isLeftUnread = await isUnspoken(app, locale, words);
        const found = [...(await faultsAt(app, SIZES)), ...(await withDoubleText(app))];
        // Roles, names and colours are the same in every language.
        if (locale === "en") found.push(...(await axeFindings(app)));
        if (!words.trim()) found.push("it has no title or prompt");
        else if (!isLeftUnread) toBeSpoken.push([app, screen, words]);
        else if ((await app.spoken()).includes(words)) found.push(`"${words}" is spoken`);
        faults.push(...found.map((fault) => `${screen}: ${fault}`));
      });
      for (const [app, screen, words] of toBeSpoken) {
        await app.look();
        const spoken = (await app.spoken()).join("\n");
        if (!spoken.includes(words)) faults.push(`${screen}: "${words}" is not spoken`);
      }
      assert.equal(faults.length, 0, faults.join("\n"));
    });
  }
});
