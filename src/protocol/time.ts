import { TICK_MS } from '../engine/limits.ts';
import type { MatchPace } from './messages.ts';

/** What a match's clock reads at a time of the server's, with its fraction. Below 0, it is to come. */
export function matchTickAt({ at, tick, speed }: MatchPace, now: number): number {
  return tick + ((now - at) * speed) / TICK_MS;
}
