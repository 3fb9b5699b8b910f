// Memory that a large import takes, in the Tauri app's backend.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startBridge } from "../bridge/start.mjs";
import { ratio } from "./figures.mjs";

const MIB = 1 << 20;

const peakOf = (pid) =>
  readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s+(\d+)/)[1] / 1024;

export async function refusal(scope) {
  const { url, call, home, pid } = await startBridge(scope, {});
  const games = '{"a":0},'.repeat((31 * MIB) / 8);
  const file = `{"format":"zoo-after-dark-backup","version":1,"progress":{},"games":[${games}0]}`;
  writeFileSync(join(home, "picked.txt"), file);
  await call("welcome");
  const before = peakOf(pid);
  const answer = await fetch(`${url}invoke/import_file`, { method: "POST", body: "{}" });
  const { error } = await answer.json();
  if (error?.file !== "not-a-game") throw new Error(`it was not refused: ${JSON.stringify(error)}`);
  const measure = "Memory to refuse a backup of things that are no games, against its size";
  return [ratio(measure, peakOf(pid) - before, file.length / MIB, "MiB", { most: 1.5 })];
}
