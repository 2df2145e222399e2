import type { Command } from 'commander';
import { MAX_REPLAY_BYTES } from '../engine/limits.ts';
import { openingOf, parseReplay, resumeRun, type Replay } from '../engine/replay.ts';
import type { Run } from '../engine/run.ts';
import { findGame } from '../games/index.ts';
import { readText } from './files.ts';
import { reportRun } from './output.ts';
import { startProgress } from './progress.ts';

/** `resumeRun` calls back before each action, and after about this many ticks without one. */
const TICKS_A_STEP = 1000;

export function addVerifyCommand(program: Command): void {
  program
    .command('verify')
    .description('play a replay and print its result')
    .argument('<file>', 'a replay file, or - for stdin')
    .action(verify);
}

async function verify(file: string, _flags: unknown, command: Command): Promise<void> {
  const replay = parseReplay(await readText(file, MAX_REPLAY_BYTES));
  reportRun(command, playShowing(replay).observe());
}

function playShowing(replay: Replay): Run {
  const game = findGame(replay.game);
  const { realTime } = openingOf(game, replay).mode;
  const stretches = realTime ? Math.ceil(replay.tick / TICKS_A_STEP) : 1;
  const progress = startProgress(replay.actions.length + stretches, 'steps');
  try {
    return resumeRun(game, replay, {}, () => progress.add());
  } finally {
    progress.stop();
  }
}
