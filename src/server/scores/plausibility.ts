import type { Action } from '../../engine/contract/game.ts';
import { TICKS_PER_SECOND } from '../../engine/limits.ts';
import { restartOf } from '../../engine/run/playback.ts';
import type { Run } from '../../engine/run/run.ts';
import { Failure } from '../failure.ts';

/** So many presses can reach a page in one frame, and on a tiny board they can win. */
const ACTIONS_IN_ONE_FRAME = 4;

/** Over 20,000 moves of a turn-based game. */
const STORED_BYTES = 128 * 1024;
/** Some eight presses a second, without a break. */
const STORED_BYTES_PER_SECOND = 32;

/**
 * Refuses a run that won a level against its clock with more actions than ticks. Only the whole
 * level counts, so several actions may share a tick. In real time the rules set the pace.
 */
export function checkPace(played: Run): void {
  if (played.mode.realTime) return;
  const record = played.record();
  // Played again with a tick added to each action, the clock shows which action started it.
  const run = restartOf(played);
  const stretchedTicks: number[] = [];
  record.forEach(({ tick, action }, index) => {
    run.advance(tick - (record[index - 1]?.tick ?? 0) + 1);
    run.act(action as Action);
    stretchedTicks.push(run.tick);
    if (run.status !== 'won' && run.status !== 'cleared') return;
    // A game without a clock reads 0, which leaves only this last action on it.
    const first = stretchedTicks.findIndex((each) => each >= run.tick - run.clock);
    checkLevel(index - first + 1, tick - record[first]!.tick);
  });
}

function checkLevel(actions: number, ticks: number): void {
  if (actions <= ACTIONS_IN_ONE_FRAME || ticks >= actions - 1) return;
  const message = `A level is won with ${actions} actions in ${ticks} ticks, and needs at least ${actions - 1}`;
  throw new Failure('too-fast', message);
}

/** Refuses a padded run. Time earns room only in real time: elsewhere any length can be claimed. */
export function checkStoredSize(run: Run, bytes: number): void {
  const seconds = run.mode.realTime ? Math.floor(run.tick / TICKS_PER_SECOND) : 0;
  const limit = STORED_BYTES + seconds * STORED_BYTES_PER_SECOND;
  if (bytes <= limit) return;
  const message = `The run has too many actions to keep: gzipped it is ${bytes} bytes, and the limit is ${limit}`;
  throw new Failure('too-long', message);
}
