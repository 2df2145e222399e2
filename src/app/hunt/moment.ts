import type { Report } from '../../classroom/hand-in.ts';
import { TICKS_PER_SECOND } from '../../engine/limits.ts';
import type { Task } from '../../engine/run/playback.ts';
import type { Timeline } from '../../engine/run/timeline.ts';

export type Moment = NonNullable<Report['moment']>;

/** Grading looks at this many seconds, or moves, before the moment. */
const LEAD_UP = 3;

export function* momentAt(timeline: Timeline, beat: number): Task<Moment> {
  const { run } = yield* timeline.seeking(beat);
  return { tick: run.tick, actions: run.actionCount };
}

/** The last beat that is not past the moment. */
export function* beatOf(timeline: Timeline, moment: Moment): Task<number> {
  let [low, high] = [0, timeline.length];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    const { tick, actions } = yield* momentAt(timeline, middle);
    if (tick > moment.tick || actions > moment.actions) high = middle - 1;
    else low = middle;
  }
  return low;
}

/** A second away in real time, and otherwise a move. */
export function stepFrom(
  timeline: Timeline,
  beat: number,
  way: 'back' | 'on',
  realTime: boolean,
): number {
  if (!realTime) return timeline.skipFrom(beat, way);
  const wanted = beat + (way === 'on' ? TICKS_PER_SECOND : -TICKS_PER_SECOND);
  return Math.max(0, Math.min(timeline.length, wanted));
}

/** Where the part that counts begins. */
export function leadUpTo(timeline: Timeline, beat: number, realTime: boolean): number {
  let start = beat;
  for (let step = 0; step < LEAD_UP; step++) start = stepFrom(timeline, start, 'back', realTime);
  return start;
}
