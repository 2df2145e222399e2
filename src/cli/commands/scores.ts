import type { Command } from 'commander';
import { databaseFlag, gameMeant, wholeNumber } from '../flags.ts';
import type * as actions from './scores-actions.ts';

const DEFAULT_LIMIT = 50;

const load = (): Promise<typeof actions> => import('./scores-actions.ts');

export function addScoresCommand(program: Command): void {
  const scores = program.command('scores').description("look after a server's shared scores");
  const add = (name: string): Command => scores.command(name).addOption(databaseFlag());

  add('list')
    .description('print the newest entries: id, time, game, table, score and name')
    .argument('[game]', 'only those of this game', gameMeant)
    .option('--name <name>', 'only those under exactly this name')
    .option('--limit <number>', 'how many', wholeNumber(1, 1_000_000), DEFAULT_LIMIT)
    .action(async (game, flags, command) => (await load()).list(game, flags, command));
  add('remove')
    .description('remove an entry and its replay')
    .argument('<id>', "the entry's id", wholeNumber(1, Number.MAX_SAFE_INTEGER))
    .action(async (id, flags, command) => (await load()).remove(id, flags, command));
  add('backup')
    .description('copy every entry into a new SQLite file, even while servers run')
    .argument('<file>', 'the file to make')
    .action(async (file, flags, command) => (await load()).backup(file, flags, command));
  add('restore')
    .description('copy a back-up into an empty database')
    .argument('<file>', 'the back-up')
    .action(async (file, flags, command) => (await load()).restore(file, flags, command));
}
