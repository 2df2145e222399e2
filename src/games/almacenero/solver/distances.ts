import { lowestBit } from './bits.ts';
import type { Course } from './course.ts';
import { Cuts } from './cuts.ts';
import { blockedBy, WALL, type Cell, type Maze } from './maze.ts';

export const FAR = 0xffff;

/** How far one box is from the targets when it is alone among some walls. */
export interface Distances {
  /** At `cell * targets + target`: the fewest steps, with the porter on the best side; or `FAR`. */
  readonly steps: Uint16Array;
  /** By stance: 1 if some target can be reached from it. */
  readonly alive: Uint8Array;
}

/** Measures backwards from the targets, minding whether the porter can get round the box. */
export class Surveyor {
  /** By cell: the result of the last `measure`. */
  readonly nearest: Uint16Array;
  private readonly course: Course;
  private readonly cuts: Cuts;
  private readonly joinedSides: Uint8Array;
  private readonly byStance: Uint16Array;
  private readonly queue: Int32Array;
  private length = 0;
  private walls: Uint8Array = new Uint8Array(0);

  constructor(course: Course) {
    const { size } = course.maze;
    this.course = course;
    this.cuts = new Cuts(course.maze);
    this.nearest = new Uint16Array(size);
    this.joinedSides = new Uint8Array(size * 4);
    this.byStance = new Uint16Array(size * 4);
    this.queue = new Int32Array(size * 4);
  }

  /** A target among the walls is taken to hold its box already. */
  distances(walls: Uint8Array): Distances {
    const { targets, maze } = this.course;
    const steps = new Uint16Array(maze.size * targets.length).fill(FAR);
    const alive = new Uint8Array(maze.size * 4);
    this.raise(walls);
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
  raise(walls: Uint8Array): void {
    this.walls = walls;
    this.cuts.studyAll(walls);
    for (let stance = 4; stance < this.joinedSides.length; stance++) {
      this.joinedSides[stance] = walls[stance >> 2] ? 0 : this.cuts.sidesFrom(stance);
    }
    this.course.budget.spend(8 * walls.length);
  }

  /** Fills `nearest` with the steps from each cell to the nearest of these. */
  measure(targets: readonly Cell[]): void {
    const { byStance, queue, walls } = this;
    const { stepBack, maze, budget } = this.course;
    byStance.fill(FAR);
    this.nearest.fill(FAR);
    this.length = 0;
    for (const target of targets) {
      for (let side = 0; side < 4; side++) this.reach(target * 4 + side, 0);
    }
    for (let head = 0; head < this.length; head++) {
      const stance = queue[head]!;
      const from = stepBack[stance]!;
      const before = from * 4 + (stance & 3);
      if (walls[from] || walls[maze.next[before]!] || byStance[before] !== FAR) continue;
      this.reach(before, byStance[stance]! + 1);
    }
    budget.spend(this.length + (maze.size >> 2));
  }

  private reach(stance: number, steps: number): void {
    const cell = stance >> 2;
    if (steps < this.nearest[cell]!) this.nearest[cell] = steps;
    for (let sides = this.joinedSides[stance]!; sides !== 0; sides &= sides - 1) {
      const joined = cell * 4 + lowestBit(sides);
      if (this.byStance[joined] !== FAR) continue;
      this.byStance[joined] = steps;
      this.queue[this.length++] = joined;
    }
  }
}

/** By cell: the steps of a lone box to the nearest target, or `FAR`. */
export function nearestOf(course: Course): Uint16Array {
  const surveyor = new Surveyor(course);
  surveyor.raise(blockedBy(course.maze, []));
  surveyor.measure(course.targets);
  return surveyor.nearest;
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
