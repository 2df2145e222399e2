import { lowestBit } from './storage.ts';
import type { SearchDirection } from './direction.ts';
import { Cuts } from './cuts.ts';
import { blockedBy, WALL, type Cell, type Maze } from './maze.ts';

export const FAR = 0xffff;

/** How far one box is from the targets when it is alone among some walls. */
export interface Distances {
  /** At `cell * targets + target`: the fewest steps, with the porter on the best side; or `FAR`. */
  readonly steps: Uint16Array;
  /** By box side: 1 if some target can be reached from it. */
  readonly alive: Uint8Array;
}

/** Measures backwards from the targets, minding whether the porter can get round the box. */
export class DistanceFinder {
  /** By cell: the result of the last `measure`. */
  readonly nearest: Uint16Array;
  private readonly direction: SearchDirection;
  private readonly cuts: Cuts;
  private readonly joinedSides: Uint8Array;
  private readonly byBoxSide: Uint16Array;
  private readonly queue: Int32Array;
  private length = 0;
  private walls: Uint8Array = new Uint8Array(0);

  constructor(direction: SearchDirection) {
    const { size } = direction.maze;
    this.direction = direction;
    this.cuts = new Cuts(direction.maze);
    this.nearest = new Uint16Array(size);
    this.joinedSides = new Uint8Array(size * 4);
    this.byBoxSide = new Uint16Array(size * 4);
    this.queue = new Int32Array(size * 4);
  }

  /** A target among the walls is taken to hold its box already. */
  distances(walls: Uint8Array): Distances {
    const { targets, maze } = this.direction;
    const steps = new Uint16Array(maze.size * targets.length).fill(FAR);
    const alive = new Uint8Array(maze.size * 4);
    this.setWalls(walls);
    targets.forEach((target, column) => {
      steps[target * targets.length + column] = 0;
      if (walls[target]) return;
      this.measure([target]);
      for (let i = 0; i < this.length; i++) {
        const cell = this.queue[i]! >> 2;
        alive[this.queue[i]!] = 1;
        steps[cell * targets.length + column] = this.nearest[cell]!;
      }
    });
    return { steps, alive };
  }

  /** Sets the walls for `measure`. */
  setWalls(walls: Uint8Array): void {
    this.walls = walls;
    this.cuts.studyAll(walls);
    for (let boxSide = 4; boxSide < this.joinedSides.length; boxSide++) {
      this.joinedSides[boxSide] = walls[boxSide >> 2] ? 0 : this.cuts.sidesFrom(boxSide);
    }
    this.direction.budget.spend(8 * walls.length);
  }

  /** Fills `nearest` with the steps from each cell to the nearest of these. */
  measure(targets: readonly Cell[]): void {
    const { byBoxSide, queue, walls } = this;
    const { stepBack, maze, budget } = this.direction;
    byBoxSide.fill(FAR);
    this.nearest.fill(FAR);
    this.length = 0;
    for (const target of targets) {
      for (let side = 0; side < 4; side++) this.reach(target * 4 + side, 0);
    }
    for (let head = 0; head < this.length; head++) {
      const boxSide = queue[head]!;
      const from = stepBack[boxSide]!;
      const before = from * 4 + (boxSide & 3);
      if (walls[from] || walls[maze.next[before]!] || byBoxSide[before] !== FAR) continue;
      this.reach(before, byBoxSide[boxSide]! + 1);
    }
    budget.spend(this.length + (maze.size >> 2));
  }

  private reach(boxSide: number, steps: number): void {
    const cell = boxSide >> 2;
    if (steps < this.nearest[cell]!) this.nearest[cell] = steps;
    for (let sides = this.joinedSides[boxSide]!; sides !== 0; sides &= sides - 1) {
      const joined = cell * 4 + lowestBit(sides);
      if (this.byBoxSide[joined] !== FAR) continue;
      this.byBoxSide[joined] = steps;
      this.queue[this.length++] = joined;
    }
  }
}

/** By cell: the steps of a lone box to the nearest target, or `FAR`. */
export function nearestOf(direction: SearchDirection): Uint16Array {
  const finder = new DistanceFinder(direction);
  finder.setWalls(blockedBy(direction.maze, []));
  finder.measure(direction.targets);
  return finder.nearest;
}

/** By cell: the steps of a walk from the nearest start, past nothing `blocked`; or `FAR`. */
export function walksFrom(maze: Maze, starts: readonly Cell[], blocked?: Uint8Array): Uint16Array {
  const steps = new Uint16Array(maze.size).fill(FAR);
  const queue = [...starts];
  for (const cell of starts) steps[cell] = 0;
  for (const cell of queue) {
    for (let side = 0; side < 4; side++) {
      const beside = maze.next[cell * 4 + side]!;
      if (beside === WALL || blocked?.[beside] || steps[beside] !== FAR) continue;
      steps[beside] = steps[cell]! + 1;
      queue.push(beside);
    }
  }
  return steps;
}
