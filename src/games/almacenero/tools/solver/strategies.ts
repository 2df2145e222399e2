import { bestFirst } from './fewest-pushes/best-first.ts';
import { MemoryScope, type Budget, type WeightedSearch, type Search } from './budget.ts';
import { forwards, isVast, reversed } from './positions/direction.ts';
import { DistanceGuide } from './quick-search/distance-guide.ts';
import type { Guide } from './quick-search/features.ts';
import { NOVELTY_FIRST, Fess, type SearchOptions } from './quick-search/fess.ts';
import { LevelSpace } from './quick-search/level-space.ts';
import type { Maze } from './positions/maze.ts';
import { PlanGuide } from './quick-search/plan-guide.ts';
import { findPlan, withoutParking } from './quick-search/plan-search.ts';
import {
  BACKWARD_CONFIG,
  randomConfig,
  RANK_FIRST_CONFIG,
  DEFAULT_CONFIG,
  type SearchConfig,
} from './quick-search/configs.ts';
import { SearchContext } from './context.ts';
import { stagesOf } from './quick-search/stages.ts';

/** With no more boxes than this, going step by step is often the quickest way. */
const FEW_BOXES = 12;
/** How far a step-by-step search trusts its lower bound. Under wear, waste is soon fatal. */
const GREED = 20;
const GREED_UNDER_WEAR = 3;
/** The work of a first random attempt, and how much more each later one gets. */
const FIRST_ATTEMPT = 8_000_000;
const GROWTH = 1.1;

export function fewestPushes(maze: Maze, budget: Budget): WeightedSearch[] {
  const { ahead, back } = contextsOf(maze, budget);
  return [
    { name: 'A*', search: bestFirst(ahead, 1), share: 4 },
    { name: 'backwards', search: maze.passes ? disprove(back) : bestFirst(back, 1), share: 1 },
  ];
}

/** No one search suits every level, and a level that suits one usually falls to it at once. */
export function anySolution(maze: Maze, budget: Budget): WeightedSearch[] {
  const { ahead, back } = contextsOf(maze, budget);
  const byMacroMoves = [
    // On a vast board there is no time to finish a plan.
    { name: 'no plan', search: unplanned(ahead), share: isVast(ahead.direction) ? 40 : 1 },
    { name: 'plan', search: planned(ahead, back, DEFAULT_CONFIG), share: 4 },
    { name: 'plan, by rank', search: planned(ahead, back, RANK_FIRST_CONFIG), share: 4 },
    { name: 'restarts', search: attempts(ahead, back), share: 7 },
  ];
  if (maze.passes) {
    // The way that a box takes matters here, and a macro move takes only the shortest.
    const stepping = { name: 'greedy', search: bestFirst(ahead, GREED_UNDER_WEAR), share: 15 };
    return [stepping, ...byMacroMoves, { name: 'disproof', search: disprove(back), share: 2 }];
  }
  const areFew = maze.boxes.length <= FEW_BOXES;
  return [
    ...byMacroMoves,
    { name: 'no plan, backwards', search: unplanned(back), share: 1 },
    { name: 'plan, backwards', search: planned(back, ahead, BACKWARD_CONFIG), share: 2 },
    { name: 'greedy', search: bestFirst(ahead, GREED), share: areFew ? 20 : 0.5 },
    { name: 'greedy, backwards', search: bestFirst(back, GREED), share: areFew ? 6 : 0.5 },
  ];
}

/** Wear cannot be run backwards, so the way back leaves it out. */
function contextsOf(maze: Maze, budget: Budget): { ahead: SearchContext; back: SearchContext } {
  return {
    ahead: new SearchContext(forwards(maze, budget)),
    back: new SearchContext(reversed(forwards({ ...maze, passes: undefined }, budget))),
  };
}

function unplanned(context: SearchContext): Search {
  return follow(context, new DistanceGuide(context), NOVELTY_FIRST, Infinity);
}

function* planned(
  context: SearchContext,
  opposite: SearchContext,
  config: SearchConfig,
  mostWork = Infinity,
): Search {
  const plan = yield* findPlan(opposite, config);
  const memory = new MemoryScope(context.direction.budget);
  const stages = stagesOf(context.direction, config.parks ? plan : withoutParking(plan), memory);
  const found = yield* follow(context, new PlanGuide(context, stages, config), config, mostWork);
  memory.release();
  return found;
}

/**
 * Starts again and again with new configurations, since an early choice can lead a search far
 * astray.
 */
function* attempts(ahead: SearchContext, back: SearchContext): Search {
  for (let seed = 1, work = FIRST_ATTEMPT; ; seed++, work *= GROWTH) {
    const found = yield* planned(ahead, back, randomConfig(seed), work);
    if (found !== 'nothing') return found;
  }
}

/** What cannot be won on a floor that never wears cannot be won at all. The converse is false. */
function* disprove(withoutWear: SearchContext): Search {
  const found = yield* unplanned(withoutWear);
  return found === 'unsolvable' ? found : 'nothing';
}

function* follow(
  context: SearchContext,
  guide: Guide,
  options: SearchOptions,
  mostWork: number,
): Search {
  const { budget } = context.direction;
  const memory = new MemoryScope(budget);
  const space = new LevelSpace(context, guide, memory);
  const fess = new Fess(space, memory, options);
  for (const porter of context.starts) fess.addRoot(porter);
  const isExhausted = yield* fess.run(budget, mostWork);
  memory.release();
  if (space.isDone()) return space.solution();
  return isExhausted ? 'unsolvable' : 'nothing';
}
