import { isVast } from './course.ts';
import type { Features, Guide } from './features.ts';
import type { Cell } from './maze.ts';
import type { Scout } from './scout.ts';

const MOST_DISTANCE = 0xffff;

/** Needs no plan: progress is boxes on targets, and then nearness to the targets. */
export class DistanceGuide implements Guide {
  readonly repeatPenalty = 1 << 21;
  readonly deafTo = 0;
  private readonly scout: Scout;
  /** With how many boxes a swap of targets is tried. */
  private readonly partners: number;
  private left = 0;
  private distance = 0;
  private lifted: Cell = 0;

  constructor(scout: Scout) {
    this.scout = scout;
    this.partners = isVast(scout.course) ? 0 : scout.course.targets.length;
  }

  survey(here: Features): void {
    const { position, course, assignment, outlook } = this.scout;
    this.left = position.count - position.countOn(course.isTarget);
    this.distance = assignment.cost(position, outlook.steps);
    here.left = this.left;
    here.distance = this.distance;
  }

  lift(box: Cell): void {
    this.lifted = box;
  }

  /** Estimates the distance by letting the box keep its target, or swap with one other box. */
  rate(to: Cell, there: Features): void {
    const { course, assignment, outlook } = this.scout;
    const { steps } = outlook;
    const { boxOf } = assignment;
    const count = boxOf.length;
    const own = assignment.targetOf[this.lifted]!;
    let least = steps[to * count + own]!;
    for (let target = 0; target < this.partners; target++) {
      const other = boxOf[target]! * count;
      const swapped = steps[to * count + target]! + steps[other + own]! - steps[other + target]!;
      if (swapped < least) least = swapped;
    }
    there.left = this.left + course.isTarget[this.lifted]! - course.isTarget[to]!;
    there.distance = this.distance - steps[this.lifted * count + own]! + least;
    course.budget.spend(this.partners >> 2);
  }

  rank({ left, regions, clutter, distance }: Features): number {
    return ((left + regions) * 0x10000 + Math.min(distance, MOST_DISTANCE)) * 0x100 + clutter;
  }

  placesToClear(): readonly Uint16Array[] {
    return [];
  }
}
