import type { SearchDirection } from '../positions/direction.ts';
import { WALL, type Cell } from '../positions/maze.ts';
import type { Position } from '../positions/position.ts';

const NOT_FENCED = -1;

/**
 * A corral is floor that boxes shut off from the porter. If there is work left in one, and the only
 * pushes that its fence will ever allow first lead inwards and can be made now (a PI-corral), then
 * any solution can be reordered to begin with one of them. The other boxes need not be tried.
 * Reordering keeps the same pushes, so it keeps both their number and the wear.
 */
export class Corrals {
  /** The first `count` are the boxes worth moving. */
  readonly boxes: Int32Array;
  count = 0;
  private readonly direction: SearchDirection;
  /** By cell: the number of the last zone that took it in. */
  private readonly zoneOf: Float64Array;
  private readonly zone: Int32Array;
  private zoneSize = 0;
  private zones = 0;

  constructor(direction: SearchDirection) {
    this.direction = direction;
    this.boxes = new Int32Array(direction.targets.length);
    this.zoneOf = new Float64Array(direction.maze.size);
    this.zone = new Int32Array(direction.maze.size);
  }

  /** Lists the boxes of the tightest PI-corral, or else all. Tells whether it found one. */
  narrow(position: Position, alive: Uint8Array): boolean {
    this.count = position.count;
    for (let i = 0; i < this.count; i++) this.boxes[i] = position.boxes[i]!;
    if (this.direction.pulls || !position.hasCorral()) return false;
    const earlier = this.zones;
    let fewest = Infinity;
    for (let cell = 1; cell < this.zoneOf.length; cell++) {
      if (!position.isShutOff(cell) || this.zoneOf[cell]! > earlier) continue;
      const pushes = this.fence(position, cell, alive);
      if (pushes === NOT_FENCED || pushes >= fewest || !this.hasWork(position)) continue;
      fewest = pushes;
      this.listBoxes(position);
    }
    return fewest < Infinity;
  }

  /** Grows a zone from a cell until only inward pushes can disturb it, and counts those. */
  private fence(position: Position, start: Cell, alive: Uint8Array): number {
    const { next } = this.direction.maze;
    this.zones++;
    this.zoneSize = 0;
    this.takeRegion(position, start);
    let pushes = 0;
    for (let i = 0; i < this.zoneSize; i++) {
      const box = this.zone[i]!;
      if (!position.blocked[box]) continue;
      for (let boxSide = box * 4; boxSide < box * 4 + 4; boxSide++) {
        const to = this.direction.step[boxSide]!;
        const from = next[boxSide]!;
        if (!alive[to * 4 + (boxSide & 3)] || this.holds(from)) continue;
        if (position.blocked[to]) this.takeRegion(position, to);
        else if (!position.reaches(from)) this.takeRegion(position, from);
        else if (position.reaches(to)) return NOT_FENCED;
        else {
          this.takeRegion(position, to);
          pushes++;
        }
      }
    }
    return pushes;
  }

  /** Takes in a box; or a free cell with all of its region and the boxes around that. */
  private takeRegion(position: Position, start: Cell): void {
    const { next } = this.direction.maze;
    const first = this.zoneSize;
    this.take(start);
    for (let i = first; i < this.zoneSize; i++) {
      const cell = this.zone[i]!;
      if (position.blocked[cell]) continue;
      for (let boxSide = cell * 4; boxSide < cell * 4 + 4; boxSide++) this.take(next[boxSide]!);
    }
    this.direction.budget.spend(this.zoneSize - first);
  }

  private take(cell: Cell): void {
    if (cell === WALL || this.holds(cell)) return;
    this.zoneOf[cell] = this.zones;
    this.zone[this.zoneSize++] = cell;
  }

  private holds(cell: Cell): boolean {
    return this.zoneOf[cell] === this.zones;
  }

  /** A box off the targets, or a target without a box. */
  private hasWork(position: Position): boolean {
    for (let i = 0; i < this.zoneSize; i++) {
      const cell = this.zone[i]!;
      if (position.blocked[cell] !== this.direction.isTarget[cell]) return true;
    }
    return false;
  }

  private listBoxes(position: Position): void {
    this.count = 0;
    for (let i = 0; i < this.zoneSize; i++) {
      if (position.blocked[this.zone[i]!]) this.boxes[this.count++] = this.zone[i]!;
    }
  }
}
