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
  const after = optimise(startOf(job), before.lurd, job, meter);
  if (replay(job, after.lurd)?.lurd !== after.lurd) throw new Error(`${after.lurd} does not win`);
  return { before, after };
}

export function startOf({ board, mode }: Setting): Almacenero['state'] & Puzzle {
  const rules = rulesetOf(almacenero, { mode });
  const { laws } = rules;
  return { ...rules.create({ seed: 0, level: 1, rules: rules.version, mode, board }, laws), laws };
}

/** The moves up to the win, as the game's own rules take them; nothing, if they do not win. */
export function replay(setting: Setting, moves: string): Solution | undefined {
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
