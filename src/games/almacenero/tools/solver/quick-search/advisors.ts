import type { Features } from './features.ts';
import type { Cell } from '../positions/maze.ts';
import type { MoveList } from './move-list.ts';
import { NONE } from '../positions/table.ts';

/** Each advisor approves of some moves, and FESS makes the best of those at no cost. */
export const PACKS = 1;
const CONNECTS = 2;
const UNCLUTTERS = 4;
const UNBLOCKS = 8;
const RESCUES = 16;
export const EXPLORES = 32;
export const FORCED = 64;
const CLEARS = 128;

/** The advisors that a search can do without. */
export const DISPENSABLE = [UNCLUTTERS, UNBLOCKS, EXPLORES, FORCED];

/** The advisors that want one feature improved, at no loss of progress. */
export function adviceOn(here: Features, there: Features): number {
  if (there.left > here.left) return 0;
  let advice = there.left < here.left ? PACKS : 0;
  if (there.regions < here.regions) advice |= CONNECTS;
  if (there.clutter < here.clutter) advice |= UNCLUTTERS;
  if (there.hotspots < here.hotspots) advice |= UNBLOCKS;
  if (there.outOfPlan < here.outOfPlan) advice |= RESCUES;
  return advice;
}

export function isHarmless(here: Features, there: Features): boolean {
  if (there.left > here.left || there.regions > here.regions) return false;
  return there.clutter <= here.clutter && there.outOfPlan <= here.outOfPlan;
}

/** The advisor that takes the box nearest to some place as far from it as it can. */
export class Clearer {
  private readonly distances: Uint16Array;
  private move = NONE;
  private from = Infinity;
  private to = 0;

  constructor(distances: Uint16Array) {
    this.distances = distances;
  }

  consider(move: number, fromCell: Cell, toCell: Cell): void {
    const from = this.distances[fromCell]!;
    const to = this.distances[toCell]!;
    if (to <= from || from > this.from || (from === this.from && to <= this.to)) return;
    this.move = move;
    this.from = from;
    this.to = to;
  }

  advise(moveList: MoveList): void {
    if (this.move !== NONE) moveList.advice[this.move]! |= CLEARS;
  }
}
