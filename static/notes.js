// The few things that the page keeps in `localStorage`, which may be blocked or full.

/** @type {(name: string) => string | null | undefined} Undefined where storage is blocked. */
export function readNote(name) {
  try {
    return localStorage.getItem(`zoo-after-dark-${name}`);
  } catch {
    return undefined;
  }
}

/** @type {(name: string, text: string) => void} An empty text takes the note away. */
export function writeNote(name, text) {
  try {
    if (text) localStorage.setItem(`zoo-after-dark-${name}`, text);
    else localStorage.removeItem(`zoo-after-dark-${name}`);
  } catch {
    // Nothing depends on a note alone.
  }
}
