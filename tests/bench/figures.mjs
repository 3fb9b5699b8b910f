// What the benchmarks share.
import { join } from "node:path";
import { withCleanUp } from "../app/wait.mjs";

export const ROOT = join(import.meta.dirname, "../..");
export const release = (name) => join(ROOT, "target/release", name);
export const OURS = release("zoo-after-dark");
export const EMPTY = release("zoo-empty");

export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

export const median = (values) => percentile(values, 50);
export const rounded = (value) => Number(value.toPrecision(3));

/** One line of the report. A figure with no `most`, `under` or `least` is only told. */
export function figure(measure, value, { most, under, least, from } = {}) {
  const limits = Object.entries({ "at most": most, under, "at least": least });
  const target = limits.find(([, limit]) => limit !== undefined)?.join(" ");
  const met =
    value <= (most ?? Infinity) && value < (under ?? Infinity) && value >= (least ?? -Infinity);
  return { measure, value: rounded(value), target, met, from };
}

export function ratio(measure, ours, theirs, unit, limits) {
  const from = `${rounded(ours)} against ${rounded(theirs)} ${unit}`;
  return figure(measure, ours / theirs, { ...limits, from });
}

/** A measurement that several parts need, and that the first to ask sets going. */
export function shared(measure) {
  let result;
  return () => (result ??= withCleanUp(measure));
}
