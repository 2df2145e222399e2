import type { Action, Kit, Options } from '../contract/game.ts';
import { TICKS_PER_SECOND } from '../limits.ts';
import { startRun, type Run, type TimedAction } from './run.ts';
import { optionsOf } from './setup.ts';

/** The same run, before anything happened in it. */
export function restartOf<K extends Kit>({ game, setup }: Run<K>): Run<K> {
  return startRun(game, optionsOf(setup) as Options<K>);
}

/** Takes recorded actions again, each at its tick, and goes on to the last tick. */
export function retrace<K extends Kit>(
  run: Run<K>,
  record: readonly TimedAction[],
  lastTick: number,
): Run<K> {
  for (const { tick, action } of record) {
    run.advance(tick - run.tick);
    run.act(action as Action<K>);
  }
  run.advance(lastTick - run.tick);
  return run;
}

/**
 * The run as it was a second earlier, or one move earlier where nothing moves by itself; further
 * back if it was not in play then. Nothing, at the start.
 */
export function rewound<K extends Kit>(run: Run<K>): Run<K> | undefined {
  const earlier = run.mode.realTime ? aSecondEarlier(run) : aMoveEarlier(run);
  return earlier && earlier.status !== 'playing' ? rewound(earlier) : earlier;
}

function aSecondEarlier<K extends Kit>(run: Run<K>): Run<K> | undefined {
  if (run.tick === 0) return undefined;
  const then = Math.max(0, run.tick - TICKS_PER_SECOND);
  const record = run.record().filter(({ tick }) => tick <= then);
  return retrace(restartOf(run), record, then);
}

function aMoveEarlier<K extends Kit>(run: Run<K>): Run<K> | undefined {
  const record = run.record();
  const last = record.findLastIndex(({ action }) => action.type !== 'assist');
  return last < 0 ? undefined : retrace(restartOf(run), record.slice(0, last), record[last]!.tick);
}
