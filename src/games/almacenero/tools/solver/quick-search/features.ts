import type { Cell, Maze } from '../positions/maze.ts';
import type { Position } from '../positions/position.ts';

/** What FESS knows of a position. Less is better, in each. */
export class Features {
  /** The stages of the plan, or the boxes, still to be done. */
  left = 0;
  /** The number of regions into which the boxes cut the floor. */
  regions = 0;
  /** How far boxes close the ways round walls and round each other. */
  clutter = 0;
  /** Boxes that the plan is about to cut off. */
  outOfPlan = 0;
  /** Pairs of boxes of which one is in the other's way. */
  hotspots = 0;
  distance = 0;
}

/** One idea of progress. It gives all the features but `regions` and `clutter`. */
export interface Guide {
  /** See `Space`. */
  readonly repeatPenalty: number;
  /** A bit for each advisor that is ignored. */
  readonly ignoredAdvisors: number;
  /** Looks at the search context's position. */
  evaluate(here: Features): void;
  /** Prepares for `rate` with one of its boxes. */
  lift(box: Cell): void;
  /** What the features would be with the lifted box on this cell. */
  rate(to: Cell, there: Features): void;
  rank(features: Features): number;
  /** By cell, distances from places that boxes had better leave. */
  placesToClear(here: Features): readonly Uint16Array[];
}

/**
 * What a box on this cell adds to the clutter: one for each way past the cell that it closes, less
 * one if it stands free. Summed over the boxes, this is the change in the Euler characteristic of
 * the free floor, so the order in which they came does not matter.
 */
export function clutterAt({ ring }: Maze, blocked: Uint8Array, cell: Cell): number {
  let free = 0;
  for (let i = 0; i < 8; i++) free |= (blocked[ring[cell * 8 + i]!]! ^ 1) << i;
  return CLUTTER[free]!;
}

const CLUTTER = Int8Array.from({ length: 256 }, (_, free) => {
  const twice = free | (free << 8);
  let clutter = -1;
  for (let side = 0; side < 8; side += 2) {
    const isOpen = (twice >> side) & 1;
    const joinsNext = ((twice >> side) & 7) === 7;
    if (isOpen && !joinsNext) clutter++;
  }
  return clutter;
});

/** Counted from the least possible, with every box standing free. */
export function clutterOf({ maze, blocked, boxes, count }: Position): number {
  let clutter = count;
  for (let i = 0; i < count; i++) {
    blocked[boxes[i]!] = 0;
    clutter += clutterAt(maze, blocked, boxes[i]!);
  }
  for (let i = 0; i < count; i++) blocked[boxes[i]!] = 1;
  return clutter;
}
