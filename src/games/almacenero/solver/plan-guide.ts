import { createDice, randomBelow } from '../../../engine/random.ts';
import { FAR, nearestOf } from './distances.ts';
import type { Features, Guide } from './features.ts';
import type { Hotspots } from './hotspots.ts';
import { WALL, type Cell } from './maze.ts';
import type { Scout } from './scout.ts';
import type { Stage } from './stages.ts';

export interface Taste {
  /** What counts most after progress and regions. */
  readonly concern: 'clutter' | 'hotspots';
  readonly deafTo: number;
  /** With a seed, each cell seems a little nearer or farther than it is. */
  readonly seed?: number;
}

const BLUR = 12;

/** Progress is the last stage of a plan whose cells all hold boxes. */
export class PlanGuide implements Guide {
  /** Less than a region, and more than most of what follows. */
  readonly repeatPenalty = 16 * 128 * 1024;
  readonly deafTo: number;
  private readonly scout: Scout;
  private readonly concern: Taste['concern'];
  private readonly hotspots: Hotspots;
  private readonly stages: readonly Stage[];
  private readonly nearest: Uint16Array;
  /** By stage, for the surveyed position: how many cells lack a box, one of them, and the strays. */
  private readonly missing: Int32Array;
  private readonly gap: Int32Array;
  private readonly strays: Int32Array;
  /** By cell: the stage that the lifted box would complete there, or -1. */
  private readonly completes: Int32Array;
  private stageWithout = 0;
  private lifted: Cell = WALL;
  private clashes = 0;
  private distance = 0;

  constructor(scout: Scout, stages: readonly Stage[], taste: Taste) {
    this.scout = scout;
    this.concern = taste.concern;
    this.deafTo = taste.deafTo;
    this.hotspots = scout.hotspots();
    this.nearest = blurred(nearestOf(scout.course), taste.seed);
    this.stages = stages;
    this.missing = new Int32Array(stages.length);
    this.gap = new Int32Array(stages.length);
    this.strays = new Int32Array(stages.length);
    this.completes = new Int32Array(scout.course.maze.size);
  }

  survey(here: Features): void {
    const { position } = this.scout;
    let reached = -1;
    for (let stage = 0; stage < this.stages.length; stage++) {
      this.findGaps(stage);
      if (this.missing[stage] === 0) reached = stage;
    }
    this.strays.fill(-1);
    this.clashes = this.hotspots.survey(position);
    this.distance = 0;
    for (let i = 0; i < position.count; i++) this.distance += this.nearest[position.boxes[i]!]!;
    here.left = this.stages.length - 1 - (reached < 0 ? -this.missing[0]! : reached);
    here.strays = this.straysAt(Math.max(reached, 0));
    here.hotspots = this.clashes;
    here.distance = this.distance;
    this.scout.course.budget.spend(
      (position.count * (position.maze.size + this.stages.length)) >> 3,
    );
  }

  lift(box: Cell): void {
    this.lifted = box;
    this.stageWithout = -1;
    this.completes.fill(-1);
    for (let stage = 0; stage < this.stages.length; stage++) {
      const missing = this.missing[stage]!;
      if (missing > 1) continue;
      const isNeeded = this.stages[stage]!.holds[box];
      if (missing === 0 && !isNeeded) this.stageWithout = stage;
      else if (missing === 0) this.completes[box] = stage;
      else if (!isNeeded) this.completes[this.gap[stage]!] = stage;
    }
  }

  rate(to: Cell, there: Features): void {
    const { lifted, stages } = this;
    const reached = Math.max(this.stageWithout, this.completes[to]!);
    const stage = Math.max(reached, 0);
    const { holds, doomed } = stages[stage]!;
    const lacking = reached < 0 ? this.missing[0]! + holds[lifted]! - holds[to]! : 0;
    there.left = stages.length - 1 - stage + lacking;
    there.strays = this.straysAt(stage) - doomed[lifted]! + doomed[to]!;
    there.hotspots = this.clashes + this.hotspots.change(lifted, to);
    there.distance = this.distance - this.nearest[lifted]! + this.nearest[to]!;
  }

  rank({ left, regions, clutter, strays, hotspots, distance }: Features): number {
    const order =
      this.concern === 'clutter'
        ? (clutter * 16 + strays) * 128 + hotspots
        : (strays * 128 + hotspots) * 64 + clutter;
    // All else being equal, a box that waits is best kept far from the targets.
    return ((left * 32 + regions) * 64 * 16 * 128 + order) * 1024 - distance;
  }

  placesToClear(here: Features): readonly Uint16Array[] {
    const { placesToClear } = this.stages[Math.max(this.stages.length - 1 - here.left, 0)]!;
    return here.strays > 0 ? placesToClear : placesToClear.slice(0, 1);
  }

  private findGaps(stage: number): void {
    const { blocked } = this.scout.position;
    let missing = 0;
    for (const cell of this.stages[stage]!.cells) {
      if (blocked[cell]) continue;
      this.gap[stage] = cell;
      missing++;
    }
    this.missing[stage] = missing;
  }

  private straysAt(stage: number): number {
    if (this.strays[stage]! < 0) {
      this.strays[stage] = this.scout.position.countOn(this.stages[stage]!.doomed);
    }
    return this.strays[stage]!;
  }
}

function blurred(nearest: Uint16Array, seed: number | undefined): Uint16Array {
  if (seed === undefined) return nearest;
  const dice = createDice(seed);
  return nearest.map((steps) => Math.min(FAR, steps + randomBelow(dice, BLUR)));
}
