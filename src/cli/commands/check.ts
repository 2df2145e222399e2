import type { Command } from 'commander';
import { MAX_SEED } from '../../engine/limits.ts';
import type { Program } from '../check/program.ts';
import type { SuiteOptions } from '../check/suite.ts';
import { gameMeant, jobsFlag, seconds, wholeNumber } from '../flags.ts';
import { report } from '../output.ts';
import { startProgress } from '../progress.ts';

const MAX_GAMES = 10_000;

interface CheckFlags extends SuiteOptions {
  readonly cases?: boolean;
  readonly timeLimit: number;
  readonly jobs: number;
}

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('judge your own program of a game, rule by rule')
    .usage('<game> [options] -- <command...>')
    .argument('<game>', 'almacenero, zapador, block-puzzle, burbujas, lumbricina', gameMeant)
    .argument('[command...]', 'what starts your program, such as: python3 almacenero.py')
    .option('--decisions', 'also judge what the original leaves open and we decided (†)')
    .option('--cases', 'print the cases and their answers, and run nothing')
    .option('--time-limit <seconds>', 'for each case', seconds, 5)
    .option('--games <number>', 'how many random games', wholeNumber(0, MAX_GAMES), 20)
    .option('--seed <number>', 'of the random games', wholeNumber(0, MAX_SEED), 0)
    .addOption(Object.assign(jobsFlag(), { description: 'how many cases to run at once' }))
    .action(check);
}

async function check(
  name: string,
  words: string[],
  flags: CheckFlags,
  command: Command,
): Promise<void> {
  const [{ suiteOf }, { programOf }, { judge }, { reportCases, reportVerdicts }] =
    await Promise.all([
      import('../check/suite.ts'),
      import('../check/program.ts'),
      import('../check/judge.ts'),
      import('../check/report.ts'),
    ]);
  const suite = suiteOf(name, flags);
  if (flags.cases) {
    const { data, lines } = reportCases(suite);
    return report(command, data, lines);
  }
  if (words.length === 0) {
    command.error(`Say what starts your program: recuadro check ${suite.game} -- python3 game.py`);
  }

  const run = programOf(words, flags.timeLimit);
  const progress = startProgress(suite.cases.length + suite.games.length, 'cases');
  const counted: Program = (input) => run(input).finally(() => progress.add());
  const verdicts = await judge(suite, counted, flags.jobs).finally(() => progress.stop());
  const { data, lines } = reportVerdicts(suite, verdicts);
  report(command, data, lines);
  if (verdicts.some(({ failure }) => failure)) process.exitCode = 1;
}
