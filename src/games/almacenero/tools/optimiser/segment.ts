import { reversed, type SearchDirection } from '../solver/positions/direction.ts';
import { DistanceFinder } from '../solver/positions/distances.ts';
import { blockedBy, type BoxSide, type Cell, type Maze, WALL } from '../solver/positions/maze.ts';

/** Some consecutive pushes of a solution, as a puzzle of their own. */
export interface Segment {
  /** Its maze starts as the pushes do, and has only the boxes that may move. */
  readonly direction: SearchDirection;
  readonly pushes: readonly BoxSide[];
  /** By cell: 1 for a wall, or for a box that stays where it is. */
  readonly walls: Uint8Array;
  /** By cell: the pushes from there to the nearest cell on which a box ends, or `FAR`. */
  readonly toEnd: Uint16Array;
  /** Where the porter must end; or `WALL`, if anywhere will do. */
  readonly lastPorter: Cell;
}

/** The cell on which a push leaves its box. */
export function arrivalOf({ next }: Maze, push: BoxSide): Cell {
  return next[push ^ 1]!;
}

/** The pushes from `first` up to `end`. Boxes that they do not move count as walls. */
export function segmentOf(
  level: SearchDirection,
  solution: readonly BoxSide[],
  first: number,
  end: number,
): Segment {
  const { maze } = level;
  const pushes = solution.slice(first, end);
  const before = solution.slice(0, first);
  const left = new Set(pushes.map((push) => push >> 2));
  const all = boxesAfter(maze, maze.boxes, before);
  const boxes = all.filter((box) => left.has(box));
  const porter = first > 0 ? solution[first - 1]! >> 2 : maze.porter;
  // S4: the rest of the solution has the first claim on the floor, even if it comes later.
  const passes = passesAfter(maze, [...before, ...solution.slice(end)]);
  const targets = boxesAfter(maze, boxes, pushes);
  const ends = { sources: boxes, targets, isTarget: blockedBy(maze, targets) };
  const direction = { ...level, ...ends, maze: { ...maze, boxes, porter, passes } };
  const walls = blockedBy(
    maze,
    all.filter((box) => !left.has(box)),
  );
  const lastPorter = end < solution.length ? solution[end - 1]! >> 2 : WALL;
  level.budget.spend(solution.length * 4);
  return { direction, pushes, walls, toEnd: toTargets(direction, walls), lastPorter };
}

/** The whole level, in which even a box that the solution leaves alone may move. */
export function wholeOf(direction: SearchDirection, pushes: readonly BoxSide[]): Segment {
  const walls = blockedBy(direction.maze, []);
  return { direction, pushes, walls, toEnd: toTargets(direction, walls), lastPorter: WALL };
}

/** By cell: the pushes to there from the nearest cell on which a box starts, or `FAR`. */
export function fromStart({ direction, walls }: Segment): Uint16Array {
  return toTargets(reversed(direction), walls);
}

/** S4: by cell, the passes that it has had after these pushes. Nothing, where nothing wears. */
export function passesAfter(maze: Maze, pushes: readonly BoxSide[]): Uint8Array | undefined {
  if (!maze.passes) return undefined;
  const passes = maze.passes.slice();
  for (const push of pushes) passes[arrivalOf(maze, push)]!++;
  return passes;
}

function boxesAfter(maze: Maze, start: readonly Cell[], pushes: readonly BoxSide[]): Cell[] {
  const boxes = new Set(start);
  for (const push of pushes) {
    boxes.delete(push >> 2);
    boxes.add(arrivalOf(maze, push));
  }
  return [...boxes];
}

function toTargets(direction: SearchDirection, walls: Uint8Array): Uint16Array {
  const finder = new DistanceFinder(direction);
  finder.setWalls(walls);
  finder.measure(direction.targets);
  return finder.nearest;
}
