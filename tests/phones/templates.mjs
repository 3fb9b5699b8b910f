// Generates a project from the templates of the Tauri CLI that package.json names. `tauri … init`
// itself needs the SDK, so the templates come from the same version's crate.
import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { homedir, tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { DOMParser, onErrorStopParsing } from "@xmldom/xmldom";
import Handlebars from "handlebars";

const require = createRequire(import.meta.url);
export const ROOT = join(import.meta.dirname, "../..");
export const config = require("../../tauri.conf.json");

function cliSource() {
  const { version } = require("@tauri-apps/cli/package.json");
  const registries = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry/src");
  const find = () =>
    (existsSync(registries) ? readdirSync(registries) : [])
      .map((registry) => join(registries, registry, `tauri-cli-${version}`))
      .find((folder) => existsSync(folder));
  if (!find()) execFileSync("cargo", ["info", `tauri-cli@${version}`], { cwd: tmpdir() });
  return find();
}

const data = {
  app: {
    name: "zoo-after-dark",
    "stylized-name": config.productName,
    identifier: config.identifier,
    "asset-dir": "assets",
  },
  android: { "min-sdk-version": config.bundle.android.minSdkVersion },
  apple: {
    "ios-version": config.bundle.iOS.minimumSystemVersion,
    "bundle-version": "0.1.0",
    "bundle-version-short": "0.1.0",
  },
  "abi-list": ["arm64-v8a"],
  "asset-packs": [],
  "arch-list": ["arm64"],
  "target-list": ["aarch64"],
  "file-groups": ["../../src"],
  "ios-valid-archs": ["arm64"],
  "lib-output-file-name": "libapp.a",
  "tauri-binary": "npm",
  "tauri-binary-args": ["run", "--", "tauri"],
};

const helpers = {
  "escape-kotlin-keyword": String,
  "html-escape": Handlebars.escapeExpression,
  join: (items) => items.join(", "),
  "quote-and-join": (items) => items.map((item) => `"${item}"`).join(", "),
  "quote-and-join-colon-prefix": (items) => items.map((item) => `":${item}"`).join(", "),
  "shell-escape": String,
  "snake-case": (name) => name.replaceAll("-", "_"),
};

const render = (template) => Handlebars.compile(template, { noEscape: true })(data, { helpers });

/** A folder that is removed when the tests end. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "zoo-phones-"));
  process.once("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}

export function generate(platform) {
  const templates = join(cliSource(), "templates/mobile", platform);
  const project = scratch();
  const javaPackage = `java/${config.identifier.replaceAll(".", "/")}`;
  for (const entry of readdirSync(templates, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const source = join(entry.parentPath, entry.name);
    const name = render(relative(templates, source));
    const path = join(project, name.replace("MainActivity", `${javaPackage}/$&`));
    const contents = readFileSync(source);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, /\.(png|jar)$/.test(path) ? contents : render(contents.toString()));
  }
  return project;
}

export const text = (...path) => readFileSync(join(...path), "utf8");

/** Throws unless the whole file is well formed. */
export function elements(tag, ...path) {
  const parser = new DOMParser({ onError: onErrorStopParsing });
  return [...parser.parseFromString(text(...path), "text/xml").getElementsByTagName(tag)];
}

export function png(...path) {
  const bytes = readFileSync(join(...path));
  return { bytes, width: bytes.readUInt32BE(16), hasAlpha: Boolean(bytes[25] & 4) };
}
