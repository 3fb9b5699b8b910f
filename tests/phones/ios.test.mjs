import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { parse } from "yaml";
import { adaptIos } from "../../scripts/phones/ios.mjs";
import { ROOT, config, elements, generate, png, text } from "./templates.mjs";

const TARGET = "zoo-after-dark_iOS";
const untouched = generate("ios");
const project = generate("ios");
adaptIos(project);

const spec = (root) => parse(text(root, "project.yml"));

test("the app declares its languages and has a name in each", () => {
  const names = { en: "Zoo After Dark", es: "El zoo de noche", hu: "Éjjeli állatkert" };
  const { info, sources } = spec(project).targets[TARGET];
  assert.equal(info.properties.CFBundleDisplayName, names.en);
  assert.ok(sources.some(({ path }) => path === TARGET));
  for (const [language, name] of Object.entries(names)) {
    assert.ok(info.properties.CFBundleLocalizations.includes(language));
    const strings = text(project, TARGET, `${language}.lproj/InfoPlist.strings`);
    assert.equal(strings, `CFBundleDisplayName = "${name}";\n`);
  }
});

test("the project asks for iOS 16 and keeps all that the template says", () => {
  const [before, after] = [untouched, project].map(spec);
  const [theirs, ours] = [before, after].map((it) => it.targets[TARGET].info);
  theirs.properties = { ...ours.properties, ...theirs.properties };
  assert.deepEqual(after, before);
  assert.match(text(project, "project.yml"), /^ +iOS: 16\.0$/m);
});

test("the app launches on the window's own colour", () => {
  const [colour] = elements("color", project, "LaunchScreen.storyboard");
  const levels = ["red", "green", "blue"].map((it) => Math.round(colour.getAttribute(it) * 255));
  assert.equal(`#${Buffer.from(levels).toString("hex")}`, config.app.windows[0].backgroundColor);
});

test("every icon in the catalogue is ours, of its size and, as the App Store asks, opaque", () => {
  const set = "Assets.xcassets/AppIcon.appiconset";
  const { images } = JSON.parse(text(project, set, "Contents.json"));
  assert.ok(images.length > 0);
  for (const { filename, size, scale } of images) {
    const icon = png(project, set, filename);
    assert.equal(icon.width, parseFloat(size) * parseFloat(scale), filename);
    assert.ok(!icon.bytes.equals(png(untouched, set, filename).bytes), filename);
    assert.ok(!icon.hasAlpha, filename);
  }
});

test("the privacy manifest declares no tracking and no collected data", () => {
  const keys = elements("key", project, TARGET, "PrivacyInfo.xcprivacy");
  const value = (name) => keys.find((key) => key.textContent === name).nextSibling.toString();
  assert.equal(value("NSPrivacyTracking"), "<false/>");
  assert.equal(value("NSPrivacyCollectedDataTypes"), "<array/>");
});

test(
  "without Xcode, the command says what to install",
  { skip: process.platform === "darwin" },
  () => {
    const { status, stderr } = spawnSync(join(ROOT, "scripts/ios"), { encoding: "utf8" });
    assert.equal(status, 1);
    assert.match(stderr, /Mac[^]*Xcode[^]*brew install xcodegen/);
  },
);
