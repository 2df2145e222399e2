import type { WorkMeter } from '../../../../engine/contract/game.ts';
import { rulesetOf } from '../../../../engine/contract/ruleset.ts';
import { almacenero } from '../../index.ts';
import type { Almacenero } from '../../rules/types.ts';
import { directionsOf } from '../files/lurd.ts';
import type { Puzzle } from '../puzzle.ts';
import { compareBy, type Optimised, optimise, type Request, type Solution } from './optimise.ts';

/** A level, and the rules that it is played under. */
export interface Setting {
  readonly board: string;
  readonly mode: Almacenero['mode'];
}

export interface Job extends Setting, Request {
  /** Lists of moves, in any case. Those that do not win are passed over. */
  readonly solutions: readonly string[];
}

export interface Improvement {
  readonly before: Solution;
  readonly after: Optimised;
}

/** Optimises the best of some solutions of a level; nothing, if none of them wins. */
export function improve(job: Job, meter: WorkMeter): Improvement | undefined {
  const winners = job.solutions.flatMap((lurd) => replay(job, lurd) ?? []);
  const [before] = winners.sort(compareBy(job.by));
  if (!before) return undefined;
  // A search may be ended at any time, which makes an answer of its best so far.
  const after = optimise(startOf(job), before.lurd, job, {
    now: () => meter.now(),
    report: (share, soFar) => meter.report(share, checked(job, soFar as Solution)),
  });
  return { before, after: checked(job, after) };
}

/** Throws unless the game's own rules agree that the solution wins. */
export function checked<T extends Solution>(setting: Setting, solution: T): T {
  if (replay(setting, solution.lurd)?.lurd === solution.lurd) return solution;
  throw new Error(`The optimiser's answer does not win: ${solution.lurd}`);
}

export function startOf({ board, mode }: Setting): Almacenero['state'] & Puzzle {
  const rules = rulesetOf(almacenero, { mode });
  const { laws } = rules;
  return { ...rules.create({ seed: 0, level: 1, rules: 1, mode, board }, laws), laws };
}

/** The moves up to the win, as the game's own rules take them; nothing, if they do not win. */
function replay(setting: Setting, moves: string): Solution | undefined {
  const rules = rulesetOf(almacenero, setting);
  const warehouse = startOf(setting);
  const moment = { tick: 0, laws: rules.laws, emit: () => {} };
  let lurd = '';
  for (const dir of directionsOf(moves.toLowerCase())) {
    const { pushes, status } = warehouse;
    if (status !== 'playing' || !rules.act(warehouse, { type: 'move', dir }, moment, 0)) break;
    lurd += warehouse.pushes > pushes ? dir[0]!.toUpperCase() : dir[0]!;
  }
  if (warehouse.status !== 'won') return undefined;
  return { lurd, moves: warehouse.steps, pushes: warehouse.pushes };
}
