// Puts the static site together. Usage: node scripts/site/build.mjs FRONT WORKER OUT_DIR
// FRONT is the Tauri app's own page, and WORKER holds the backend's wasm and its bindings.
//
// Each version's files lie in a folder named after their contents, so no cache can mix two.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { buildSync, transformSync } from "esbuild";
import { plainMessage } from "../locales.mjs";
import { MIDNIGHT, icons, launchPictures } from "./icons.mjs";
import { writeServiceWorker } from "./offline.mjs";

/** @typedef {Map<string, string | Uint8Array>} Files Contents by path. */

const PAGE = join(import.meta.dirname, "../../src-tauri/web/page");
const BROWSERS = ["chrome97", "ios16"];
const CHARSET = '<meta charset="utf-8" />';
const INLINED = ["cannot-start.js", "boot.js"];

/** @type {(...path: string[]) => string} */
const readText = (...path) => readFileSync(join(...path), "utf8");

/** @type {(front: string, worker: string) => Files} */
function appFiles(front, worker) {
  /** @type {Files} */
  const files = new Map();
  for (const entry of readdirSync(front, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    const name = relative(front, path).replaceAll("\\", "/");
    const isWanted = !name.startsWith("tauri/") && ![...INLINED, "shell.js"].includes(name);
    if (entry.isFile() && isWanted) files.set(name, readFileSync(path));
  }
  const options = { target: BROWSERS, minify: true };
  const define = { LAUNCH_PICTURES: JSON.stringify(launchPictures()) };
  const entryPoints = [join(PAGE, "main.js")];
  const bundled = buildSync({ ...options, entryPoints, define, bundle: true, write: false });
  const parts = [
    readText(worker, "zoo-web.js"),
    readText(PAGE, "worker.js"),
    "serve(wasm_bindgen)",
  ];
  return files
    .set("index.html", page(front, bundled.outputFiles[0].text))
    .set("crate-licences.txt", readText(worker, "crate-licences.txt"))
    .set("worker.js", transformSync(parts.join(";\n"), options).code)
    .set("zoo-web_bg.wasm", readFileSync(join(worker, "zoo-web_bg.wasm")));
}

/**
 * The first scripts go into the page, since waiting for each in turn slows the start.
 * @param {string} front
 * @param {string} shell
 * @returns {string}
 */
function page(front, shell) {
  const [watch, boot] = INLINED.map((file) => readText(front, file));
  const hashes = [watch, shell, boot].map(
    (script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`,
  );
  const head = readText(PAGE, "head.html").replace(/<!--.*?-->/s, "");
  const changes = {
    "<html": '<html data-shell="browser"',
    [CHARSET]: CHARSET + head.replace("{{scripts}}", hashes.join(" ")),
    '<script src="cannot-start.js">': `<script>${watch}`,
    '<script src="shell.js">': `<script id="shell">${shell}`,
    '<script src="boot.js">': `<script>${boot}`,
  };
  return Object.entries(changes).reduce(
    (html, [from, to]) => {
      if (!html.includes(from)) throw new Error(`index.html has no ${from}`);
      return html.replace(from, () => to);
    },
    readText(front, "index.html"),
  );
}

/** @type {(files: Files) => string} */
function versionOf(files) {
  const hash = createHash("sha256");
  for (const name of [...files.keys()].sort()) hash.update(name).update(files.get(name) ?? "");
  return `v-${hash.digest("hex").slice(0, 12)}`;
}

/** @returns {string} */
function manifest() {
  const icon = (/** @type {string} */ purpose) =>
    [192, 512].map((side) => ({
      src: `icons/${purpose}-${side}.png`,
      sizes: `${side}x${side}`,
      type: "image/png",
      purpose,
    }));
  return JSON.stringify({
    name: plainMessage("en", "app-name"),
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: MIDNIGHT,
    theme_color: MIDNIGHT,
    icons: ["any", "maskable"].flatMap(icon),
  });
}

/** @type {(front: string, worker: string, site: string) => Promise<void>} */
async function build(front, worker, site) {
  const files = appFiles(front, worker);
  const version = versionOf(files);
  const start = String(files.get("index.html")).replace("{{version}}", version);
  files.delete("index.html");
  files.set("start.html", start);

  /** @type {Files} */
  const all = new Map(await icons());
  for (const [name, contents] of files) all.set(`${version}/${name}`, contents);
  for (const { file, draw } of launchPictures()) all.set(file, await draw());
  all.set("index.html", start).set("manifest.webmanifest", manifest());

  rmSync(site, { recursive: true, force: true });
  for (const [name, contents] of all) {
    mkdirSync(dirname(join(site, name)), { recursive: true });
    writeFileSync(join(site, name), contents);
  }
  await writeServiceWorker(site, version);
}

try {
  const [front, worker, site] = process.argv.slice(2);
  if (!site) throw new Error("usage: node scripts/site/build.mjs FRONT WORKER OUT_DIR");
  await build(front, worker, site);
} catch (error) {
  console.error(`site: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
