import type { Command } from 'commander';
import { codeOf } from '../../engine/faults/builds.ts';
import { witnessOf } from '../../engine/faults/witness.ts';
import { findGame } from '../../games/index.ts';
import { languageFlag, type LanguageFlags, withGame } from '../flags.ts';
import { columns, report } from '../output.ts';

export function addFaultsCommand(program: Command): void {
  withGame(program.command('faults'))
    .description('list the faults that can be planted in a game')
    .addOption(languageFlag())
    .action(listFaults);
}

function listFaults(name: string, { language }: LanguageFlags, command: Command): void {
  const game = findGame(name);
  const { catalogue } = game.builds;
  const faults = catalogue.map((fault) => ({
    id: fault.id,
    rule: fault.rule,
    title: fault.title[language],
    build: codeOf(game, [fault]),
    witness: witnessOf(game, fault) ?? null,
  }));
  const rows = faults.map(({ id, rule, build, title }, place) => {
    return [id, rule, String(catalogue[place]!.difficulty), build, title];
  });
  report(command, faults, columns([['id', 'rule', 'difficulty', 'build', 'title'], ...rows]));
}
