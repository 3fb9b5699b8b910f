import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { adaptAndroid, findNdk } from "../../scripts/phones/android.mjs";
import { edit, write } from "../../scripts/phones/project.mjs";
import { ROOT, config, elements, generate, png, scratch, text } from "./templates.mjs";

const untouched = generate("android");
const project = generate("android");
adaptAndroid(project);
const res = join(project, "app/src/main/res");

const inManifest = (tag, variant = "main", root = project) =>
  elements(tag, root, "app/src", variant, "AndroidManifest.xml");
const name = (element) => element.getAttribute("android:name");
const values = (tag, ...path) =>
  Object.fromEntries(
    elements(tag, res, ...path).map((it) => [it.getAttribute("name"), it.textContent]),
  );

function sdkWith(...versions) {
  const sdk = scratch();
  for (const version of versions) {
    write(join(sdk, "ndk", version, "source.properties"), `Pkg.Revision = ${version}\n`);
  }
  return sdk;
}

test("only a debug build may use the network", () => {
  const internet = ["android.permission.INTERNET"];
  assert.deepEqual(inManifest("uses-permission", "main", untouched).map(name), internet);
  assert.deepEqual(inManifest("uses-permission"), []);
  assert.deepEqual(inManifest("uses-permission", "debug").map(name), internet);
  const release = inManifest("uses-permission", "release");
  assert.deepEqual(release.map(name), internet);
  assert.equal(release[0].getAttribute("tools:node"), "remove");
});

test("saves stay out of cloud backups", () => {
  assert.equal(inManifest("application")[0].getAttribute("android:allowBackup"), "false");
});

test("the app is in a phone's launcher and not a television's", () => {
  assert.deepEqual(inManifest("category").map(name), ["android.intent.category.LAUNCHER"]);
});

test("font scale, density, turning and split screen do not restart the activity", () => {
  const handled = inManifest("activity")[0].getAttribute("android:configChanges").split("|");
  for (const change of [
    "fontScale",
    "density",
    "orientation",
    "screenSize",
    "smallestScreenSize",
    "screenLayout",
    "locale",
    "uiMode",
  ]) {
    assert.equal(handled.filter((it) => it === change).length, 1, change);
  }
});

test("our activity keeps the page clear of the bars and the keyboard", () => {
  const folder = join(project, "app/src/main/java", ...config.identifier.split("."));
  const ours = text(ROOT, "scripts/phones/MainActivity.kt");
  assert.equal(text(folder, "MainActivity.kt"), `package ${config.identifier}\n\n${ours}`);
  assert.equal(
    inManifest("activity")[0].getAttribute("android:windowSoftInputMode"),
    "adjustResize",
  );
});

test("the launcher shows the name in each language", () => {
  const names = {
    values: "Zoo After Dark",
    "values-b+hu": "Éjjeli állatkert",
    "values-b+es": "El zoo de noche",
  };
  const keys = elements("string", untouched, "app/src/main/res/values/strings.xml").map((it) =>
    it.getAttribute("name"),
  );
  for (const [folder, appName] of Object.entries(names)) {
    const expected = Object.fromEntries(keys.map((key) => [key, `"${appName}"`]));
    assert.deepEqual(values("string", folder, "strings.xml"), expected);
  }
});

test("the app launches on the window's own colour, in the light theme and the dark", () => {
  assert.equal(values("color", "values/colors.xml").launch, config.app.windows[0].backgroundColor);
  for (const folder of ["values", "values-night"]) {
    assert.deepEqual(values("item", folder, "themes.xml"), {
      "android:windowBackground": "@color/launch",
      "android:windowSplashScreenBackground": "@color/launch",
    });
  }
});

test("the icon is adaptive, with three layers at every density, and none of Tauri's is left", () => {
  const densities = { mdpi: 1, hdpi: 1.5, xhdpi: 2, xxhdpi: 3, xxxhdpi: 4 };
  for (const [density, scale] of Object.entries(densities)) {
    const folder = `mipmap-${density}`;
    for (const layer of ["foreground", "background", "monochrome"]) {
      const [element] = elements(layer, res, "mipmap-anydpi-v26/ic_launcher.xml");
      const file = `${element.getAttribute("android:drawable").replace("@mipmap/", "")}.png`;
      assert.equal(png(res, folder, file).width, 108 * scale, `${folder}/${file}`);
    }
    const samples = join(untouched, "app/src/main/res", folder);
    for (const file of readdirSync(samples)) {
      assert.ok(!png(res, folder, file).bytes.equals(png(samples, file).bytes), file);
    }
  }
});

test("signing is added after the template's Gradle script, which stays whole", () => {
  const [before, after] = [untouched, project].map((root) => text(root, "app/build.gradle.kts"));
  assert.ok(after.startsWith(before));
  assert.match(after.slice(before.length), /signingConfig = signingConfigs.getByName\("release"\)/);
});

test("the Gradle plugin is one that packs libraries on 16 KB boundaries", () => {
  const [, version] = text(project, "build.gradle.kts").match(/tools\.build:gradle:([\d.]+)/);
  assert.ok(version.localeCompare("8.5.1", "en", { numeric: true }) >= 0, version);
});

test("the newest NDK is used, and one that cannot build for 16 KB pages is refused", () => {
  const sdk = sdkWith("9.0.1", "29.0.1", "27.3.1");
  assert.equal(findNdk({ ANDROID_HOME: sdk }), join(sdk, "ndk/29.0.1"));
  assert.throws(() => findNdk({ ANDROID_HOME: sdk, NDK_HOME: join(sdk, "ndk/27.3.1") }), /16 KB/);
  assert.throws(() => findNdk({ ANDROID_HOME: sdkWith("27.3.1") }), /16 KB/);
  assert.throws(() => findNdk({ ANDROID_HOME: sdkWith() }), /has no NDK/);
});

test("without the SDK, the command says what to install", () => {
  const env = { ...process.env, ANDROID_HOME: "", ANDROID_SDK_ROOT: "" };
  const { status, stderr } = spawnSync(join(ROOT, "scripts/android"), { env, encoding: "utf8" });
  assert.equal(status, 1);
  assert.match(stderr, /No Android SDK[^]*JDK 17[^]*ANDROID_HOME[^]*NDK 28/);
});

test("a template that has changed stops the build and is named", () => {
  const changed = generate("android");
  edit(join(changed, "app/src/main/AndroidManifest.xml"), [[/android:configChanges="[^"]*"/, ""]]);
  assert.throws(() => adaptAndroid(changed), /AndroidManifest\.xml has nothing .*configChanges/);
});
