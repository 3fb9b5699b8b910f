// What the Tauri app's page does before `boot.js`. `scripts/assets.mjs` bundles it, and sets VERSION.
/* global VERSION */
import { keepSketches, showSketch } from "./sketch.js";

// @ts-expect-error The build defines it.
const version = VERSION;

// A page that is only loaded again may well be in the middle of a game.
const isReload = performance
  .getEntriesByType("navigation")
  .some((entry) => Reflect.get(entry, "type") === "reload");
if (!isReload) Object.assign(window, { sketched: showSketch(version) });
keepSketches(version);
