import type { WorkMeter } from '../../engine/contract/game.ts';
import { checked, type Setting, startOf } from '../../games/almacenero/tools/optimiser/improve.ts';
import { polish } from '../../games/almacenero/tools/optimiser/optimise.ts';
import { type Outcome, type Request, solve } from '../../games/almacenero/tools/solver/solve.ts';

export interface Task extends Request, Setting {}

export interface Answer {
  readonly outcome: Outcome;
  readonly ms: number;
}

export const CLOCK: WorkMeter = { now: () => performance.now(), report: () => {} };

export function work(task: Task): Answer {
  const began = CLOCK.now();
  const puzzle = startOf(task);
  let outcome = solve(puzzle, task, CLOCK);
  if (outcome.result === 'solved') {
    // After the search, so that it never costs a level.
    const polished = polish(puzzle, outcome.lurd, task.optimal ? 'pushes' : 'moves');
    const { lurd, pushes } = checked(task, polished);
    outcome = { result: 'solved', lurd, pushes };
  }
  return { outcome, ms: Math.round(CLOCK.now() - began) };
}
