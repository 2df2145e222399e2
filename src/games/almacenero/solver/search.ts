import type { Budget } from './budget.ts';
import type { Stance } from './maze.ts';

/** The pushes that win; a proof that none do; or nothing learnt. */
type Finding = Stance[] | 'unsolvable' | 'nothing';

/** A search yields after each small piece of work, so that several can take turns. */
export type Search<Result = Finding> = Generator<void, Result, void>;

export interface Entrant {
  readonly search: Search;
  /** Its part of the work, against the others'. */
  readonly share: number;
}

const WORK_A_TURN = 20_000;

/** Runs searches in turns until one settles the matter. At least one must be sure to, in the end. */
export function race(entrants: readonly Entrant[], budget: Budget): Stance[] | 'unsolvable' {
  const runners = entrants.map((entrant) => ({ ...entrant, used: 0 }));
  for (;;) {
    const runner = runners.reduce((least, other) => (other.used < least.used ? other : least));
    const before = budget.work;
    let turn = runner.search.next();
    while (!turn.done && budget.work < before + WORK_A_TURN) turn = runner.search.next();
    runner.used += (budget.work - before) / runner.share;
    if (!turn.done) continue;
    if (turn.value !== 'nothing') return turn.value;
    runners.splice(runners.indexOf(runner), 1);
  }
}
