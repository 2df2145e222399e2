import { DX, OPPOSITE, type Direction } from '../../../../engine/board/grid.ts';
import { WALL_LAWS } from '../../../../engine/party/closing-wall.ts';
import { MATCH_LAWS } from '../../../../engine/party/match.ts';
import { ARENAS } from './arenas.ts';
import type { BonusPill, Pill } from './types.ts';

interface PillEffect {
  readonly points: number;
  /** Added to the worm's speed while the effect holds. */
  readonly speed: number;
  /** Tiles gained, or lost, for good. */
  readonly growth: number;
}

const PILLS: Readonly<Record<Pill, PillEffect>> = {
  red: { points: 100, speed: 0, growth: 3 },
  blue: { points: 500, speed: 1, growth: 0 },
  green: { points: 1000, speed: 0, growth: 0 },
  violet: { points: 0, speed: 3, growth: -1 },
  gold: { points: 0, speed: -1, growth: 0 },
  white: { points: 0, speed: 3, growth: 0 },
};

const BONUS_ODDS: readonly { readonly pill: BonusPill; readonly weight: number }[] = [
  { pill: 'blue', weight: 3 },
  { pill: 'green', weight: 3 },
  { pill: 'violet', weight: 2 },
  { pill: 'gold', weight: 3 },
  { pill: 'white', weight: 2 },
];

/** Version 1 of the party's laws, each under the number of its rule. */
export const LAWS = {
  ...MATCH_LAWS,
  ...WALL_LAWS,
  /** P5 */
  arenas: ARENAS,
  pills: PILLS,
  bonusOdds: BONUS_ODDS,
  effectSteps: 50,
  /** L3 */
  mostWaitingTurns: 2,
  /** L6 */
  bonusSteps: 50,
  stepsPerBonus: 10,
  bonusClearance: 2,
  /** L7 */
  shortestToShrink: 3,
  /** L8, in tiles a second. */
  startSpeed: 6,

  /** L7: the way that a press turns a worm under a green pill. */
  inverted(pressed: Direction): Direction {
    return DX[pressed] === 0 ? pressed : OPPOSITE[pressed];
  },
};

export type Laws = Readonly<typeof LAWS>;
