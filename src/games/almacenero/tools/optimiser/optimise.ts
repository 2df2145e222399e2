import { createDice, randomBelow } from '../../../../engine/board/random.ts';
import type { WorkMeter } from '../../../../engine/contract/game.ts';
import type { Puzzle } from '../puzzle.ts';
import { Budget, type Limits, Stopped } from '../solver/budget.ts';
import { forwards, type SearchDirection } from '../solver/positions/direction.ts';
import { type BoxSide, type Maze, mazeOf } from '../solver/positions/maze.ts';
import { toLurd } from '../solver/solve.ts';
import { type Segment, segmentOf, wholeOf } from './segment.ts';
import { cheapestPushes, type Prices } from './shortest.ts';
import { countDisplacements, displacements, reorderings, type Vicinity } from './vicinity.ts';

/** The count to lessen. The other one breaks ties. */
export type Metric = 'moves' | 'pushes';

export interface Solution {
  /** With the pushes in capitals. */
  readonly lurd: string;
  readonly moves: number;
  readonly pushes: number;
}

export interface Optimised extends Solution {
  /** No solution is better. */
  readonly isProven: boolean;
}

export interface Request extends Omit<Limits, 'bytes'> {
  readonly by: Metric;
  /** A limit in counted work, which gives the same answer on any machine. */
  readonly work?: number;
}

/** For `sort`: the better first. */
export function compareBy(by: Metric): (a: Solution, b: Solution) => number {
  return (a, b) => a[by] - b[by] || a.moves - b.moves || a.pushes - b.pushes;
}

/**
 * The best solution found within the limits, starting from moves that win: never a worse one. The
 * meter is told the best so far along with the progress.
 */
export function optimise(
  puzzle: Puzzle,
  lurd: string,
  request: Request,
  meter: WorkMeter,
): Optimised {
  const { milliseconds, work = Infinity } = request;
  const cancelled = (): boolean => budget.work > work || request.cancelled?.() === true;
  const budget: Budget = new Budget(
    // Each search holds its own memory within bounds.
    { milliseconds, bytes: Infinity, cancelled },
    { now: () => meter.now(), report: (share) => meter.report(share, optimiser.best) },
  );
  const optimiser = new Optimiser(forwards(mazeOf(puzzle)!, budget), lurd, request.by);
  try {
    optimiser.run();
    return { ...optimiser.best, isProven: true };
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    return { ...optimiser.best, isProven: false };
  }
}

const POLISH_WORK_A_MOVE = 15_000;
const MOST_POLISH_WORK = 15_000_000;

/** A moment's work on a solver's answer, the same on any machine. */
export function polish(puzzle: Puzzle, lurd: string, by: Metric): Solution {
  const work = Math.min(lurd.length * POLISH_WORK_A_MOVE, MOST_POLISH_WORK);
  const noClock = { now: () => 0, report: () => {} };
  return optimise(puzzle, lurd, { by, milliseconds: Infinity, work }, noClock);
}

/** A way to look for improvements all along a solution. */
interface Sweep {
  /** The pushes in each segment. */
  readonly length: number;
  /** The positions visited near each push. */
  readonly width: number;
  /** How far each displaced box may be, at most. Without any, runs are reordered. */
  readonly reaches?: readonly number[];
}

/** The cheapest first. */
const SWEEPS: readonly Sweep[] = [
  { length: 400, width: 100 },
  { length: 100, width: 100, reaches: [60] },
  { length: 80, width: 150, reaches: [40, 8] },
  { length: 40, width: 300, reaches: [8, 8, 8] },
];

/** A vicinity may hold so many sets for each position that its search will visit. */
const SETS_A_VISIT = 50;
const MOST_SETS = 12_000_000;
/** The widths double each time that no sweep gains anything, up to this factor. */
const MOST_EFFORT = 64;

/** A level is small if its boxes can be laid out in no more ways than this. */
const SMALL = 1e9;
const FIRST_WHOLE_WORK = 200_000;
/** The part of the work so far that a try at a whole level gets, if the level is not small. */
const LARGE_SHARE = 1 / 32;

class Optimiser {
  best: Solution;
  /** The solution being worked on. It may be as good as the best, and yet another. */
  private pushes: BoxSide[];
  private effort = 1;
  private nextWhole = 0;
  private readonly dice = createDice(0);
  private readonly level: SearchDirection;
  private readonly by: Metric;

  constructor(level: SearchDirection, lurd: string, by: Metric) {
    this.level = level;
    this.by = by;
    this.pushes = pushesOf(level.maze, lurd);
    this.best = solutionOf(toLurd(level.maze, this.pushes));
  }

  /** Returns when the best is proven. Otherwise the budget stops it. */
  run(): void {
    let next = 0;
    while (!this.searchWhole()) {
      const before = this.best;
      this.sweep(SWEEPS[next]!);
      // A gain makes room for others, which the cheap sweeps may find.
      next = next > 0 && this.best !== before ? 0 : (next + 1) % SWEEPS.length;
      if (next === 0 && this.best === before) this.effort = Math.min(2 * this.effort, MOST_EFFORT);
    }
  }

  /** Tries every position, again each time that the work has grown by half. True, if that finished. */
  private searchWhole(): boolean {
    const { maze, budget } = this.level;
    if (budget.work < this.nextWhole) return false;
    const layouts = maze.boxes.reduce((ways, _, i) => (ways * (maze.size - i)) / (i + 1), 1);
    const work = FIRST_WHOLE_WORK + budget.work * (layouts > SMALL ? LARGE_SHARE : 1);
    const scope = { prices: this.prices(), lastWork: budget.work + work };
    const found = cheapestPushes(wholeOf(this.level, this.pushes), scope);
    if (found) this.take(found);
    this.nextWhole = 1.5 * budget.work;
    return found !== undefined;
  }

  /** The segments overlap by half, and are cut in other places each time. */
  private sweep(sweep: Sweep): void {
    const stride = sweep.length / 2;
    const offset = this.pushes.length > sweep.length ? randomBelow(this.dice, stride) : 0;
    for (let start = -offset, isLast = false; !isLast; start += stride) {
      const { pushes } = this;
      const end = Math.min(start + sweep.length, pushes.length);
      const first = Math.max(0, Math.min(start, end - stride));
      const segment = segmentOf(this.level, pushes, first, end);
      const scope = { prices: this.prices(), vicinity: this.vicinityOf(segment, sweep) };
      const found = cheapestPushes(segment, scope);
      if (found) this.take([...pushes.slice(0, first), ...found, ...pushes.slice(end)]);
      isLast = end === pushes.length;
    }
  }

  private vicinityOf(segment: Segment, sweep: Sweep): Vicinity {
    const width = sweep.width * this.effort;
    if (!sweep.reaches) return reorderings(segment, width, this.dice);
    const most = Math.min(sweep.length * width * SETS_A_VISIT, MOST_SETS);
    let reaches = sweep.reaches.map((reach) => reach * this.effort);
    while (reaches[0]! > 1 && countDisplacements(segment, reaches) > most) {
      reaches = reaches.map((reach) => Math.max(1, Math.floor(reach * 0.8)));
    }
    return displacements(segment, reaches, width, this.dice);
  }

  /** The count to lessen outweighs the other as far as costs of 31 bits allow. */
  private prices(): Prices {
    const { by } = this;
    const unit = Math.floor(0x4000_0000 / (this.best[by] + this.level.maze.size));
    return by === 'moves' ? { step: unit, push: unit + 1 } : { step: 1, push: unit + 1 };
  }

  private take(pushes: BoxSide[]): void {
    const { maze, budget } = this.level;
    const solution = solutionOf(toLurd(maze, pushes));
    const order = compareBy(this.by)(solution, this.best);
    if (order < 0) this.best = solution;
    // A solution ends at its first win, which may come before the last of these pushes.
    if (order <= 0) this.pushes = pushes.slice(0, solution.pushes);
    budget.spend((pushes.length * maze.size) / 2);
  }
}

function solutionOf(lurd: string): Solution {
  return { lurd, moves: lurd.length, pushes: lurd.replaceAll(/[a-z]/g, '').length };
}

function pushesOf(maze: Maze, lurd: string): BoxSide[] {
  const pushes: BoxSide[] = [];
  let porter = maze.porter;
  for (const letter of lurd) {
    const way = 'udlr'.indexOf(letter.toLowerCase());
    porter = maze.next[porter * 4 + way]!;
    if (letter !== letter.toLowerCase()) pushes.push(porter * 4 + (way ^ 1));
  }
  return pushes;
}
