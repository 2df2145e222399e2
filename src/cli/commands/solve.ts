import { totalmem } from 'node:os';
import type { Command } from 'commander';
import { MAX_FILE_LEVELS } from '../../engine/limits.ts';
import { Failure } from '../../server/failure.ts';
import { choiceFlag, jobsFlag, seconds, wholeNumber } from '../flags.ts';
import { report, wantsJson } from '../output.ts';
import { startProgress } from '../progress.ts';
import { readLevelFile, warnOfProblem } from './levels.ts';
import type { Answer, Task, work } from './solve-worker.ts';

const MODES = ['classic', 'original'] as const;
const DEFAULT_SECONDS = 10;
/** For one level's tables, which leaves the whole thread under 2 GB. */
const MOST_BYTES = 1200 * 1024 * 1024;

interface SolveFlags {
  readonly level?: number;
  readonly mode: (typeof MODES)[number];
  readonly optimal?: boolean;
  readonly timeLimit: number;
  readonly jobs: number;
}

export function addSolveCommand(program: Command): void {
  const mode = choiceFlag('--mode <mode>', "ordinary Sokoban, or Almacenero's own rules", MODES);
  program
    .command('solve')
    .description('solve the levels of a Sokoban collection')
    .argument('<file>', 'a .sok, .xsb, .txt or .slc file, or - for stdin')
    .option('--level <number>', 'only this level, counted from 1', wholeNumber(1, MAX_FILE_LEVELS))
    .addOption(mode.default('classic'))
    .option('--optimal', 'find a solution with the fewest pushes')
    .option('--time-limit <seconds>', 'the time for each level', seconds, DEFAULT_SECONDS)
    .addOption(jobsFlag())
    .action(solveFile);
}

async function solveFile(file: string, flags: SolveFlags, command: Command): Promise<void> {
  const { levels, problems } = await readLevelFile(file, command);
  for (const problem of problems) warnOfProblem(command, problem);
  if (levels.length === 0) {
    process.exitCode = 1;
    return;
  }
  if (flags.level !== undefined && flags.level > levels.length) {
    const message = `There is no level ${flags.level}: the last in the file is ${levels.length}`;
    throw new Failure('invalid-option', message);
  }
  const chosen = flags.level === undefined ? levels : [levels[flags.level - 1]!];
  const jobs = Math.min(flags.jobs, chosen.length);
  const tasks = chosen.map(({ board }) => taskOf(board, flags, jobs));
  let solved = 0;
  await solveInOrder(tasks, jobs, (answer, index) => {
    const level = flags.level ?? index + 1;
    if (answer.outcome.result === 'solved') solved++;
    report(command, recordOf(level, answer), [sentenceOf(level, answer)]);
  });
  if (!wantsJson(command) && tasks.length > 1) console.log(`${solved} of ${tasks.length} solved`);
}

function taskOf(board: readonly string[], flags: SolveFlags, jobs: number): Task {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return {
    board,
    classic: flags.mode === 'classic',
    optimal: flags.optimal === true,
    milliseconds: flags.timeLimit * 1000,
    bytes: Math.min(MOST_BYTES, memory / 2 / jobs),
  };
}

/** Each answer is given out as soon as it and all before it are in. */
async function solveInOrder(
  tasks: readonly Task[],
  jobs: number,
  onAnswer: (answer: Answer, index: number) => void,
): Promise<void> {
  const { createPool } = await import('../../server/threads/pool.ts');
  const pool = createPool<typeof work>(new URL('./solve-worker.ts', import.meta.url), jobs);
  const progress = startProgress(tasks.length, 'levels');
  const answers: Answer[] = [];
  let handedOut = 0;
  let given = 0;

  async function keepThreadBusy(): Promise<void> {
    while (handedOut < tasks.length) {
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
