import type { Extent } from '../board.ts';
import { scatter } from '../drawing/motion.ts';

/** A square that a prop or a mark is drawn in. */
export type Spot = Extent;

/** In units, largest first, so that small props fill the gaps which large ones leave. */
const PROP_SIZES = [1.35, 1, 0.72];
/** In units: between two props, and between a prop and the board or a button. */
const PROP_GAP = 0.42;
const CLEARANCE = 0.07;
/** The share of a prop that the screen's edge may cut off. */
const BLEED = 0.16;
const MARK_SIZE = 0.55;
const MARK_SPACING = 0.8;

function overlaps(one: Extent, other: Extent, gap: number = 0): boolean {
  return (
    one.left < other.left + other.width + gap &&
    other.left < one.left + one.width + gap &&
    one.top < other.top + other.height + gap &&
    other.top < one.top + one.height + gap
  );
}

/** Squares all over some areas, each a little off a grid, in an order that is always the same. */
function candidates(areas: readonly Extent[], size: number, step: number): Spot[] {
  return areas
    .flatMap((area) => squaresOn(area, size, step))
    .sort((one, other) => one.luck - other.luck);
}

function squaresOn(area: Extent, size: number, step: number): (Spot & { luck: number })[] {
  const bleed = size * BLEED;
  const spots = [];
  for (let y = 0; y <= area.height - size + bleed; y += step) {
    for (let x = -bleed; x <= area.width - size + bleed; x += step) {
      const left = area.left + x + (scatter(x, y, 1) - 0.5) * step * 0.7;
      const top = area.top + y + (scatter(x, y, 2) - 0.5) * step * 0.7;
      spots.push({ left, top, width: size, height: size, luck: scatter(left, top, 3) });
    }
  }
  return spots;
}

/** Where props stand: apart from each other, and clear of all that is taken. Largest first. */
export function arrangeProps(
  areas: readonly Extent[],
  taken: readonly Extent[],
  unit: number,
): Spot[] {
  const spots: Spot[] = [];
  for (const size of PROP_SIZES) {
    for (const spot of candidates(areas, size * unit, unit / 6)) {
      if (taken.some((other) => overlaps(spot, other, CLEARANCE * unit))) continue;
      if (!spots.some((other) => overlaps(spot, other, PROP_GAP * size * unit))) spots.push(spot);
    }
  }
  return spots;
}

/** Where the ground has a mark: anywhere that is not taken. */
export function arrangeMarks(
  areas: readonly Extent[],
  taken: readonly Extent[],
  unit: number,
): Spot[] {
  return candidates(areas, MARK_SIZE * unit, MARK_SPACING * unit).filter(
    (spot) => !taken.some((other) => overlaps(spot, other, -spot.width / 4)),
  );
}

/** A thing for each spot: all of them before any comes again, and then far from its like. */
export function dealOut<T>(things: readonly T[], spots: readonly Spot[]): T[] {
  const dealt: T[] = [];
  const distanceTo = (thing: T, { left, top }: Spot): number => {
    const alike = spots.filter((_, index) => dealt[index] === thing);
    return Math.min(...alike.map((other) => Math.hypot(other.left - left, other.top - top)));
  };
  for (const spot of things.length > 0 ? spots : []) {
    const distances = things.map((thing) => distanceTo(thing, spot));
    dealt.push(things[distances.indexOf(Math.max(...distances))]!);
  }
  return dealt;
}
