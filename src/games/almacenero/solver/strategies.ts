import { bestFirst } from './best-first.ts';
import type { Budget } from './budget.ts';
import { forwards, reversed } from './course.ts';
import { DistanceGuide } from './distance-guide.ts';
import { Hotspots } from './hotspots.ts';
import { featureSearch } from './level-space.ts';
import type { Maze } from './maze.ts';
import { PlanGuide } from './plan-guide.ts';
import { findPlan, type PlanStyle } from './plan-search.ts';
import { Scout } from './scout.ts';
import type { Entrant, Search } from './search.ts';

export function fewestPushes(maze: Maze, budget: Budget): Entrant[] {
  const { ahead, back } = scoutsOf(maze, budget);
  const other = maze.passes ? disproveWithoutWear(back) : bestFirst(back, 1);
  return [
    { search: bestFirst(ahead, 1), share: 2 },
    { search: other, share: 1 },
  ];
}

export function anySolution(maze: Maze, budget: Budget): Entrant[] {
  const { ahead, back } = scoutsOf(maze, budget);
  const other = maze.passes
    ? disproveWithoutWear(back)
    : featureSearch(back, new DistanceGuide(back));
  return [
    { search: featureSearch(ahead, new DistanceGuide(ahead)), share: 1 },
    { search: planned(ahead, back, { sinkShare: 0.5, usesUp: true, work: 10_000_000 }), share: 4 },
    { search: other, share: 1 },
    ...(maze.passes ? [{ search: bestFirst(ahead, 3), share: 3 }] : []),
  ];
}

/** Wear cannot be run backwards, so the way back leaves it out. */
function scoutsOf(maze: Maze, budget: Budget): { ahead: Scout; back: Scout } {
  return {
    ahead: new Scout(forwards(maze, budget)),
    back: new Scout(reversed(forwards({ ...maze, passes: undefined }, budget))),
  };
}

function* planned(ahead: Scout, back: Scout, style: PlanStyle): Search {
  const plan = yield* findPlan(back, style);
  const hotspots = new Hotspots(ahead.course, ahead.outlooks.open);
  return yield* featureSearch(ahead, new PlanGuide(ahead, plan, hotspots));
}

/** What cannot be won on a floor that never wears cannot be won at all. The converse is false. */
function* disproveWithoutWear(scout: Scout): Search {
  const finding = yield* featureSearch(scout, new DistanceGuide(scout));
  return finding === 'unsolvable' ? finding : 'nothing';
}
