import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { findGame } from '../../games/index.ts';
import { Environment } from '../bots/environment.ts';
import type { PaceFlags } from '../../tournament/episode.ts';
import { streamText } from '../files.ts';
import { type GameFlags, optionsFromFlags, withGameFlags, withPaceFlags } from '../flags.ts';
import { fieldWarner } from '../output.ts';

export function addEnvCommand(program: Command): void {
  withPaceFlags(withGameFlags(program.command('env')))
    .description('speak reset and step in JSON lines, for a bot in any language')
    .addHelpText(
      'after',
      `
Write one request a line to stdin, and read one answer a line from stdout:
  {"type":"reset","seed":7}
  {"type":"step","action":{"type":"move","dir":"up"},"ticks":10}
  {"type":"replay"}
In mode party a step has an action, or null, for each seat:
  {"type":"step","actions":["move up",null]}`,
    )
    .action(speak);
}

async function speak(id: string, flags: GameFlags & PaceFlags, command: Command): Promise<void> {
  const game = findGame(id);
  const environment = new Environment(game, await optionsFromFlags(game, flags), flags);
  const warnOfField = fieldWarner(command);
  let line = 0;
  for await (const text of createInterface({
    input: streamText(process.stdin),
    crlfDelay: Infinity,
  })) {
    line++;
    if (text.trim() === '') continue;
    const answer = JSON.stringify(environment.answer(text, line));
    for (const warning of environment.warnings) warnOfField(warning, line);
    if (!process.stdout.write(`${answer}\n`)) await once(process.stdout, 'drain');
  }
}
