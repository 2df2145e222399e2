import type { WorkMeter } from '../../../../engine/contract/game.ts';
import type { BoxSide } from './positions/maze.ts';

export interface Limits {
  readonly milliseconds: number;
  /** For the tables that grow with a search. */
  readonly bytes: number;
  /** Asked about once a millisecond. */
  readonly cancelled?: () => boolean;
}

export type StopReason = 'time' | 'memory' | 'cancelled';

/** Thrown from any depth of the solver when a limit is reached. It never leaves `solve`. */
export class Stopped extends Error {
  readonly reason: StopReason;

  constructor(reason: StopReason) {
    super(reason);
    this.reason = reason;
  }
}

/** What work and memory are charged to. A unit of work is about one visit to a cell. */
export interface Account {
  spend(work: number): void;
  /** Call before allocating; with a negative number, after letting go. */
  claim(bytes: number): void;
}

const WORK_BETWEEN_LOOKS = 50_000;
const REPORTS = 100;

/**
 * Holds a whole solving to its limits. Searches take turns by work and not by time, so a level gets
 * the same solution on any machine.
 */
export class Budget implements Account {
  work = 0;
  private bytes = 0;
  private nextLook = 0;
  private reported = 0;
  private readonly started: number;
  private readonly limits: Limits;
  private readonly meter: WorkMeter;

  constructor(limits: Limits, meter: WorkMeter) {
    this.limits = limits;
    this.meter = meter;
    this.started = meter.now();
  }

  spend(work: number): void {
    this.work += work;
    if (this.work >= this.nextLook) this.look();
  }

  claim(bytes: number): void {
    this.bytes += bytes;
    if (this.bytes > this.limits.bytes) throw new Stopped('memory');
  }

  private look(): void {
    this.nextLook = this.work + WORK_BETWEEN_LOOKS;
    if (this.limits.cancelled?.()) throw new Stopped('cancelled');
    const elapsed = this.meter.now() - this.started;
    if (elapsed >= this.limits.milliseconds) throw new Stopped('time');
    const share = Math.max(elapsed / this.limits.milliseconds, this.bytes / this.limits.bytes);
    if (share < this.reported + 1 / REPORTS) return;
    this.reported = share;
    this.meter.report(share);
  }
}

/** The memory of one search, all of which is given back when that search ends. */
export class MemoryScope implements Account {
  private bytes = 0;
  private readonly budget: Budget;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  spend(work: number): void {
    this.budget.spend(work);
  }

  claim(bytes: number): void {
    this.bytes += bytes;
    this.budget.claim(bytes);
  }

  release(): void {
    this.budget.claim(-this.bytes);
  }
}

/** The pushes that win; a proof that none do; or nothing learnt. */
type SearchResult = BoxSide[] | 'unsolvable' | 'nothing';

/** A search yields after each small piece of work, so that several can take turns. */
export type Search<Result = SearchResult> = Generator<void, Result, void>;

export interface WeightedSearch {
  /** As docs/sokoban-solver.md and the benchmark call it. */
  readonly name: string;
  readonly search: Search;
  /** Its part of the work, against the others'. */
  readonly share: number;
}

const WORK_A_TURN = 20_000;

/**
 * Runs searches in turns until one settles the matter. At least one must be sure to, in the end.
 */
export function interleave(
  searches: readonly WeightedSearch[],
  budget: Budget,
): BoxSide[] | 'unsolvable' {
  const running = searches.map((search) => ({ ...search, used: 0 }));
  for (;;) {
    const next = running.reduce((least, other) => (other.used < least.used ? other : least));
    const before = budget.work;
    let turn = next.search.next();
    while (!turn.done && budget.work < before + WORK_A_TURN) turn = next.search.next();
    next.used += (budget.work - before) / next.share;
    if (!turn.done) continue;
    if (turn.value !== 'nothing') return turn.value;
    running.splice(running.indexOf(next), 1);
  }
}
