import type { Game } from '../../engine/contract/game.ts';
import { playBack, type Task } from '../../engine/run/playback.ts';
import { openingOf, type Replay, resuming } from '../../engine/run/replay.ts';
import type { Run } from '../../engine/run/run.ts';
import type { Clear } from '../../stage/stars.ts';
import { isHelp, type RunRecord, typesOf } from '../storage/history.ts';

// The levels that a run cleared. A record has the figures of its last level only, and knows that
// help was given but not when; its replay knows the rest, at a greater cost.

export function isCleared({ status }: { readonly status: string }): boolean {
  return status === 'cleared' || status === 'won';
}

export function firstLevelOf({ level }: Clear['options']): number {
  return typeof level === 'number' ? level : 1;
}

/** The level that a run is on, as if it were cleared as it stands. */
export function lastLevelOfRun(run: Run): Clear {
  const { board, ...options } = run.setup;
  const { level, assisted, score, stats, stars } = run.look();
  const origin = { options, hasBoard: board !== undefined, isRanked: run.table !== undefined };
  return { ...origin, level, assisted, score, stats, stars, time: run.clock };
}

export function lastLevelOfRecord(record: RunRecord): Clear {
  const { options, level, assisted, score, stats, stars, clock, hasBoard = false } = record;
  const origin = { options, hasBoard, isRanked: record.table !== undefined };
  return { ...origin, level, assisted, score, stats, stars, time: clock };
}

/** The levels of a campaign that lie behind this one. They have none of their own figures. */
export function levelsBefore(last: Clear, mostLevels: number): Clear[] {
  const first = firstLevelOf(last.options);
  const length = Math.min(last.level - first, mostLevels);
  return Array.from({ length }, (_, index) => ({ ...last, level: first + index }));
}

/** What a replay's actions tell without being played: each level, and whether help had come by then. */
export function clearsReadIn(replay: Replay): Clear[] {
  const { board, ...options } = replay.options;
  const unknown = { isRanked: false, time: 0, score: 0, stats: {} };
  const clears: Clear[] = [];
  let assisted = false;
  const addClear = (): void => {
    const level = firstLevelOf(options) + clears.length;
    clears.push({ ...unknown, options, hasBoard: board !== undefined, level, assisted });
  };
  for (const type of typesOf(replay)) {
    assisted ||= isHelp(type);
    if (type === 'next') addClear();
  }
  if (replay.result && isCleared(replay.result)) addClear();
  return clears;
}

/** Each level with its figures. */
export function* clearsPlayedIn(game: Game, replay: Replay): Task<Clear[]> {
  const record = (yield* resuming(game, replay, { trusted: true })).record();
  const run = openingOf(game, replay);
  const clears: Clear[] = [];
  for (const timed of record) {
    const wasCleared = isCleared(run);
    yield* playBack(run, [timed], timed.tick);
    if (isCleared(run) && !wasCleared) clears.push(lastLevelOfRun(run));
  }
  return clears;
}
