/** The share of two pictures' pixels that differ plainly. */
export function difference(a, b) {
  let differing = 0;
  for (let at = 0; at < a.length; at += 4) {
    differing += Number(Math.hypot(...[0, 1, 2].map((i) => a[at + i] - b[at + i])) > 48);
  }
  return differing / (a.length / 4);
}
