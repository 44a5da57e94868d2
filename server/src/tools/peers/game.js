// Fox, goose and cabbage. `far` is a bit set of who is on the far bank.
const FARMER = 1,
  BIT = new Map([
    ["none", 0],
    ["fox", 2],
    ["goose", 4],
    ["cabbage", 8],
  ]);
const ONE_WAY = ["goose", "none", "fox", "goose", "cabbage", "none", "goose"];
/** There and back: one game, which ends in the starting position. */
export const SCRIPT = [...ONE_WAY, ...ONE_WAY];
export const isOver = (seq) => seq >= SCRIPT.length;

/** Returns the position after the crossing, or undefined if it is illegal. */
export function cross(far, item) {
  const bit = BIT.get(item);
  const here = far & FARMER ? far : ~far;
  if (bit === undefined || (here & bit) !== bit) return undefined;
  const left = here & ~bit;
  if (left & 4 && left & (2 | 8)) return undefined;
  return far ^ FARMER ^ bit;
}
