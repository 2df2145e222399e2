import { isVast } from '../positions/direction.ts';
import type { Features, Guide } from './features.ts';
import type { Cell } from '../positions/maze.ts';
import type { SearchContext } from '../context.ts';

const MOST_DISTANCE = 0xffff;

/** Needs no plan: progress is boxes on targets, and then nearness to the targets. */
export class DistanceGuide implements Guide {
  readonly repeatPenalty = 1 << 21;
  readonly ignoredAdvisors = 0;
  private readonly context: SearchContext;
  /** With how many boxes a swap of targets is tried. */
  private readonly partners: number;
  private left = 0;
  private distance = 0;
  private lifted: Cell = 0;

  constructor(context: SearchContext) {
    this.context = context;
    this.partners = isVast(context.direction) ? 0 : context.direction.targets.length;
  }

  evaluate(here: Features): void {
    const { position, direction, assignment, reachability } = this.context;
    this.left = position.count - position.countOn(direction.isTarget);
    this.distance = assignment.cost(position, reachability.steps);
    here.left = this.left;
    here.distance = this.distance;
  }

  lift(box: Cell): void {
    this.lifted = box;
  }

  /** Estimates the distance by letting the box keep its target, or swap with one other box. */
  rate(to: Cell, there: Features): void {
    const { direction, assignment, reachability } = this.context;
    const { steps } = reachability;
    const { boxOf } = assignment;
    const count = boxOf.length;
    const own = assignment.targetOf[this.lifted]!;
    let least = steps[to * count + own]!;
    for (let target = 0; target < this.partners; target++) {
      const other = boxOf[target]! * count;
      const swapped = steps[to * count + target]! + steps[other + own]! - steps[other + target]!;
      if (swapped < least) least = swapped;
    }
    there.left = this.left + direction.isTarget[this.lifted]! - direction.isTarget[to]!;
    there.distance = this.distance - steps[this.lifted * count + own]! + least;
    direction.budget.spend(this.partners >> 2);
  }

  rank({ left, regions, clutter, distance }: Features): number {
    return ((left + regions) * 0x10000 + Math.min(distance, MOST_DISTANCE)) * 0x100 + clutter;
  }

  placesToClear(): readonly Uint16Array[] {
    return [];
  }
}
