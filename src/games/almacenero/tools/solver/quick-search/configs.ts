import { chance, createDice, pick } from '../../../../../engine/board/random.ts';
import { DISPENSABLE } from './advisors.ts';
import { NOVELTY_FIRST, type SearchOptions } from './fess.ts';
import type { GuideOptions } from './plan-guide.ts';
import type { PlanOptions } from './plan-search.ts';

/** How to make a plan, and how to follow it. */
export interface SearchConfig extends PlanOptions, GuideOptions, SearchOptions {
  /** Whether the plan also says where boxes wait. */
  readonly parks: boolean;
}

export const DEFAULT_CONFIG: SearchConfig = {
  ...NOVELTY_FIRST,
  penalisesGuesses: true,
  sinkShare: 0.5,
  usesUp: false,
  isEager: true,
  parks: true,
  mainFeature: 'clutter',
  ignoredAdvisors: 0,
};

export const RANK_FIRST_CONFIG: SearchConfig = {
  ...DEFAULT_CONFIG,
  usesUp: true,
  prefersNovelty: false,
  resetsWeight: true,
};

export const BACKWARD_CONFIG: SearchConfig = {
  ...DEFAULT_CONFIG,
  isEager: false,
  penalisesGuesses: false,
};

export function randomConfig(seed: number): SearchConfig {
  const dice = createDice(seed);
  return {
    seed,
    sinkShare: pick(dice, [0.2, 0.5, 0.5, 0.75]),
    usesUp: chance(dice, 1, 2),
    isEager: chance(dice, 1, 2),
    parks: chance(dice, 2, 3),
    prefersNovelty: chance(dice, 2, 3),
    resetsWeight: chance(dice, 1, 2),
    mainFeature: chance(dice, 1, 2) ? 'clutter' : 'hotspots',
    ignoredAdvisors: chance(dice, 1, 2) ? pick(dice, DISPENSABLE) : 0,
    penalisesGuesses: chance(dice, 1, 2),
  };
}
