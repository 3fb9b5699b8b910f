// Our changes to a project fresh from `tauri android init`.
import { cpSync, existsSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { LAUNCH_COLOUR, appNames, edit, withIcons, write } from "./project.mjs";

/** From this version on, the NDK aligns libraries for 16 KB pages. */
const OLDEST_NDK = 28;

const WHAT_TO_INSTALL = `The Android app needs:
  - JDK 17 or later, on PATH or in JAVA_HOME
  - the Android SDK, with ANDROID_HOME set to its folder (Android Studio installs both)
  - NDK ${OLDEST_NDK} or later: sdkmanager "ndk;28.2.13676358"`;

const INTERNET = '<uses-permission android:name="android.permission.INTERNET"';

const SIGNING = `
val keystore: String? = System.getenv("ANDROID_KEYSTORE")
if (!keystore.isNullOrEmpty()) {
    android {
        signingConfigs {
            create("release") {
                storeFile = rootProject.file("../..").resolve(keystore)
                storePassword = System.getenv("ANDROID_KEYSTORE_PASSWORD")
                keyAlias = System.getenv("ANDROID_KEY_ALIAS")
                keyPassword = System.getenv("ANDROID_KEYSTORE_PASSWORD")
            }
        }
        buildTypes {
            getByName("release") {
                signingConfig = signingConfigs.getByName("release")
            }
        }
    }
}
`;

/** @type {(ndk: string) => number} */
function majorVersion(ndk) {
  const properties = join(ndk, "source.properties");
  if (!existsSync(properties)) return 0;
  return Number(readFileSync(properties, "utf8").match(/^Pkg\.Revision\s*=\s*(\d+)/m)?.[1] ?? 0);
}

/**
 * @param {NodeJS.ProcessEnv} env
 * @returns {string} The folder of NDK_HOME or else the SDK's newest NDK, if it is new enough.
 */
export function findNdk(env) {
  const sdk = env.ANDROID_HOME || env.ANDROID_SDK_ROOT;
  if (!sdk || !existsSync(sdk)) throw new Error(`No Android SDK was found. ${WHAT_TO_INSTALL}`);
  const folder = join(sdk, "ndk");
  const installed = existsSync(folder) ? readdirSync(folder).map((it) => join(folder, it)) : [];
  const ndk = env.NDK_HOME || installed.sort((a, b) => majorVersion(b) - majorVersion(a))[0];
  if (!ndk) throw new Error(`${sdk} has no NDK. ${WHAT_TO_INSTALL}`);
  if (majorVersion(ndk) < OLDEST_NDK) {
    throw new Error(`${ndk} is not an NDK that builds for 16 KB pages. ${WHAT_TO_INSTALL}`);
  }
  return ndk;
}

/** @type {(permission: string) => string} */
const manifestWith = (permission) =>
  `<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    xmlns:tools="http://schemas.android.com/tools">
    ${permission}
</manifest>
`;

/** @type {(src: string) => void} */
function adaptManifests(src) {
  edit(join(src, "main/AndroidManifest.xml"), [
    [/\s*<uses-permission android:name="android.permission.INTERNET" \/>/, ""],
    // The game needs a touch screen, so it is not offered on televisions.
    [/\s*<!-- AndroidTV support -->\s*<[^>]*leanback[^>]*>/gi, ""],
    [/<application/, '$& android:allowBackup="false" android:appCategory="game"'],
    [/<activity/, '$& android:windowSoftInputMode="adjustResize"'],
    [
      /android:configChanges="/,
      "$&fontScale|fontWeightAdjustment|density|layoutDirection|navigation|",
    ],
  ]);
  // Only `tauri android dev` needs the network. The marker also stops a library from asking for it.
  write(join(src, "debug/AndroidManifest.xml"), manifestWith(`${INTERNET} />`));
  write(
    join(src, "release/AndroidManifest.xml"),
    manifestWith(`${INTERNET} tools:node="remove" />`),
  );
}

/** @type {(text: string) => string} */
const resourceString = (text) =>
  `"${text.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;").replaceAll("<", "&lt;")}"`;

/** @type {(res: string) => void} */
function addNames(res) {
  for (const [language, name] of appNames()) {
    const folder = language === "en" ? "values" : `values-b+${language.replaceAll("-", "+")}`;
    const strings = ["app_name", "main_activity_title"].map(
      (key) => `    <string name="${key}">${resourceString(name)}</string>\n`,
    );
    write(join(res, folder, "strings.xml"), `<resources>\n${strings.join("")}</resources>\n`);
  }
}

/** @type {(res: string) => void} */
function addLook(res) {
  edit(join(res, "values/colors.xml"), [
    [/<\/resources>/, `    <color name="launch">${LAUNCH_COLOUR}</color>\n$&`],
  ]);
  const items = ["windowBackground", "windowSplashScreenBackground"].map(
    (item) => `<item name="android:${item}">@color/launch</item>`,
  );
  for (const folder of ["values", "values-night"]) {
    edit(join(res, folder, "themes.xml"), [[/<\/style>/, `${items.join("")}$&`]]);
  }
  for (const sample of ["drawable", "drawable-v24"]) rmSync(join(res, sample), { recursive: true });
  withIcons((icons) => cpSync(join(icons, "android"), res, { recursive: true }));
}

/** @type {(main: string) => void} */
function replaceActivity(main) {
  const files = readdirSync(main, { recursive: true, encoding: "utf8" });
  const activity = files.find((file) => file.endsWith("MainActivity.kt"));
  if (!activity) throw new Error(`${main} has no MainActivity.kt`);
  const ours = readFileSync(join(import.meta.dirname, "MainActivity.kt"), "utf8");
  edit(join(main, activity), [[/^(package .*\n)[^]*/, `$1\n${ours}`]]);
}

/** @type {(project: string) => void} */
export function adaptAndroid(project) {
  const src = join(project, "app/src");
  adaptManifests(src);
  addNames(join(src, "main/res"));
  addLook(join(src, "main/res"));
  replaceActivity(join(src, "main"));
  edit(join(project, "app/build.gradle.kts"), [[/$/, SIGNING]]);
}
