import { formatAction } from '../contract/actions.ts';
import type { Action, Kit, Options } from '../contract/game.ts';
import { quote, RecuadroError } from '../errors.ts';
import { TICKS_PER_SECOND } from '../limits.ts';
import { type Run, startRun, type TimedAction } from './run.ts';
import { optionsOf } from './setup.ts';

/** On a board full of enemies, this many take some milliseconds. */
const TICKS_AT_A_TIME = 20;

/** Long work that its caller can pause or give up. It often yields how much is done, from 0 to 1. */
export type Task<T> = Generator<number, T, void>;

/** Does the whole of a task at once. */
export function finish<T>(task: Task<T>, onProgress?: (share: number) => void): T {
  for (let step = task.next(); ; step = task.next()) {
    if (step.done) return step.value;
    onProgress?.(step.value);
  }
}

/**
 * The one loop that plays recorded actions, each at its tick, and goes on to the last tick. Saves,
 * checks of scores, watching and rewinding all come here. Pausing costs a tenth of its speed, so a
 * caller that has no use for it can do without.
 */
export function* playBack<K extends Kit>(
  run: Run<K>,
  record: readonly TimedAction[],
  lastTick: number,
  pauses: boolean = true,
): Task<Run<K>> {
  // Idle time is work only where things move by themselves.
  const workPerTick = run.mode.realTime ? 1 : 0;
  const first = run.actionCount + run.tick * workPerTick;
  const total = record.length + (lastTick - run.tick) * workPerTick;
  const share = (): number => (run.actionCount + run.tick * workPerTick - first) / total;
  const stretch = pauses && run.mode.realTime ? TICKS_AT_A_TIME : Infinity;

  for (const timed of record) {
    while (advanceTowards(run, timed.tick, stretch)) yield share();
    if (run.tick !== timed.tick || !run.act(timed.action as Action<K>)) {
      throw refused(run.actionCount + 1, timed);
    }
    if (pauses) yield share();
  }
  while (advanceTowards(run, lastTick, stretch)) yield share();
  return run;
}

/** Lets a stretch of time pass. True if the run can and must go further to reach the tick. */
function advanceTowards<K extends Kit>(run: Run<K>, tick: number, stretch: number): boolean {
  run.advance(Math.min(stretch, tick - run.tick));
  return run.tick < tick && run.status === 'playing';
}

function refused(number: number, { tick, action }: TimedAction): RecuadroError {
  const subject = formatAction(action);
  const message = `The rules refuse the replay's action ${number}, ${quote(subject)} at tick ${tick}`;
  return new RecuadroError('refused-action', message, { subject });
}

/** The same run, before anything happened in it. */
export function restartOf<K extends Kit>({ game, setup }: Run<K>): Run<K> {
  return startRun(game, optionsOf(setup) as Options<K>);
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
  return finish(playBack(restartOf(run), record, then));
}

function aMoveEarlier<K extends Kit>(run: Run<K>): Run<K> | undefined {
  const record = run.record();
  const last = record.findLastIndex(({ action }) => action.type !== 'assist');
  if (last < 0) return undefined;
  return finish(playBack(restartOf(run), record.slice(0, last), record[last]!.tick));
}
