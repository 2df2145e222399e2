import { DX, NO_TILE, OPPOSITE, type Direction, type Tile } from '../../../engine/board/grid.ts';
import { OBSTACLE, WALL } from './board.ts';
import { LEVELS } from './levels.ts';
import type { Bed, BonusPill, Cause, Pill } from './types.ts';

interface PillEffect {
  readonly points: number;
  /** Added to the worm's speed. */
  readonly speed: number;
  /** The worm gains a tile, or loses one. */
  readonly growth: 1 | 0 | -1;
}

const PILLS: Readonly<Record<Pill, PillEffect>> = {
  red: { points: 100, speed: 0, growth: 1 },
  blue: { points: 500, speed: 1, growth: 0 },
  green: { points: 1000, speed: 0, growth: 0 },
  violet: { points: 0, speed: 3, growth: -1 },
  gold: { points: 0, speed: -1, growth: 0 },
  black: { points: 0, speed: 0, growth: 0 },
  white: { points: 0, speed: 3, growth: 0 },
  orange: { points: 0, speed: 0, growth: 0 },
};

const BONUS_ODDS: readonly { readonly pill: BonusPill; readonly weight: number }[] = [
  { pill: 'blue', weight: 3 },
  { pill: 'green', weight: 3 },
  { pill: 'violet', weight: 2 },
  { pill: 'gold', weight: 3 },
  { pill: 'black', weight: 3 },
  { pill: 'white', weight: 2 },
  { pill: 'orange', weight: 1 },
];

/** Version 1 of Lumbricina's laws, each under the number of its rule. */
export const LAWS = {
  /** L1 */
  levels: LEVELS,
  /** L2 */
  bannerTicks: 150,
  /** L3 */
  mostWaitingTurns: 2,
  /** L6 */
  bonusSteps: 50,
  stepsPerBonus: 10,
  bonusClearance: 2,
  /** L7 */
  pills: PILLS,
  bonusOdds: BONUS_ODDS,
  shortestToShrink: 3,
  /** L8, in tiles a second. */
  startSpeed: 6,
  minSpeed: 3,
  maxSpeed: 20,
  /** L9 */
  pointsPerLevel: 500,
  /** L12 */
  marathonEffectSteps: 50,

  /** L1: the layouts come round in a cycle. */
  layoutFor(level: number): string {
    return this.levels[(level - 1) % this.levels.length]!;
  },

  /** L4: what kills a head that enters this tile. The tile that the tail is leaving is free. */
  dangerAt(bed: Bed, tile: Tile): Cause | undefined {
    if (tile === NO_TILE || bed.ground[tile] === WALL) return 'wall';
    if (bed.ground[tile] === OBSTACLE && bed.eatingSteps === 0) return 'obstacle';
    return bed.body.includes(tile) && tile !== bed.body.at(-1) ? 'self' : undefined;
  },

  /** L7: orange doubles the score. */
  pointsFor(pill: Pill, score: number): number {
    return pill === 'orange' ? score : this.pills[pill].points;
  },

  /** L7 */
  isDeadly(pill: Pill): boolean {
    return pill === 'black';
  },

  /** L7: the way that a press turns the worm after a green pill. */
  inverted(pressed: Direction): Direction {
    return DX[pressed] === 0 ? pressed : OPPOSITE[pressed];
  },

  /** L9: the points take the score to or past a multiple of 500. */
  endsLevel(score: number, points: number): boolean {
    return (score % this.pointsPerLevel) + points >= this.pointsPerLevel;
  },

  /** L10: effects end with the level, but for that of the pill that ended it. */
  speedAfterLevel(bed: Bed): number {
    return this.startSpeed + (bed.carried ? this.pills[bed.carried].speed : 0);
  },
};

export type Laws = Readonly<typeof LAWS>;
