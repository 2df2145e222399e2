import type { BonusPill, Pill } from './types.ts';

interface PillFacts {
  readonly symbol: string;
  readonly points: number;
  readonly speed: number;
}

/** L7. Orange's points are the score itself. */
export const PILLS: Readonly<Record<Pill, PillFacts>> = {
  red: { symbol: 'r', points: 100, speed: 0 },
  blue: { symbol: 'b', points: 500, speed: 1 },
  green: { symbol: 'g', points: 1000, speed: 0 },
  violet: { symbol: 'v', points: 0, speed: 3 },
  gold: { symbol: 'y', points: 0, speed: -1 },
  black: { symbol: 'k', points: 0, speed: 0 },
  white: { symbol: 'w', points: 0, speed: 3 },
  orange: { symbol: 'o', points: 0, speed: 0 },
};

export const BONUS_ODDS: readonly { readonly pill: BonusPill; readonly weight: number }[] = [
  { pill: 'blue', weight: 3 },
  { pill: 'green', weight: 3 },
  { pill: 'violet', weight: 2 },
  { pill: 'gold', weight: 3 },
  { pill: 'black', weight: 3 },
  { pill: 'white', weight: 2 },
  { pill: 'orange', weight: 1 },
];

export const BONUS_PILLS: readonly BonusPill[] = BONUS_ODDS.map(({ pill }) => pill);
