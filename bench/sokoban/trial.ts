import type { WorkMeter } from '../../src/engine/contract/game.ts';
import { rulesetOf } from '../../src/engine/contract/ruleset.ts';
import { startRun } from '../../src/engine/run/run.ts';
import { almacenero } from '../../src/games/almacenero/index.ts';
import { layOut, notation } from '../../src/games/almacenero/rules/board.ts';
import type { Almacenero } from '../../src/games/almacenero/rules/types.ts';
import { parseLurd } from '../../src/games/almacenero/tools/files/lurd.ts';
import type { Puzzle } from '../../src/games/almacenero/tools/puzzle.ts';
import type { Outcome, solve } from '../../src/games/almacenero/tools/solver/solve.ts';

/** As the command allows, which keeps the process under 2 GB. */
export const BYTES = 1200 * 1024 * 1024;

/** Processor time, so that other work on the machine does not count. */
export const CLOCK: WorkMeter = {
  now: () => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },
  report: () => {},
};

export type Solver = typeof solve;

export interface Task {
  readonly board: string;
  readonly level: number;
  readonly mode: Almacenero['mode'];
  readonly seconds: number;
  readonly optimal: boolean;
}

export interface Trial {
  readonly level: number;
  readonly outcome: Outcome;
  readonly ms: number;
}

/** Throws if the answer is wrong. */
export function attempt(solver: Solver, task: Task): Trial {
  const { level, seconds, optimal } = task;
  const puzzle = puzzleFor(task);
  const began = CLOCK.now();
  const outcome = solver(puzzle, { milliseconds: seconds * 1000, bytes: BYTES, optimal }, CLOCK);
  const ms = CLOCK.now() - began;
  if (!isRight(task, outcome)) {
    throw new Error(`The answer to level ${level} is wrong: ${JSON.stringify(outcome)}`);
  }
  return { level, outcome, ms };
}

export function puzzleFor({ board, mode }: Task): Puzzle {
  return { ...layOut(notation.parse(board), mode === 'classic'), laws: rulesetOf(almacenero).laws };
}

/** Every published level can be won as ordinary Sokoban; under Almacenero's rules, few can. */
function isRight({ board, mode }: Task, outcome: Outcome): boolean {
  if (outcome.result === 'gave-up') return true;
  if (outcome.result === 'unsolvable') return mode === 'original';
  const run = startRun(almacenero, { mode, board });
  const areTaken = parseLurd(outcome.lurd).every((dir) => run.act({ type: 'move', dir }));
  return areTaken && run.status === 'won' && run.look().stats.pushes === outcome.pushes;
}
