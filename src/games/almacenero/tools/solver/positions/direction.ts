import type { Budget } from '../budget.ts';
import { WALL, type Cell, type Maze, type BoxSide } from './maze.ts';

/**
 * The direction of a search: forwards, pushing the boxes to the destinations, or backwards, pulling
 * them from the destinations to where they started. Either way a step keeps the porter on the same
 * side of the box, so one piece of code serves both.
 */
export interface SearchDirection {
  readonly maze: Maze;
  readonly budget: Budget;
  readonly pulls: boolean;
  /** By box side: the cell to which a step takes the box on an empty floor, or `WALL`. */
  readonly step: Int32Array;
  /** By box side: the cell from which a step brought the box, or `WALL`. */
  readonly stepBack: Int32Array;
  readonly sources: readonly Cell[];
  readonly targets: readonly Cell[];
  readonly isTarget: Uint8Array;
}

export function forwards(maze: Maze, budget: Budget): SearchDirection {
  const { next, goals, boxes } = maze;
  const isTarget = marks(maze, goals);
  const step = new Int32Array(maze.size * 4);
  const stepBack = new Int32Array(maze.size * 4);
  for (let boxSide = 4; boxSide < step.length; boxSide++) {
    const from = boxSide >> 2;
    const to = next[boxSide ^ 1]!;
    if (next[boxSide] === WALL || to === WALL) continue;
    if (maze.potholes.has(to) || (maze.seals && isTarget[from])) continue;
    step[boxSide] = to;
    stepBack[to * 4 + (boxSide & 3)] = from;
  }
  return { maze, budget, pulls: false, step, stepBack, sources: boxes, targets: goals, isTarget };
}

export function reversed(direction: SearchDirection): SearchDirection {
  return {
    ...direction,
    pulls: !direction.pulls,
    step: direction.stepBack,
    stepBack: direction.step,
    sources: direction.targets,
    targets: direction.sources,
    isTarget: marks(direction.maze, direction.sources),
  };
}

const VAST = 50_000;

/** Whether a test that visits every cell for every box would cost more than it saves. */
export function isVast({ maze, targets }: SearchDirection): boolean {
  return maze.size * targets.length > VAST;
}

/** The box side after a step from this one; or `WALL`, where something `blocked` is in the way. */
export function stepFrom(
  direction: SearchDirection,
  blocked: Uint8Array,
  boxSide: BoxSide,
): BoxSide {
  const to = direction.step[boxSide]!;
  if (blocked[to]) return WALL;
  const after = to * 4 + (boxSide & 3);
  return direction.pulls && blocked[direction.maze.next[after]!] ? WALL : after;
}

/** The pushes that play these steps: themselves, or for pulls, their undoing from last to first. */
export function asPushes(direction: SearchDirection, steps: BoxSide[]): BoxSide[] {
  if (!direction.pulls) return steps;
  return steps.map((boxSide) => direction.step[boxSide]! * 4 + (boxSide & 3)).reverse();
}

function marks(maze: Maze, cells: readonly Cell[]): Uint8Array {
  const marked = new Uint8Array(maze.size);
  for (const cell of cells) marked[cell] = 1;
  return marked;
}
