import { seedFromText } from '../../engine/board/random.ts';
import type { Replay } from '../../engine/run/replay.ts';

// One run can go on in two ways: in two tabs, or on two devices. Neither may replace the other.

/** Of two replays of one run: whether the later holds all that was played in the earlier. */
export function continues(later: Replay, earlier: Replay): boolean {
  const startsAlike = earlier.actions.every(([tick, text], index) => {
    const [laterTick, laterText] = later.actions[index] ?? [];
    return laterTick === tick && laterText === text;
  });
  const goesFurther = later.actions.length > earlier.actions.length || later.tick >= earlier.tick;
  return startsAlike && goesFurther;
}

/** A short name for what was played. */
export function digestOf(replay: Replay): string {
  return seedFromText(JSON.stringify(replay)).toString(36);
}

/** The id under which one way that a run went is kept beside another. */
export function branchOf<RunInfo extends { id: string }>(info: RunInfo, replay: Replay): RunInfo {
  return { ...info, id: `${info.id}.${digestOf(replay)}` };
}
