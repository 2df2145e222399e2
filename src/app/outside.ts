import type { Game } from '../engine/contract.ts';
import { RecuadroError } from '../engine/errors.ts';
import { resumeRun, type Replay, type ResumeOptions } from '../engine/replay.ts';
import type { Run } from '../engine/run.ts';

const PATIENCE_SECONDS = 10;

/** Hours on a board of thousands of enemies fit a short link, and would hold the page for minutes. */
export function resumeFromOutside(game: Game, replay: Replay, options: ResumeOptions = {}): Run {
  const deadline = performance.now() + PATIENCE_SECONDS * 1000;
  return resumeRun(game, replay, options, () => {
    if (performance.now() <= deadline) return;
    const message = `The replay takes over ${PATIENCE_SECONDS} s to play`;
    throw new RecuadroError('replay-too-slow', message, { limit: PATIENCE_SECONDS });
  });
}
