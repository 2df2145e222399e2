import { chance, createDice, pick } from '../../../engine/random.ts';
import { DISPENSABLE } from './advisors.ts';
import { CURIOUS, type Temper } from './fess.ts';
import type { Taste } from './plan-guide.ts';
import type { PlanStyle } from './plan-search.ts';

/** How to make a plan, and how to follow it. */
export interface Recipe extends PlanStyle, Taste, Temper {
  /** Whether the plan also says where boxes wait. */
  readonly parks: boolean;
}

export const USUAL: Recipe = {
  ...CURIOUS,
  sinkShare: 0.5,
  usesUp: false,
  isEager: true,
  parks: true,
  concern: 'clutter',
  deafTo: 0,
};

export const STEADY: Recipe = {
  ...USUAL,
  usesUp: true,
  isCurious: false,
  forgives: true,
  tires: true,
};

export function recipeFrom(seed: number): Recipe {
  const dice = createDice(seed);
  return {
    seed,
    sinkShare: pick(dice, [0.2, 0.5, 0.5, 0.75]),
    usesUp: chance(dice, 1, 2),
    isEager: chance(dice, 1, 2),
    parks: chance(dice, 2, 3),
    isCurious: chance(dice, 2, 3),
    forgives: chance(dice, 1, 2),
    concern: chance(dice, 1, 2) ? 'clutter' : 'hotspots',
    deafTo: chance(dice, 1, 2) ? pick(dice, DISPENSABLE) : 0,
    tires: chance(dice, 1, 2),
  };
}
