import type { Budget } from './budget.ts';
import { WALL, type Cell, type Maze, type Stance } from './maze.ts';

/**
 * A way to travel: forwards, pushing the boxes to the destinations, or backwards, pulling them from
 * the destinations to where they started. Either way a step keeps the porter on the same side of
 * the box, so one piece of code serves both.
 */
export interface Course {
  readonly maze: Maze;
  readonly budget: Budget;
  readonly pulls: boolean;
  /** By stance: the cell to which a step takes the box on an empty floor, or `WALL`. */
  readonly step: Int32Array;
  /** By stance: the cell from which a step brought the box, or `WALL`. */
  readonly stepBack: Int32Array;
  readonly sources: readonly Cell[];
  readonly targets: readonly Cell[];
  readonly isTarget: Uint8Array;
}

export function forwards(maze: Maze, budget: Budget): Course {
  const { next, goals, boxes } = maze;
  const isTarget = marks(maze, goals);
  const step = new Int32Array(maze.size * 4);
  const stepBack = new Int32Array(maze.size * 4);
  for (let stance = 4; stance < step.length; stance++) {
    const from = stance >> 2;
    const to = next[stance ^ 1]!;
    if (next[stance] === WALL || to === WALL) continue;
    if (maze.potholes.has(to) || (maze.seals && isTarget[from])) continue;
    step[stance] = to;
    stepBack[to * 4 + (stance & 3)] = from;
  }
  return { maze, budget, pulls: false, step, stepBack, sources: boxes, targets: goals, isTarget };
}

export function reversed(course: Course): Course {
  return {
    ...course,
    pulls: !course.pulls,
    step: course.stepBack,
    stepBack: course.step,
    sources: course.targets,
    targets: course.sources,
    isTarget: marks(course.maze, course.sources),
  };
}

const VAST = 50_000;

/** Whether a test that visits every cell for every box would cost more than it saves. */
export function isVast({ maze, targets }: Course): boolean {
  return maze.size * targets.length > VAST;
}

/** The stance after a step from this one; or `WALL`, where something `blocked` is in the way. */
export function stepFrom(course: Course, blocked: Uint8Array, stance: Stance): Stance {
  const to = course.step[stance]!;
  if (blocked[to]) return WALL;
  const after = to * 4 + (stance & 3);
  return course.pulls && blocked[course.maze.next[after]!] ? WALL : after;
}

/** The pushes that play these steps: themselves, or for pulls, their undoing from last to first. */
export function asPushes(course: Course, steps: Stance[]): Stance[] {
  if (!course.pulls) return steps;
  return steps.map((stance) => course.step[stance]! * 4 + (stance & 3)).reverse();
}

function marks(maze: Maze, cells: readonly Cell[]): Uint8Array {
  const marked = new Uint8Array(maze.size);
  for (const cell of cells) marked[cell] = 1;
  return marked;
}
