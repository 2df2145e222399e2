import type { Point } from '../../engine/board/grid.ts';
import type { Extent } from '../board.ts';

/** Larger than any board, with all that is drawn round it. */
export const EVERYWHERE: Extent = { left: -1e4, top: -1e4, width: 2e4, height: 2e4 };

/** Copying this many areas, however small, costs as much as copying a whole canvas. */
const MOST_AREAS = 24;

/** The square that reaches this far from a point. */
export function around(x: number, y: number, reach: number): Extent {
  return { left: x - reach, top: y - reach, width: 2 * reach, height: 2 * reach };
}

export function widened({ left, top, width, height }: Extent, by: number): Extent {
  return { left: left - by, top: top - by, width: width + 2 * by, height: height + 2 * by };
}

/** The least area that holds these points, and a margin round them. */
export function covering(points: readonly Point[], margin: number): Extent {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return widened({ left, top, width: right - left, height: bottom - top }, margin);
}

/** Where two grounds of one size differ, with a margin for what a tile does to its neighbours. */
export function changedGround(
  was: { readonly ground: string },
  { ground, width }: { readonly ground: string; readonly width: number },
  margin: number,
): Extent {
  const centres: Point[] = [];
  for (let tile = 0; tile < ground.length; tile++) {
    if (ground[tile] === was.ground[tile]) continue;
    centres.push({ x: (tile % width) + 0.5, y: Math.floor(tile / width) + 0.5 });
  }
  return centres.length > 0 ? covering(centres, 0.5 + margin) : EVERYWHERE;
}

export function overlap(one: Extent, other: Extent): boolean {
  return (
    one.left < other.left + other.width &&
    other.left < one.left + one.width &&
    one.top < other.top + other.height &&
    other.top < one.top + one.height
  );
}

/** The areas, with neighbours joined; or everywhere, if that is cheaper. */
export function worthWiping(areas: readonly Extent[], visible: Extent): readonly Extent[] {
  const whole = visible.width * visible.height;
  const costOf = ({ width, height }: Extent): number => width * height + whole / MOST_AREAS;
  const joined: Extent[] = [];
  for (const area of areas) {
    // What is drawn in one go lies together, so only the last is tried.
    const last = joined.at(-1);
    const both = last && union(last, area);
    if (both && costOf(both) <= costOf(last) + costOf(area)) joined[joined.length - 1] = both;
    else joined.push(area);
  }
  return joined.reduce((sum, area) => sum + costOf(area), 0) > whole ? [EVERYWHERE] : joined;
}

function union(one: Extent, other: Extent): Extent {
  const left = Math.min(one.left, other.left);
  const top = Math.min(one.top, other.top);
  const right = Math.max(one.left + one.width, other.left + other.width);
  const bottom = Math.max(one.top + one.height, other.top + other.height);
  return { left, top, width: right - left, height: bottom - top };
}
