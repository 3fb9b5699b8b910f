// What needs no window: sizes, the engine's speed, and the cost of a full shelf.
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { EMPTY, OURS, ROOT, figure, median, ratio, release, rounded } from "./figures.mjs";

const json = (program, ...args) => JSON.parse(execFileSync(program, args, { encoding: "utf8" }));

export function size() {
  const megabytes = (path) => statSync(path).size / 1e6;
  const sized = (measure, ours, empty, most) =>
    figure(measure, megabytes(ours), { most, from: `the empty app: ${rounded(megabytes(empty))}` });
  const wasm = ["dist/zoo-front_bg.wasm", "tests/bench/empty/dist/zoo-empty_bg.wasm"];
  return [
    sized("Binary, in MB", OURS, EMPTY, 10),
    sized("Wasm, in MB", ...wasm.map((path) => join(ROOT, path)), 1.4),
  ];
}

export function engine() {
  const commands = [
    ["python3", join(import.meta.dirname, "open_spiel.py")],
    [release("zoo-lab"), "bench", "night"],
    [release("zoo-lab"), "bench", "panic"],
  ];
  const rounds = [1, 2, 3].map(() => commands.map((it) => json(...it).actions_per_second / 1e6));
  const [theirs, ...ours] = commands.map((_, index) => median(rounds.map((it) => it[index])));
  return ["night", "panic"].map((game, index) =>
    ratio(
      `Engine in ${game}, against OpenSpiel in a different game`,
      ours[index],
      theirs,
      "million/s",
      { least: 1 },
    ),
  );
}

export function shelf() {
  const costs = json(release("examples/shelf-cost"));
  const compared = (measure, { ms_with_1000: many, ms_with_10: few }, most) =>
    ratio(`${measure}, with 1,000 saved games against 10`, many, few, "ms", { most });
  return [
    compared("An action", costs.action, 1.1),
    compared("Start to Continue", costs.start_to_continue, 1.2),
    compared("A later page of the shelf", costs.shelf_next_page),
  ];
}
