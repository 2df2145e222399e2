import {
  improve,
  type Improvement,
  type Job,
  startOf,
} from '../../games/almacenero/tools/optimiser/improve.ts';
import { type Outcome, solve } from '../../games/almacenero/tools/solver/solve.ts';
import { CLOCK } from './solve-worker.ts';

export interface Task extends Job {
  readonly bytes: number;
  /** Shared between the threads. Its one item is set when the user interrupts. */
  readonly interrupted: Int32Array;
}

export type Answer = Improvement | Exclude<Outcome, { result: 'solved' }>;

export function work(task: Task): Answer {
  const deadline = CLOCK.now() + task.milliseconds;
  const job = { ...task, cancelled: () => Atomics.load(task.interrupted, 0) !== 0 };
  const improved = improve(job, CLOCK);
  if (improved) return improved;
  const outcome = solve(startOf(job), job, CLOCK);
  if (outcome.result !== 'solved') return outcome;
  const milliseconds = deadline - CLOCK.now();
  return improve({ ...job, solutions: [outcome.lurd], milliseconds }, CLOCK)!;
}
