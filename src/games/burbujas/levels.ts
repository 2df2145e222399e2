import type { Size } from '../../engine/board/grid.ts';
import { TICKS_PER_SECOND } from '../../engine/limits.ts';
import type { Colour } from './types.ts';

/** U1. */
export const POOL_SIZE: Size = { width: 12, height: 15 };
export const STARTING_ROWS = 3;

export const COLOURS: readonly Colour[] = ['r', 'b', 'g', 'y', 'v'];

export interface Level {
  readonly colours: readonly Colour[];
  readonly waveTicks: number;
  /** U9: the points of one bubble. */
  readonly worth: number;
}

function level(colours: number, waveSeconds: number): Level {
  return {
    colours: COLOURS.slice(0, colours),
    waveTicks: waveSeconds * TICKS_PER_SECOND,
    worth: (60 * colours) / waveSeconds,
  };
}

/** U2. */
export const LEVELS: readonly Level[] = [
  level(3, 5),
  level(3, 4),
  level(4, 4),
  level(4, 3),
  level(5, 3),
];

export function levelOf(pool: { readonly level: number }): Level {
  return LEVELS[pool.level - 1]!;
}
