import type { Command } from 'commander';
import type { Metric, Solution } from '../../games/almacenero/tools/optimiser/optimise.ts';
import { choiceFlag } from '../flags.ts';
import { report } from '../output.ts';
import type { Answer, Task } from './optimise-worker.ts';
import { chooseLevels, type LevelFlags, limitsOf, withLevelFlags, workInOrder } from './solve.ts';

const METRICS: readonly Metric[] = ['moves', 'pushes'];
/** As a shell reports a program that Ctrl-C ended. */
const EXIT_INTERRUPTED = 130;

interface OptimiseFlags extends LevelFlags {
  readonly by: Metric;
}

export function addOptimiseCommand(program: Command): void {
  const by = choiceFlag('--by <count>', 'what to lessen; the other count breaks ties', METRICS);
  withLevelFlags(program.command('optimise').alias('optimize'))
    .description("shorten a Sokoban collection's solutions, solving the levels that have none")
    .addOption(by.default('moves'))
    .action(optimiseFile);
}

async function optimiseFile(file: string, flags: OptimiseFlags, command: Command): Promise<void> {
  const levels = await chooseLevels(file, flags, command);
  if (levels.length === 0) return;
  const interrupted = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const tasks = levels.map(({ board, solutions }): Task => {
    const { mode, by } = flags;
    const limits = limitsOf(flags, levels.length);
    return { board: board.join('\n'), mode, solutions, by, ...limits, interrupted };
  });
  // Not `once`: npx passes on a Ctrl-C that has come already, and the second would end us.
  process.on('SIGINT', () => {
    Atomics.store(interrupted, 0, 1);
    process.exitCode = EXIT_INTERRUPTED;
  });
  await workInOrder<Task, Answer>(new URL('./optimise-worker.ts', import.meta.url), tasks, {
    jobs: flags.jobs,
    isStopped: () => interrupted[0] !== 0,
    onAnswer(answer, index) {
      const level = flags.level ?? index + 1;
      report(command, recordOf(level, answer), [`Level ${level}: ${sentenceOf(answer)}`]);
    },
  });
}

function recordOf(level: number, answer: Answer): object {
  if ('result' in answer) return { level, lurd: null, moves: null, pushes: null };
  const { lurd, moves, pushes } = answer.after;
  return { level, lurd, moves, pushes };
}

function sentenceOf(answer: Answer): string {
  if ('result' in answer) {
    if (answer.result === 'unsolvable') return 'unsolvable';
    const why = answer.reason === 'cancelled' ? 'interrupted' : `out of ${answer.reason}`;
    return `no solution found, ${why}`;
  }
  const { before, after } = answer;
  const change = (count: keyof Solution): string => `${count} ${before[count]} → ${after[count]}`;
  const proof = after.isProven ? ', the best possible' : '';
  return `${change('moves')}, ${change('pushes')}${proof} ${after.lurd}`.trimEnd();
}
