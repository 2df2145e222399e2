import { stepFrom, type SearchDirection } from '../positions/direction.ts';
import { blockedBy, WALL, type Cell } from '../positions/maze.ts';
import type { Position } from '../positions/position.ts';

/**
 * Finds the boxes that can never move again. It supposes that all are frozen, then thaws each that
 * has a step which no frozen box prevents, until no more thaw.
 */
export class Freeze {
  /** By cell: 1 for a wall or a frozen box. */
  readonly walls: Uint8Array;
  /** The first `count` are the frozen boxes. */
  readonly boxes: Int32Array;
  count = 0;
  private readonly direction: SearchDirection;
  private readonly alive: Uint8Array;

  constructor(direction: SearchDirection, alive: Uint8Array) {
    this.direction = direction;
    this.alive = alive;
    this.walls = blockedBy(direction.maze, []);
    this.boxes = new Int32Array(direction.targets.length);
  }

  /** Whether a box is frozen off the targets. */
  isDeadlock(position: Position): boolean {
    const { walls, boxes } = this;
    for (let i = 0; i < this.count; i++) walls[boxes[i]!] = 0;
    this.count = position.count;
    for (let i = 0; i < this.count; i++) {
      boxes[i] = position.boxes[i]!;
      walls[boxes[i]!] = 1;
    }
    while (this.thaw());
    for (let i = 0; i < this.count; i++) {
      if (!this.direction.isTarget[boxes[i]!]) return true;
    }
    return false;
  }

  private thaw(): boolean {
    const { walls, boxes, count } = this;
    let kept = 0;
    for (let i = 0; i < count; i++) {
      if (this.canMove(boxes[i]!)) walls[boxes[i]!] = 0;
      else boxes[kept++] = boxes[i]!;
    }
    this.count = kept;
    this.direction.budget.spend(count);
    return kept < count;
  }

  private canMove(box: Cell): boolean {
    const { direction, walls } = this;
    for (let boxSide = box * 4; boxSide < box * 4 + 4; boxSide++) {
      if (walls[direction.maze.next[boxSide]!]) continue;
      const after = stepFrom(direction, walls, boxSide);
      if (after !== WALL && this.alive[after]) return true;
    }
    return false;
  }
}
