import type { Plan, Zapador } from './types.ts';

/** Z1 and Z10. */
export const LEVELS: Readonly<Record<Zapador['mode'], readonly Plan[]>> = {
  original: [
    { width: 10, height: 10, mines: 10 },
    { width: 15, height: 15, mines: 35 },
    { width: 20, height: 20, mines: 80 },
    { width: 25, height: 25, mines: 190 },
  ],
  classic: [
    { width: 9, height: 9, mines: 10 },
    { width: 16, height: 16, mines: 40 },
    { width: 30, height: 16, mines: 99 },
  ],
};

export const LEAST_PERCENT = 10;
export const MOST_PERCENT = 35;

/** Z2: the nearest whole number of mines, a half rounding up, that keeps the share in range. */
export function minesFor(size: number, percent: number): number {
  const tiles = size * size;
  const nearest = Math.floor((tiles * percent + 50) / 100);
  const least = Math.ceil((tiles * LEAST_PERCENT) / 100);
  const most = Math.floor((tiles * MOST_PERCENT) / 100);
  return Math.min(most, Math.max(least, nearest));
}
