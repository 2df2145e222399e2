import { createDice, randomBelow } from '../../../../../engine/board/random.ts';
import type { SearchContext } from '../context.ts';
import { FAR, nearestOf } from '../positions/distances.ts';
import { WALL, type Cell } from '../positions/maze.ts';
import type { Features, Guide } from './features.ts';
import type { Hotspots } from './hotspots.ts';
import type { Stage } from './stages.ts';

export interface GuideOptions {
  /** What counts most after progress and regions. */
  readonly mainFeature: 'clutter' | 'hotspots';
  readonly ignoredAdvisors: number;
  /** With a seed, each cell seems a little nearer or farther than it is. */
  readonly seed?: number;
}

const NOISE = 12;

/** Progress is the last stage of a plan whose cells all hold boxes. */
export class PlanGuide implements Guide {
  /** Less than a region, and more than most of what follows. */
  readonly repeatPenalty = 16 * 128 * 1024;
  readonly ignoredAdvisors: number;
  private readonly context: SearchContext;
  private readonly mainFeature: GuideOptions['mainFeature'];
  private readonly hotspots: Hotspots;
  private readonly stages: readonly Stage[];
  private readonly nearest: Uint16Array;
  /**
   * By stage, for the evaluated position: how many cells lack a box, one of them, and the boxes out
   * of plan.
   */
  private readonly missing: Int32Array;
  private readonly gap: Int32Array;
  private readonly outOfPlan: Int32Array;
  /** By cell: the stage that the lifted box would complete there, or -1. */
  private readonly completes: Int32Array;
  private stageWithout = 0;
  private lifted: Cell = WALL;
  private clashes = 0;
  private distance = 0;

  constructor(context: SearchContext, stages: readonly Stage[], options: GuideOptions) {
    this.context = context;
    this.mainFeature = options.mainFeature;
    this.ignoredAdvisors = options.ignoredAdvisors;
    this.hotspots = context.hotspots();
    this.nearest = withNoise(nearestOf(context.direction), options.seed);
    this.stages = stages;
    this.missing = new Int32Array(stages.length);
    this.gap = new Int32Array(stages.length);
    this.outOfPlan = new Int32Array(stages.length);
    this.completes = new Int32Array(context.direction.maze.size);
  }

  evaluate(here: Features): void {
    const { position } = this.context;
    let reached = -1;
    for (let stage = 0; stage < this.stages.length; stage++) {
      this.findGaps(stage);
      if (this.missing[stage] === 0) reached = stage;
    }
    this.outOfPlan.fill(-1);
    this.clashes = this.hotspots.evaluate(position);
    this.distance = 0;
    for (let i = 0; i < position.count; i++) this.distance += this.nearest[position.boxes[i]!]!;
    here.left = this.stages.length - 1 - (reached < 0 ? -this.missing[0]! : reached);
    here.outOfPlan = this.outOfPlanAt(Math.max(reached, 0));
    here.hotspots = this.clashes;
    here.distance = this.distance;
    this.context.direction.budget.spend(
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
    const { holds, soonCutOff } = stages[stage]!;
    const lacking = reached < 0 ? this.missing[0]! + holds[lifted]! - holds[to]! : 0;
    there.left = stages.length - 1 - stage + lacking;
    there.outOfPlan = this.outOfPlanAt(stage) - soonCutOff[lifted]! + soonCutOff[to]!;
    there.hotspots = this.clashes + this.hotspots.change(lifted, to);
    there.distance = this.distance - this.nearest[lifted]! + this.nearest[to]!;
  }

  rank({ left, regions, clutter, outOfPlan, hotspots, distance }: Features): number {
    const order =
      this.mainFeature === 'clutter'
        ? (clutter * 16 + outOfPlan) * 128 + hotspots
        : (outOfPlan * 128 + hotspots) * 64 + clutter;
    // All else being equal, a box that waits is best kept far from the targets.
    return ((left * 32 + regions) * 64 * 16 * 128 + order) * 1024 - distance;
  }

  placesToClear(here: Features): readonly Uint16Array[] {
    const { placesToClear } = this.stages[Math.max(this.stages.length - 1 - here.left, 0)]!;
    return here.outOfPlan > 0 ? placesToClear : placesToClear.slice(0, 1);
  }

  private findGaps(stage: number): void {
    const { blocked } = this.context.position;
    let missing = 0;
    for (const cell of this.stages[stage]!.cells) {
      if (blocked[cell]) continue;
      this.gap[stage] = cell;
      missing++;
    }
    this.missing[stage] = missing;
  }

  private outOfPlanAt(stage: number): number {
    if (this.outOfPlan[stage]! < 0) {
      this.outOfPlan[stage] = this.context.position.countOn(this.stages[stage]!.soonCutOff);
    }
    return this.outOfPlan[stage]!;
  }
}

function withNoise(nearest: Uint16Array, seed: number | undefined): Uint16Array {
  if (seed === undefined) return nearest;
  const dice = createDice(seed);
  return nearest.map((steps) => Math.min(FAR, steps + randomBelow(dice, NOISE)));
}
