import type { Command } from 'commander';
import { MAX_SEED } from '../../engine/limits.ts';
import type * as Actions from '../class/actions.ts';
import { addSuiteCommand } from '../class/suite.ts';
import { arcadeFlag, gameMeant, languageFlag, wholeNumber } from '../flags.ts';

const actions = (): Promise<typeof Actions> => import('../class/actions.ts');

function withLanguage(command: Command): Command {
  return command.addOption(languageFlag('of titles and spreadsheets'));
}

export function addClassCommand(program: Command): void {
  const group = program.command('class').description('run a hunt for planted bugs with a class');
  withLanguage(group.command('plan'))
    .description("give each student a link to a build, and write the teacher's private plan")
    .argument('<game>', 'the game to test', gameMeant)
    .argument('<list>', 'the students: one a line, or CSV; - for stdin')
    .addOption(arcadeFlag())
    .option('--save <file>', 'the plan to write; it must not exist', 'plan.json')
    .option('--faults <number>', 'how many each student gets (default: 5)', wholeNumber(1, 10))
    .option('--seed <number>', 'the same seed deals the same faults', wholeNumber(0, MAX_SEED))
    .option('--csv <file>', 'also write the links as a spreadsheet')
    .action(async (game: string, list: string, _: unknown, command: Command) =>
      (await actions()).plan(game, list, command),
    );
  withLanguage(group.command('release'))
    .description('add a release that fixes some faults to the plan, and print its links')
    .argument('<plan>', 'the plan, which is rewritten')
    .option('--fix <number>', "how many of each student's faults (default: 2)", wholeNumber(1, 10))
    .option('--csv <file>', 'also write the links as a spreadsheet')
    .action(async (plan: string, _: unknown, command: Command) =>
      (await actions()).release(plan, command),
    );
  withLanguage(group.command('grade'))
    .description("play every report on its student's build, and give the verdicts")
    .argument('<plan>', 'the plan')
    .argument('<hand-ins...>', "the students' files, or folders of them")
    .option('--csv <file>', 'write a spreadsheet with a row for each report')
    .option('--marks <file>', 'write a spreadsheet with a row for each student')
    .option('--boards', 'print both boards wherever a report shows a fault')
    .action(async (plan: string, paths: string[], _: unknown, command: Command) =>
      (await actions()).grade(plan, paths, command),
    );
  addSuiteCommand(group);
}
