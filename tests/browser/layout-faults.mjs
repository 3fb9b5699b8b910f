/**
 * Runs in the page: whatever is clipped, overlapping, too small or out of reach, in words.
 * With `largeText`, a prompt may scroll and a long word may break.
 */
export function layoutFaults({ notch = {}, largeText = false } = {}) {
  const SLACK = 1.5;
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = new Set();
  const style = (element) => getComputedStyle(element);
  const name = (element) => element.dataset.do ?? (element.className || element.tagName);
  const scrolls = (element) => /auto|scroll/.test(style(element).overflowY);
  const turnsPages = (element) => style(element).scrollSnapType === "x mandatory";
  const clips = (element) => style(element).overflowX !== "visible";
  const around = (element) => (element ? [element, ...around(element.parentElement)] : []);
  const within = (element) => around(element).filter((outer) => root.contains(outer));
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !within(element).some((outer) => style(outer).clipPath !== "none");
  const meet = (a, b) => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const thickness = (box) => Math.min(box.right - box.left, box.bottom - box.top);
  const holds = (outer, inner) =>
    Math.min(inner.left - outer.left, inner.top - outer.top) > -SLACK &&
    Math.min(outer.right - inner.right, outer.bottom - inner.bottom) > -SLACK;
  const safeArea = {
    left: notch.left ?? 0,
    top: notch.top ?? 0,
    right: innerWidth - (notch.right ?? 0),
    bottom: innerHeight - (notch.bottom ?? 0),
  };

  /** The part of `box` that is in sight. It may be scrolled out of sight, but never cut. */
  function inSight(box, holder, what) {
    for (const outer of within(holder)) {
      const bounds = outer.getBoundingClientRect();
      if (scrolls(outer) && outer.scrollHeight > outer.clientHeight) box = meet(box, bounds);
      if (thickness(box) <= 0) return undefined;
      if (turnsPages(outer) && thickness(meet(box, bounds)) <= 0) return undefined;
      const frames = clips(outer) || outer.matches("button, .panel, .card, .story-card, .slot");
      if (frames && !holds(bounds, box)) faults.add(`${what} sticks out of ${name(outer)}`);
      if (style(outer).position === "fixed" || outer.matches(".tip")) break;
    }
    if (!holds(safeArea, box)) faults.add(`${what} is off the screen, or under the notch`);
    return box;
  }

  const pieces = [];
  const needsFullTargets = Math.min(innerWidth, innerHeight) >= 360;
  // Eleven rows of 44 px, the bar and the panel need the whole length of the smallest such phone.
  const fitsTheZoo =
    Math.max(safeArea.right - safeArea.left, safeArea.bottom - safeArea.top) >= 640;
  for (const control of [...root.querySelectorAll("button, input, textarea")].filter(isShown)) {
    const box = control.getBoundingClientRect();
    const fullTarget = control.matches(".zoo *") && !fitsTheZoo ? 38 : 43.95;
    if (thickness(box) < (needsFullTargets ? fullTarget : 24)) {
      faults.add(`${name(control)} is only ${thickness(box).toFixed(1)} px`);
    }
    const what = name(control);
    pieces.push({ element: control, what, box: inSight(box, control.parentElement, what) });
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = texts.nextNode());) {
    const element = node.parentElement;
    if (!node.data.trim() || !isShown(element)) continue;
    const what = JSON.stringify(node.data.slice(0, 30));
    const size = parseFloat(style(element).fontSize);
    const smallest = element.closest(".on-table") ? 18 : 11;
    if (needsFullTargets && size < smallest) faults.add(`${what} is in ${size.toFixed(1)} px type`);
    const range = new Range();
    range.selectNode(node);
    for (const line of range.getClientRects()) {
      // A line's box is taller than its letters.
      const spare = (1.364 - 0.9) * size * 0.5;
      const [x, y] = Math.abs(line.height - 1.364 * size) < 2 ? [0, spare] : [spare, 0];
      const { left, top, right, bottom } = line;
      const letters = { left: left + x, top: top + y, right: right - x, bottom: bottom - y };
      pieces.push({ element, what, box: inSight(letters, element, what) });
    }
    if (largeText || element.closest(".licences")) continue;
    // Nothing but a player's own name is long enough to need breaking.
    for (const word of node.data.matchAll(/\p{L}\p{Ll}{3,}/gu)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      if (range.getClientRects().length > 1) faults.add(`"${word[0]}" is broken in two`);
    }
  }

  const leastWanted = Math.min(innerWidth, innerHeight) >= 700 ? 80 : 56;
  for (const place of [...root.querySelectorAll(".panel .stop.needed")].filter(isShown)) {
    const side = thickness(place.getBoundingClientRect());
    if (side < leastWanted - 0.05) faults.add(`a wanted place is only ${side.toFixed(1)} px`);
  }
  for (const tip of root.querySelectorAll(".tip")) {
    const board = root.querySelector(".board").getBoundingClientRect();
    const isCovering = thickness(meet(tip.getBoundingClientRect(), board)) > SLACK;
    if (isCovering && innerWidth > innerHeight && !largeText) faults.add("a tip covers the board");
  }

  const layer = ({ element }) =>
    element.closest(".toast, .tip, .found, .escape, .cupped, .not-saving");
  const seen = pieces.filter(({ box }) => box);
  for (const [index, a] of seen.entries()) {
    for (const b of seen.slice(0, index)) {
      const related = a.element.contains(b.element) || b.element.contains(a.element);
      const onTheZoo = a.element.closest(".zoo") && b.element.closest(".zoo");
      const slack = onTheZoo ? 0.01 : SLACK;
      if (!related && layer(a) === layer(b) && thickness(meet(a.box, b.box)) > slack) {
        faults.add(`${a.what} overlaps ${b.what}`);
      }
    }
  }

  for (const element of [root, ...root.querySelectorAll("*")].filter(isShown)) {
    if (scrolls(element) && element.scrollWidth > element.clientWidth + SLACK) {
      faults.add(`${name(element)} scrolls sideways`);
    }
    const isDuringATurn = element.matches(".prompt-words, .tip p, .board *");
    const overflows = scrolls(element) && element.scrollHeight > element.clientHeight + SLACK;
    if (isDuringATurn && overflows && !largeText) faults.add(`${name(element)} must be scrolled`);
    if (element.matches("img") && element.naturalWidth === 0) faults.add(`no ${element.src}`);
  }
  return [...faults];
}
