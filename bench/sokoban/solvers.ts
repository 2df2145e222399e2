// Whole solvers, side by side on the same levels.
import { median, printTable } from '../lib/report.ts';
import { attempt, type Solver, type Task, type Trial } from './trial.ts';

/** They take turns at going first, so that neither always collects the other's garbage. */
export function trySolvers(
  solvers: ReadonlyMap<string, Solver>,
  tasks: readonly Task[],
): Map<string, Trial[]> {
  const trials = new Map<string, Trial[]>([...solvers.keys()].map((name) => [name, []]));
  const order = [...solvers];
  for (const task of tasks) {
    for (const [name, solver] of order) trials.get(name)!.push(attempt(solver, task));
    order.reverse();
  }
  return trials;
}

export function printTrials(title: string, trials: ReadonlyMap<string, readonly Trial[]>): void {
  const missedByAny = new Set([...trials.values()].flatMap(missedIn));
  const rows = [...trials].map(([name, own]) => {
    const times = own.map(({ ms }) => ms);
    const missed = missedIn(own);
    const common = own.filter(({ level }) => !missedByAny.has(level));
    return [
      name,
      `${own.length - missed.length} of ${own.length}`,
      (times.reduce((sum, ms) => sum + ms, 0) / 1000).toFixed(1),
      median(times).toFixed(1),
      common.reduce((sum, { outcome }) => sum + ('pushes' in outcome ? outcome.pushes : 0), 0),
      missed.join(' ') || 'none',
    ];
  });
  printTable([title, 'settled', 's in all', 'median ms', 'pushes in common', 'gave up'], rows);
}

function missedIn(trials: readonly Trial[]): number[] {
  return trials.filter(({ outcome }) => outcome.result === 'gave-up').map(({ level }) => level);
}

/** Throws if a solution has more pushes than the listed one. */
export function compareWithListed(
  trials: readonly Trial[],
  listed: ReadonlyMap<number, number>,
): string {
  const savings = trials.flatMap(({ level, outcome }) => {
    const known = listed.get(level);
    if (known === undefined || outcome.result !== 'solved') return [];
    const { pushes } = outcome;
    if (pushes > known) throw new Error(`Level ${level} took ${pushes} pushes, not ${known}`);
    return [known - pushes];
  });
  const fewer = savings.filter((saved) => saved > 0).length;
  return `Of ${listed.size} listed solutions, ${savings.length - fewer} equalled and ${fewer} beaten.`;
}
