// Prints a table of figures, and fails if one misses its target. Usage: main.mjs [PART...]
import { withCleanUp } from "../app/wait.mjs";
import * as frames from "./frames.mjs";
import { kills } from "./kills.mjs";
import * as memory from "./memory.mjs";
import * as programs from "./programs.mjs";
import { waiting } from "./rest.mjs";
import { roundTrip } from "./round-trip.mjs";
import * as site from "./site.mjs";
import { start } from "./start.mjs";
import { refusal } from "./transfer.mjs";

const PARTS = { ...programs, refusal, start, roundTrip, ...memory, waiting, ...frames, ...site };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
// It is long, so it runs only when it is named.
PARTS.kills = kills;

console.log("| Measure | Result | Target | From |\n|---|---|---|---|");
for (const part of chosen) {
  if (!PARTS[part]) throw new Error(`no part "${part}": try ${Object.keys(PARTS).join(", ")}`);
  const began = Date.now();
  for (const { measure, value, target = "", met, from = "" } of await withCleanUp(PARTS[part])) {
    console.log(`| ${measure} | ${value} | ${target}${met ? "" : ": **missed**"} | ${from} |`);
    if (!met) process.exitCode = 1;
  }
  console.error(`(${part} took ${Math.round((Date.now() - began) / 1000)} s)`);
}
