// Counts the frames that a motion shows on time, and those that it misses.
import { median } from "./figures.mjs";

const FRAME_MS = 1000 / 60;

/** Runs in the page: notes the time of every frame and tap, and the animations that each frame has. */
export function watchFrames() {
  const running = new Map();
  const id = ({ type, animationName = type, target }) =>
    `${animationName.replace("scrollend", "scroll")} ${(target.token ??= Math.random())}`;
  const on = (names, hear) => names.forEach((name) => addEventListener(name, hear, true));
  on(["animationstart", "scroll"], (event) => running.set(id(event), event.target));
  on(["animationend", "animationcancel", "scrollend"], (event) => running.delete(id(event)));
  on(["click"], ({ timeStamp }) => window.film?.taps.push(timeStamp));
  const note = (time) => {
    // An element that is taken away tells nobody.
    for (const [key, target] of running) if (!target.isConnected) running.delete(key);
    window.film?.frames.push({ time, moving: [...running.keys()] });
    requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
}

/**
 * Each showing of the animations whose names match `pattern`. Its delay runs from the last tap or, if
 * that is later, from the end of the showing before. Frames missed in the delay count against it, and
 * those on time there count for nothing. A stall costs every frame that would have fitted into it.
 */
export function showings({ frames, taps }, pattern) {
  const isOn = (frame) => frame.moving.some((key) => pattern.test(key.split(" ")[0]));
  const missedAfter = (at) =>
    Math.max(0, Math.round((frames[at + 1].time - frames[at].time) / FRAME_MS) - 1);
  const found = [];
  let ended = frames[0].time;
  for (let at = 0; at < frames.length - 1; at += 1) {
    if (!isOn(frames[at])) continue;
    const tapped = Math.max(...taps.filter((time) => time <= frames[at].time));
    const since = Math.max(ended, tapped);
    const showing = { onTime: 0, missed: 0 };
    if (since === tapped) showing.delay = frames[at].time - tapped;
    for (let before = at - 1; before >= 0 && frames[before + 1].time > since; before -= 1) {
      showing.missed += missedAfter(before);
    }
    for (; at < frames.length - 1 && isOn(frames[at]); at += 1) {
      showing.missed += missedAfter(at);
      if (missedAfter(at) === 0) showing.onTime += 1;
    }
    ended = frames[at].time;
    found.push(showing);
  }
  return found;
}

export function summary(showings) {
  const sum = (key) => showings.reduce((total, showing) => total + showing[key], 0);
  const due = sum("onTime") + sum("missed");
  const delay = median(showings.map((it) => it.delay).filter((it) => it !== undefined));
  return { percent: (100 * sum("onTime")) / due, due, delay };
}
