import type { StarMarks } from '../../../../../engine/contract/stars.ts';
import { TICKS_PER_SECOND } from '../../../../../engine/limits.ts';

/** In seconds. */
export function byTime(two: number, three: number): StarMarks {
  return { measure: 'time', two: two * TICKS_PER_SECOND, three: three * TICKS_PER_SECOND };
}

export function byBombsLeft(two: number, three: number): StarMarks {
  return { measure: 'bombs', two, three };
}
