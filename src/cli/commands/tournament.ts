import type { Command } from 'commander';
import {
  arcadeFlag,
  jobsFlag,
  languageFlag,
  seconds,
  wholeNumber,
  withGameFlags,
  withPaceFlags,
} from '../flags.ts';

const MAX_GAMES = 10_000;

export function addTournamentCommand(program: Command): void {
  const command = withGameFlags(program.command('tournament'))
    .description('rank the bots in a folder')
    .argument('<folder>', 'a file for each bot: JavaScript, or a program, which is not sandboxed')
    .option(
      '--games <number>',
      'seeds for each bot, or for each pair from both seats (default: 10, or 2 in a party)',
      wholeNumber(1, MAX_GAMES),
    )
    .addOption(jobsFlag())
    .option('--time-limit <seconds>', 'for each answer of a program (default: 2)', seconds)
    .option('--save <folder>', 'for the ranking, its page and the replays', 'tournament-results')
    .addOption(arcadeFlag())
    .addOption(languageFlag('of the spreadsheet and the page'));
  withPaceFlags(command, '2 minutes in real time, or 5 in a party').action(
    async (game: string, folder: string) =>
      (await import('../tournament/hold.ts')).hold(game, folder, command),
  );
}
