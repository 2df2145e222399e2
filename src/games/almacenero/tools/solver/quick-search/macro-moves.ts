import { lowestBit } from '../positions/storage.ts';
import { stepFrom, type SearchDirection } from '../positions/direction.ts';
import { Cuts } from '../positions/cuts.ts';
import { WALL, type Cell, type BoxSide } from '../positions/maze.ts';
import type { Position } from '../positions/position.ts';

/** One box, taken any distance while the rest stay. Its cell, and its last box side. */
export type MacroMove = number;

export const macroMoveOf = (from: Cell, end: BoxSide): MacroMove => (from << 16) | end;
export const originOf = (macroMove: MacroMove): Cell => macroMove >> 16;
export const endOf = (macroMove: MacroMove): BoxSide => macroMove & 0xffff;

/** Lists where one box can be taken. Ends that leave the porter in one region count as one. */
export class MacroMoves {
  /** From 1 to `count`: the box sides at which a macro move can end, nearest first. */
  readonly ends: Int32Array;
  /** The floor as it is without the box. */
  readonly cuts: Cuts;
  count = 0;
  private readonly direction: SearchDirection;
  /** For each end: the sides that the porter can walk to, and the end one step before. */
  private readonly sides: Uint8Array;
  private readonly before: Int32Array;
  private readonly sidesSeen: Uint8Array;

  constructor(direction: SearchDirection) {
    const { size } = direction.maze;
    this.direction = direction;
    this.cuts = new Cuts(direction.maze);
    this.ends = new Int32Array(size * 4);
    this.sides = new Uint8Array(size * 4);
    this.before = new Int32Array(size * 4);
    this.sidesSeen = new Uint8Array(size);
  }

  /** The position must be explored. Only box sides that are `alive` are entered. */
  list(position: Position, box: Cell, alive: Uint8Array): void {
    this.count = 0;
    const sides = this.sidesReached(position, box);
    if (!this.canStart(position, box, sides, alive)) return;
    position.blocked[box] = 0;
    const room = this.cuts.study(position.blocked, box);
    this.ends[0] = box * 4;
    this.sides[0] = sides;
    this.sidesSeen[box] = sides;
    for (let i = 0; i <= this.count; i++) this.extend(i, position.blocked, alive);
    for (let i = 0; i <= this.count; i++) this.sidesSeen[this.ends[i]! >> 2] = 0;
    position.blocked[box] = 1;
    this.direction.budget.spend(2 * room + 6 * this.count);
  }

  /** The ends of the macro moves of one step, which take no study to find. */
  firstSteps(position: Position, box: Cell, alive: Uint8Array): BoxSide[] {
    const sides = this.sidesReached(position, box);
    return [0, 1, 2, 3]
      .filter((side) => sides & (1 << side))
      .map((side) => stepFrom(this.direction, position.blocked, box * 4 + side))
      .filter((end) => alive[end]);
  }

  /** The single steps of a macro move that `list` has just found. */
  stepsTo(end: BoxSide): BoxSide[] {
    const steps: BoxSide[] = [];
    for (let i = this.ends.indexOf(end, 1); i > 0; i = this.before[i]!) {
      steps.push((this.ends[this.before[i]!]! & ~3) + (this.ends[i]! & 3));
    }
    return steps.reverse();
  }

  private sidesReached(position: Position, box: Cell): number {
    let sides = 0;
    for (let side = 0; side < 4; side++) {
      if (position.reaches(this.direction.maze.next[box * 4 + side]!)) sides |= 1 << side;
    }
    return sides;
  }

  private canStart(position: Position, box: Cell, sides: number, alive: Uint8Array): boolean {
    for (let left = sides; left !== 0; left &= left - 1) {
      if (alive[stepFrom(this.direction, position.blocked, box * 4 + lowestBit(left))]) return true;
    }
    return false;
  }

  private extend(index: number, blocked: Uint8Array, alive: Uint8Array): void {
    const first = this.ends[index]! & ~3;
    for (let left = this.sides[index]!; left !== 0; left &= left - 1) {
      const side = lowestBit(left);
      const end = stepFrom(this.direction, blocked, first + side);
      if (end === WALL || !alive[end] || this.sidesSeen[end >> 2]! & (1 << side)) continue;
      const sides = this.cuts.sidesFrom(end);
      this.sidesSeen[end >> 2]! |= sides;
      this.count++;
      this.ends[this.count] = end;
      this.sides[this.count] = sides;
      this.before[this.count] = index;
    }
  }
}
