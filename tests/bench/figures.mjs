// What the benchmarks share.
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");
export const release = (name) => join(ROOT, "target/release", name);
export const OURS = release("zoo-after-dark");
export const EMPTY = release("zoo-empty");

export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

export const median = (values) => percentile(values, 50);
export const rounded = (value) => Number(value.toPrecision(3));

/** One line of the report. A figure with no `most` or `least` is only told. */
export function figure(measure, value, { most = Infinity, least = -Infinity, from } = {}) {
  const limits = [most < Infinity && `at most ${most}`, least > -Infinity && `at least ${least}`];
  const target = limits.find(Boolean);
  return { measure, value: rounded(value), target, met: value <= most && value >= least, from };
}

export function ratio(measure, ours, theirs, unit, limits) {
  const from = `${rounded(ours)} against ${rounded(theirs)} ${unit}`;
  return figure(measure, ours / theirs, { ...limits, from });
}
