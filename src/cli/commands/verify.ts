import type { Command } from 'commander';
import { MAX_REPLAY_BYTES } from '../../engine/limits.ts';
import { parseReplay, resumeRun, type Replay } from '../../engine/run/replay.ts';
import type { Run } from '../../engine/run/run.ts';
import { findGame } from '../../games/index.ts';
import { readText } from '../files.ts';
import { reportRun } from '../output.ts';
import { startProgress } from '../progress.ts';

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
  const progress = startProgress(100, '%');
  let shown = 0;
  try {
    return resumeRun(findGame(replay.game), replay, {}, (share) => {
      const percent = Math.floor(100 * share);
      progress.add(percent - shown);
      shown = percent;
    });
  } finally {
    progress.stop();
  }
}
