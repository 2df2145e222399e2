import { meet, speedOf } from '../../../engine/board/maze/walker.ts';
import { LEVELS } from './levels.ts';
import type { Difficulty, FruitKind, Wolf, Wood } from './types.ts';

const FRUITS: Readonly<Record<FruitKind, { readonly points: number; readonly lives: number }>> = {
  cherry: { points: 25, lives: 0 },
  pear: { points: 50, lives: 0 },
  grapes: { points: 75, lives: 0 },
  melon: { points: 100, lives: 0 },
  apple: { points: 0, lives: 1 },
};

const FRUIT_ODDS: readonly { readonly kind: FruitKind; readonly weight: number }[] = [
  { kind: 'cherry', weight: 5 },
  { kind: 'pear', weight: 3 },
  { kind: 'grapes', weight: 1 },
  { kind: 'melon', weight: 1 },
];

/** Version 1 of Caputxeta's laws, each under the number of its rule. */
export const LAWS = {
  /** C1 */
  levels: LEVELS,
  /** C2 */
  girlSpeed: speedOf(5),
  lives: 3,
  /** C3, on the first level and on the last: tenths of her speed, and a chance in thousandths. */
  wolfSpeed: { first: 5, last: 9 },
  cunning: { first: 300, last: 750 },
  /** C4 */
  fruits: FRUITS,
  fruitOdds: FRUIT_ODDS,
  fruitsOut: 5,
  leastDistance: 5,
  mostLives: 9,
  /** C5 */
  safeTicks: 200,
  ticksAway: 1000,
  /** C6 */
  firstTarget: 375,
  targetStep: 50,

  /** C3 and C6. */
  difficultyOf(level: number): Difficulty {
    const { girlSpeed, wolfSpeed, cunning, levels } = this;
    const rising = (first: number, last: number): number =>
      first + Math.floor(((last - first) * (level - 1)) / (levels.length - 1));
    return {
      target: this.firstTarget + this.targetStep * (level - 1),
      wolfSpeed: rising((girlSpeed * wolfSpeed.first) / 10, (girlSpeed * wolfSpeed.last) / 10),
      cunning: rising(cunning.first, cunning.last),
    };
  },

  /** C4: once a level, when she has half its target. */
  isAppleDue({ appleCame, girl, difficulty }: Wood): boolean {
    return !appleCame && 2 * girl.points >= difficulty.target;
  },

  /** C4 */
  livesAfter(lives: number, kind: FruitKind): number {
    return Math.min(this.mostLives, lives + this.fruits[kind].lives);
  },

  /** C5: not while she is safe, or it is away. */
  catches({ layout, girl }: Wood, wolf: Wolf): boolean {
    const isMet = meet(layout, girl.position, wolf.position);
    return isMet && wolf.state === 'hunting' && girl.state !== 'safe';
  },

  /** C6: only the points earned within the level count. */
  isCleared({
    girl,
    difficulty,
  }: Pick<Wood, 'girl' | 'score'> & { difficulty: { target: number } }): boolean {
    return girl.points >= difficulty.target;
  },
};

export type Laws = Readonly<typeof LAWS>;
