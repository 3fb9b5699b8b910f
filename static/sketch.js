// The home screen as it last looked, shown while the front end is still being compiled. A tap on it
// is kept, and made once the real one is there.
import { readNote, writeNote } from "./notes.js";

const HOME = "body main[data-screen=home]";

/** @type {(version: string) => string} What another version or language drew is of no use. */
const edition = (version) => JSON.stringify([version, navigator.languages]);

/** @type {(version: string) => void} Draws one at each visit home. */
export function keepSketches(version) {
  // Sent by src/root.rs.
  addEventListener("athome", () => setTimeout(keepSketch, 0, version));
}

/**
 * Its foot tells of the saves, which may change before the next start. So that is left blank.
 * @type {(version: string) => void}
 */
function keepSketch(version) {
  const real = document.querySelector(HOME);
  // A copy in this document would fetch its pictures.
  const home = real && document.implementation.createHTMLDocument().importNode(real, true);
  if (!(home instanceof HTMLElement)) return;
  // Each picture delays the start, and these are hardly seen, or change by the day.
  const spared = "dialog, .twinkle, .home-guest > *, .home-foot .art, .home-foot .icon";
  for (const part of home.querySelectorAll(spared)) part.remove();
  for (const picture of home.querySelectorAll("img")) {
    picture.dataset.src = picture.src;
    picture.removeAttribute("src");
  }
  home.querySelector(".home-foot")?.setAttribute("style", "visibility: hidden; background: none");
  home.dataset.busy = "true";
  const { lang } = document.documentElement;
  writeNote("sketch", JSON.stringify({ edition: edition(version), lang, html: home.outerHTML }));
}

/** @returns {{edition: string, lang: string, html: string} | undefined} */
function readSketch() {
  try {
    return JSON.parse(readNote("sketch") ?? "");
  } catch {
    return undefined;
  }
}

/**
 * Resolves once the sketch has been painted, or at once if there is none.
 * @param {string} version
 */
export async function showSketch(version) {
  const kept = readSketch();
  if (kept?.edition !== edition(version)) return;
  document.querySelector("#launch")?.remove();
  await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed));
  const sketch = Object.assign(document.createElement("div"), { id: "sketch", lang: kept.lang });
  Object.assign(sketch, { className: "bare", innerHTML: kept.html });
  /** @type {HTMLElement | null | undefined} */
  let tapped;
  sketch.addEventListener("click", ({ target }) => {
    tapped?.removeAttribute("data-pressed");
    tapped = target instanceof Element ? target.closest("button") : null;
    tapped?.setAttribute("data-pressed", "");
  });
  addEventListener("firstscreen", () => {
    sketch.remove();
    const real = document.querySelector(`${HOME} [data-do="${tapped?.dataset.do}"]`);
    // Not in the middle of the front end's own drawing.
    if (real instanceof HTMLElement) queueMicrotask(() => real.click());
  });
  // Beside the body, which the front end empties.
  document.documentElement.append(sketch);
  // A page in the background gets no frames.
  if (!document.hidden)
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  // Pictures are parsed on this thread, so the controls have a frame before them.
  sketch.classList.remove("bare");
  for (const picture of sketch.querySelectorAll("img")) picture.src = picture.dataset.src ?? "";
}
