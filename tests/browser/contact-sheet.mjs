// Renders every screen and prompt at three sizes, and lays them out on a sheet for each walk.
// Usage: node tests/browser/contact-sheet.mjs FOLDER [LANGUAGE [WALK...]]
import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { withCleanUp } from "../app/wait.mjs";
import { launchChromium } from "./browser-app.mjs";
import { WALKS, takeWalk } from "./walks/index.mjs";

const SIZES = [
  [360, 640],
  [844, 390],
  [1180, 820],
];
const STYLE = `<meta charset="utf-8"><title>Zoo After Dark: every screen</title><style>
  body { display: flex; flex-wrap: wrap; gap: 8px 24px; margin: 8px; font: bold 14px sans-serif }
  figure { margin: 0 } img { margin-right: 4px; vertical-align: top; zoom: 0.4 }
  img:first-of-type { zoom: 0.5125 }</style>`;

const [folder, locale = "en", ...chosen] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });
const browser = await launchChromium();

async function shoot(app, screen) {
  let pictures = "";
  for (const size of SIZES) {
    const file = `${screen}-${size.join("x")}.png`;
    await app.resize(size);
    await app.page.screenshot({ path: join(folder, file) });
    pictures += `<img src="${file}" alt="${size.join("×")}">`;
  }
  return `<figure><figcaption>${screen}</figcaption>${pictures}</figure>`;
}

async function print(name, figures) {
  const sheet = resolve(folder, `${name}.html`);
  writeFileSync(sheet, STYLE + figures.join("\n"));
  const page = await browser.newPage({ viewport: { width: 2060, height: 200 } });
  await page.goto(pathToFileURL(sheet).href);
  await page.screenshot({ path: join(folder, `sheet-${name}.png`), fullPage: true });
  await page.close();
}

try {
  const everything = [];
  for (const walk of chosen.length > 0 ? chosen : Object.keys(WALKS)) {
    if (!WALKS[walk]) throw new Error(`no walk "${walk}": try ${Object.keys(WALKS).join(", ")}`);
    const figures = [];
    const inspect = async (app, screen) => figures.push(await shoot(app, screen));
    await withCleanUp((scope) => takeWalk(scope, browser, walk, { locale }, inspect));
    await print(walk, figures);
    everything.push(...figures);
    console.log(`${walk}: ${figures.length} screens`);
  }
  writeFileSync(join(folder, "index.html"), STYLE + everything.join("\n"));
} finally {
  await browser.close();
}
