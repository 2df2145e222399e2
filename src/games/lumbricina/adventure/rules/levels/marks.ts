import type { StarMarks } from '../../../../../engine/contract/stars.ts';
import { TICKS_PER_SECOND } from '../../../../../engine/limits.ts';

export function seconds(two: number, three: number): StarMarks {
  return { measure: 'time', two: two * TICKS_PER_SECOND, three: three * TICKS_PER_SECOND };
}

export function turns(two: number, three: number): StarMarks {
  return { measure: 'turns', two, three };
}
