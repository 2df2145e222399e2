import { totalmem } from 'node:os';
import type { Command } from 'commander';
import { MAX_FILE_LEVELS } from '../../engine/limits.ts';
import type { Level } from '../../games/almacenero/tools/files/types.ts';
import type { Limits } from '../../games/almacenero/tools/solver/budget.ts';
import { Failure } from '../../server/failure.ts';
import { choiceFlag, jobsFlag, seconds, wholeNumber } from '../flags.ts';
import { report, wantsJson } from '../output.ts';
import { startProgress } from '../progress.ts';
import { readLevelFile, warnOfProblem } from './levels.ts';
import type { Answer, Task } from './solve-worker.ts';

const MODES = ['classic', 'original'] as const;
const DEFAULT_SECONDS = 10;
/** For one level's tables, which leaves the whole thread under 2 GB. */
const MOST_BYTES = 1200 * 1024 * 1024;

/** The flags of a command that works through the levels of a file. */
export interface LevelFlags {
  readonly level?: number;
  readonly mode: (typeof MODES)[number];
  readonly timeLimit: number;
  readonly jobs: number;
}

interface SolveFlags extends LevelFlags {
  readonly optimal?: boolean;
}

export function addSolveCommand(program: Command): void {
  withLevelFlags(program.command('solve'))
    .description('solve the levels of a Sokoban collection')
    .option('--optimal', 'find a solution with the fewest pushes')
    .action(solveFile);
}

export function withLevelFlags(command: Command): Command {
  const mode = choiceFlag('--mode <mode>', "ordinary Sokoban, or Almacenero's own rules", MODES);
  return command
    .argument('<file>', 'a .sok, .xsb, .txt or .slc file, or - for stdin')
    .option('--level <number>', 'only this level, counted from 1', wholeNumber(1, MAX_FILE_LEVELS))
    .addOption(mode.default('classic'))
    .option('--time-limit <seconds>', 'the time for each level', seconds, DEFAULT_SECONDS)
    .addOption(jobsFlag());
}

async function solveFile(file: string, flags: SolveFlags, command: Command): Promise<void> {
  const levels = await chooseLevels(file, flags, command);
  if (levels.length === 0) return;
  const tasks = levels.map(({ board }): Task => {
    const optimal = flags.optimal === true;
    return {
      board: board.join('\n'),
      mode: flags.mode,
      optimal,
      ...limitsOf(flags, levels.length),
    };
  });
  let solved = 0;
  await workInOrder<Task, Answer>(new URL('./solve-worker.ts', import.meta.url), tasks, {
    jobs: flags.jobs,
    onAnswer(answer, index) {
      const level = flags.level ?? index + 1;
      if (answer.outcome.result === 'solved') solved++;
      report(command, recordOf(level, answer), [sentenceOf(level, answer)]);
    },
  });
  if (!wantsJson(command) && tasks.length > 1) console.log(`${solved} of ${tasks.length} solved`);
}

/** The levels that the flags ask for. If the file has none, the command has failed. */
export async function chooseLevels(
  file: string,
  flags: LevelFlags,
  command: Command,
): Promise<readonly Level[]> {
  const { levels, problems } = await readLevelFile(file, command);
  for (const problem of problems) warnOfProblem(command, problem);
  if (levels.length === 0) process.exitCode = 1;
  if (levels.length === 0 || flags.level === undefined) return levels;
  if (flags.level <= levels.length) return [levels[flags.level - 1]!];
  const message = `There is no level ${flags.level}: the last in the file is ${levels.length}`;
  throw new Failure('invalid-option', message);
}

/** What each of so many levels may take. */
export function limitsOf({ timeLimit, jobs }: LevelFlags, levels: number): Limits {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const bytes = Math.min(MOST_BYTES, memory / 2 / Math.min(jobs, levels));
  return { milliseconds: timeLimit * 1000, bytes };
}

interface Working<Result> {
  readonly jobs: number;
  /** Once it says so, no more tasks are begun. */
  readonly isStopped?: () => boolean;
  readonly onAnswer: (answer: Result, index: number) => void;
}

/** Each answer is given out as soon as it and all before it are in. */
export async function workInOrder<Input, Result>(
  worker: URL,
  tasks: readonly Input[],
  { jobs, isStopped, onAnswer }: Working<Result>,
): Promise<void> {
  const { createPool } = await import('../../server/threads/pool.ts');
  const pool = createPool<(task: Input) => Result>(worker, Math.min(jobs, tasks.length));
  const progress = startProgress(tasks.length, 'levels');
  const answers: Result[] = [];
  let handedOut = 0;
  let given = 0;

  async function keepThreadBusy(): Promise<void> {
    while (handedOut < tasks.length && !isStopped?.()) {
      const index = handedOut++;
      answers[index] = await pool.run(tasks[index]!);
      progress.add();
      progress.clear();
      for (; answers[given]; given++) onAnswer(answers[given]!, given);
    }
  }

  try {
    await Promise.all(Array.from({ length: pool.size }, keepThreadBusy));
  } finally {
    handedOut = Infinity;
    progress.stop();
    await pool.close();
  }
}

function recordOf(level: number, { outcome, ms }: Answer): object {
  const { lurd, pushes } = outcome.result === 'solved' ? outcome : { lurd: null, pushes: null };
  return { level, result: outcome.result, lurd, pushes, ms };
}

function sentenceOf(level: number, { outcome, ms }: Answer): string {
  const start = `Level ${level}, ${ms} ms:`;
  if (outcome.result === 'unsolvable') return `${start} unsolvable`;
  if (outcome.result === 'gave-up') return `${start} gave up, out of ${outcome.reason}`;
  const { lurd, pushes } = outcome;
  return `${start} solved (moves ${lurd.length}, pushes ${pushes}) ${lurd}`.trimEnd();
}
