import { flipBit, wordsFor } from '../positions/storage.ts';
import { isVast, reversed, stepFrom, type SearchDirection } from '../positions/direction.ts';
import { DistanceFinder, type Distances } from '../positions/distances.ts';
import type { Freeze } from './freeze.ts';
import { blockedBy, WALL, type Cell } from '../positions/maze.ts';
import { Position } from '../positions/position.ts';
import { NONE, Table } from '../positions/table.ts';

/** What is still possible once some boxes are frozen on their targets, and so are walls. */
export interface Reachability extends Distances {
  /**
   * For each region in which the porter might end: the targets that no box can be brought to any
   * more. The level is lost unless, for some region, they all hold a box already.
   */
  readonly unfillable: readonly (readonly Cell[])[];
}

const MOST_BYTES = 32_000_000;

/** Works out the reachability of each set of frozen boxes once. */
export class ReachabilityCache {
  /** With no box frozen. */
  readonly open: Reachability;
  private readonly direction: SearchDirection;
  private readonly back: SearchDirection;
  private readonly finder: DistanceFinder;
  private readonly ending: Position;
  private readonly key: Int32Array;
  private readonly table: Table;
  private readonly known: Reachability[] = [];
  private readonly bytesEach: number;

  constructor(direction: SearchDirection) {
    const { maze, budget, targets } = direction;
    this.direction = direction;
    this.back = reversed(direction);
    this.finder = new DistanceFinder(direction);
    this.ending = new Position(maze);
    this.key = new Int32Array(wordsFor(maze.size));
    this.table = new Table(this.key.length, this.key.length, budget);
    this.bytesEach = maze.size * (2 * targets.length + 4) + 600;
    this.open = this.workOut(blockedBy(maze, []));
  }

  after(freeze: Freeze): Reachability {
    if (freeze.count === 0 || isVast(this.direction)) return this.open;
    this.key.fill(0);
    for (let i = 0; i < freeze.count; i++) flipBit(this.key, freeze.boxes[i]!);
    const index = this.table.find(this.key);
    if (index !== NONE) return this.known[index]!;
    if (this.known.length * this.bytesEach > MOST_BYTES) this.forget();
    this.table.add(this.key);
    this.known.push(this.workOut(freeze.walls));
    return this.known.at(-1)!;
  }

  private forget(): void {
    this.direction.budget.claim(-this.known.length * this.bytesEach);
    this.known.length = 0;
    this.table.clear();
  }

  private workOut(walls: Uint8Array): Reachability {
    this.direction.budget.claim(this.bytesEach);
    const { steps, alive } = this.finder.distances(walls);
    const regions = endingRegions(this.direction, this.ending);
    const unfillable: Cell[][] = [];
    for (const porter of regions) {
      const left = this.leftAfterEmptying(walls, porter);
      if (left.length === 0) return { steps, alive, unfillable: [left] };
      unfillable.push(left);
    }
    return { steps, alive, unfillable };
  }

  /** Starts from the end, and takes away every box that can be moved one step back. */
  private leftAfterEmptying(walls: Uint8Array, porter: Cell): Cell[] {
    const { ending } = this;
    let left = this.direction.targets.filter((target) => !walls[target]);
    ending.setUp(this.direction.targets, porter);
    for (let before = Infinity; left.length > 0 && left.length < before;) {
      before = left.length;
      ending.explore();
      this.direction.budget.spend(ending.room + 4 * before);
      for (const box of left) if (this.canStepBack(box)) ending.remove(box);
      left = left.filter((box) => ending.blocked[box]);
    }
    return left;
  }

  private canStepBack(box: Cell): boolean {
    const { ending, back } = this;
    for (let boxSide = box * 4; boxSide < box * 4 + 4; boxSide++) {
      if (!ending.reaches(back.maze.next[boxSide]!)) continue;
      if (stepFrom(back, ending.blocked, boxSide) !== WALL) return true;
    }
    return false;
  }
}

/** A cell of each region in which the porter may be when a search ends. Changes `scratch`. */
export function endingRegions(direction: SearchDirection, scratch: Position): Cell[] {
  if (direction.pulls) return [direction.maze.porter];
  scratch.setUp(direction.targets, WALL);
  scratch.porter = scratch.blocked.indexOf(0);
  scratch.explore();
  return [scratch.porter, ...scratch.otherRegions()];
}
