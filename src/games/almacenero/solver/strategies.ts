import { bestFirst } from './best-first.ts';
import type { Budget } from './budget.ts';
import { forwards, reversed } from './course.ts';
import { DistanceGuide } from './distance-guide.ts';
import type { Temper } from './fess.ts';
import { featureSearch } from './level-space.ts';
import type { Maze } from './maze.ts';
import { PlanGuide, type Concern } from './plan-guide.ts';
import { findPlan, withoutParking, type PlanStyle } from './plan-search.ts';
import { Scout } from './scout.ts';
import type { Entrant, Search } from './search.ts';

interface Recipe extends PlanStyle {
  readonly share: number;
  readonly parks: boolean;
  readonly temper: Temper;
  readonly concern: Concern;
  /** Solves the level from its end, with a plan for filling the cells where the boxes start. */
  readonly pulls?: boolean;
}

const USUAL = {
  sinkShare: 0.5,
  usesUp: false,
  isEager: true,
  parks: true,
  temper: 'curious',
  concern: 'clutter',
} as const;

/** A level that one plan leads astray often falls at once to another, so several run together. */
const RECIPES: readonly Recipe[] = [
  { ...USUAL, share: 3 },
  { ...USUAL, share: 3, usesUp: true, temper: 'steady' },
  { ...USUAL, share: 2, usesUp: true, isEager: false, parks: false, concern: 'hotspots' },
  { ...USUAL, share: 1.5, isEager: false, pulls: true },
  { ...USUAL, share: 1, usesUp: true, isEager: false, sinkShare: 0.75, seed: 1 },
  {
    ...USUAL,
    share: 1,
    isEager: false,
    sinkShare: 0.2,
    seed: 2,
    temper: 'steady',
    concern: 'hotspots',
  },
];

/** How far the step-by-step search trusts its lower bound, when any solution will do. */
const GREED = 3;

export function fewestPushes(maze: Maze, budget: Budget): Entrant[] {
  const { ahead, back } = scoutsOf(maze, budget);
  return [
    { search: bestFirst(ahead, 1), share: 2 },
    { search: maze.passes ? disprove(back) : bestFirst(back, 1), share: 1 },
  ];
}

export function anySolution(maze: Maze, budget: Budget): Entrant[] {
  const { ahead, back } = scoutsOf(maze, budget);
  const recipes = RECIPES.filter((recipe) => !recipe.pulls || !maze.passes);
  const entrants = [
    { search: unplanned(ahead), share: 1 },
    { search: maze.passes ? disprove(back) : unplanned(back), share: 1 },
    ...recipes.map((recipe) => ({
      search: recipe.pulls ? planned(back, ahead, recipe) : planned(ahead, back, recipe),
      share: recipe.share,
    })),
  ];
  // Where the floor wears, the way that a box takes matters, and hauls only take the shortest.
  return maze.passes ? [{ search: bestFirst(ahead, GREED), share: 10 }, ...entrants] : entrants;
}

/** Wear cannot be run backwards, so the way back leaves it out. */
function scoutsOf(maze: Maze, budget: Budget): { ahead: Scout; back: Scout } {
  return {
    ahead: new Scout(forwards(maze, budget)),
    back: new Scout(reversed(forwards({ ...maze, passes: undefined }, budget))),
  };
}

function unplanned(scout: Scout): Search {
  return featureSearch(scout, new DistanceGuide(scout), 'curious');
}

function* planned(scout: Scout, opposite: Scout, recipe: Recipe): Search {
  const plan = yield* findPlan(opposite, recipe);
  const guide = new PlanGuide(scout, recipe.parks ? plan : withoutParking(plan), recipe.concern);
  return yield* featureSearch(scout, guide, recipe.temper);
}

/** What cannot be won on a floor that never wears cannot be won at all. The converse is false. */
function* disprove(withoutWear: Scout): Search {
  const finding = yield* unplanned(withoutWear);
  return finding === 'unsolvable' ? finding : 'nothing';
}
