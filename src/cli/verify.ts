import type { Command } from 'commander';
import { MAX_REPLAY_BYTES } from '../engine/limits.ts';
import { parseReplay, resumeRun } from '../engine/replay.ts';
import { findGame } from '../games/index.ts';
import { readText } from './files.ts';
import { reportRun } from './output.ts';

export function addVerifyCommand(program: Command): void {
  program
    .command('verify')
    .description('play a replay and print its result')
    .argument('<file>', 'a replay file, or - for stdin')
    .action(verify);
}

async function verify(file: string, _flags: unknown, command: Command): Promise<void> {
  const replay = parseReplay(await readText(file, MAX_REPLAY_BYTES));
  reportRun(command, resumeRun(findGame(replay.game), replay).observe());
}
