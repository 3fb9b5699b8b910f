// The steps of scripts/android and scripts/ios that are more than a command.
import { adaptAndroid, findNdk } from "./android.mjs";
import { adaptIos } from "./ios.mjs";

const STEPS = new Map([
  ["android-ndk", () => console.log(findNdk(process.env))],
  ["android", () => adaptAndroid("gen/android")],
  ["ios", () => adaptIos("gen/apple")],
]);

try {
  const step = STEPS.get(process.argv[2]);
  if (!step) throw new Error(`Usage: node scripts/phones/main.mjs ${[...STEPS.keys()].join("|")}`);
  step();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
