import { bestFirst } from './best-first.ts';
import { Loan, type Budget } from './budget.ts';
import { forwards, isVast, reversed } from './course.ts';
import { DistanceGuide } from './distance-guide.ts';
import type { Guide } from './features.ts';
import { CURIOUS, Fess, type Temper } from './fess.ts';
import { LevelSpace } from './level-space.ts';
import type { Maze } from './maze.ts';
import { PlanGuide } from './plan-guide.ts';
import { findPlan, withoutParking } from './plan-search.ts';
import { recipeFrom, STEADY, USUAL, type Recipe } from './recipes.ts';
import { Scout } from './scout.ts';
import type { Entrant, Search } from './search.ts';
import { stagesOf } from './stages.ts';

/** With no more boxes than this, going step by step is often the quickest way. */
const FEW_BOXES = 12;
/** How far a step-by-step search trusts its lower bound. Under wear, waste is soon fatal. */
const GREED = 20;
const GREED_UNDER_WEAR = 3;
/** The work of a first random attempt, and how much more each later one gets. */
const FIRST_ATTEMPT = 8_000_000;
const GROWTH = 1.1;

export function fewestPushes(maze: Maze, budget: Budget): Entrant[] {
  const { ahead, back } = scoutsOf(maze, budget);
  return [
    { search: bestFirst(ahead, 1), share: 4 },
    { search: maze.passes ? disprove(back) : bestFirst(back, 1), share: 1 },
  ];
}

/** No one search suits every level, and a level that suits one usually falls to it at once. */
export function anySolution(maze: Maze, budget: Budget): Entrant[] {
  const { ahead, back } = scoutsOf(maze, budget);
  const hauling = [
    // On a vast board there is no time to finish a plan.
    { search: unplanned(ahead), share: isVast(ahead.course) ? 40 : 1 },
    { search: planned(ahead, back, USUAL), share: 4 },
    { search: planned(ahead, back, { ...USUAL, tires: true }), share: 4 },
    { search: planned(ahead, back, STEADY), share: 4 },
    { search: attempts(ahead, back), share: 7 },
  ];
  if (maze.passes) {
    // The way that a box takes matters here, and a haul takes only the shortest.
    const stepping = { search: bestFirst(ahead, GREED_UNDER_WEAR), share: 15 };
    return [stepping, ...hauling, { search: disprove(back), share: 2 }];
  }
  const areFew = maze.boxes.length <= FEW_BOXES;
  return [
    ...hauling,
    { search: unplanned(back), share: 1 },
    { search: planned(back, ahead, { ...USUAL, isEager: false }), share: 2 },
    { search: bestFirst(ahead, GREED), share: areFew ? 20 : 0.5 },
    { search: bestFirst(back, GREED), share: areFew ? 6 : 0.5 },
  ];
}

/** Wear cannot be run backwards, so the way back leaves it out. */
function scoutsOf(maze: Maze, budget: Budget): { ahead: Scout; back: Scout } {
  return {
    ahead: new Scout(forwards(maze, budget)),
    back: new Scout(reversed(forwards({ ...maze, passes: undefined }, budget))),
  };
}

function unplanned(scout: Scout): Search {
  return follow(scout, new DistanceGuide(scout), CURIOUS, Infinity);
}

function* planned(scout: Scout, opposite: Scout, recipe: Recipe, mostWork = Infinity): Search {
  const plan = yield* findPlan(opposite, recipe);
  const loan = new Loan(scout.course.budget);
  const stages = stagesOf(scout.course, recipe.parks ? plan : withoutParking(plan), loan);
  const finding = yield* follow(scout, new PlanGuide(scout, stages, recipe), recipe, mostWork);
  loan.repay();
  return finding;
}

/** Starts again and again with new recipes, since an early choice can lead a search far astray. */
function* attempts(ahead: Scout, back: Scout): Search {
  for (let seed = 1, work = FIRST_ATTEMPT; ; seed++, work *= GROWTH) {
    const finding = yield* planned(ahead, back, recipeFrom(seed), work);
    if (finding !== 'nothing') return finding;
  }
}

/** What cannot be won on a floor that never wears cannot be won at all. The converse is false. */
function* disprove(withoutWear: Scout): Search {
  const finding = yield* unplanned(withoutWear);
  return finding === 'unsolvable' ? finding : 'nothing';
}

function* follow(scout: Scout, guide: Guide, temper: Temper, mostWork: number): Search {
  const { budget } = scout.course;
  const loan = new Loan(budget);
  const space = new LevelSpace(scout, guide, loan);
  const fess = new Fess(space, loan, temper);
  for (const porter of scout.starts) fess.plant(porter);
  const isExhausted = yield* fess.run(budget, mostWork);
  loan.repay();
  if (space.isDone()) return space.solution();
  return isExhausted ? 'unsolvable' : 'nothing';
}
