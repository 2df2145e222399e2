import { reversed } from './course.ts';
import { FAR, nearestOf } from './distances.ts';
import { Matching } from './matching.ts';
import type { Cell, Stance } from './maze.ts';
import type { Scout } from './scout.ts';

export interface SinkStyle {
  /** The part of the boxes' starting cells, the farthest first, that are sinks. */
  readonly sinkShare: number;
  /** Whether a sink takes one box only. The next farthest cell then becomes one. */
  readonly usesUp: boolean;
}

/** The cells at which a box vanishes when the targets are being emptied to make a plan. */
export class Sinks {
  /** By cell: the steps between it and the nearest of the cells being emptied. */
  readonly remoteness: Uint16Array;
  private readonly scout: Scout;
  private readonly style: SinkStyle;
  private readonly matching: Matching;
  private readonly farthestFirst: readonly Cell[];
  /** By cell: its place among the course's targets. */
  private readonly column: Int32Array;
  private readonly taken: Uint8Array;
  private readonly isOpen: Uint8Array;

  constructor(scout: Scout, style: SinkStyle) {
    const { maze, targets, budget } = scout.course;
    const remoteness = nearestOf(reversed(scout.course)).map((steps) =>
      steps === FAR ? 0 : steps,
    );
    this.scout = scout;
    this.style = style;
    this.matching = new Matching(targets.length, budget);
    this.remoteness = remoteness;
    this.farthestFirst = targets.toSorted((a, b) => remoteness[b]! - remoteness[a]!);
    this.column = new Int32Array(maze.size);
    targets.forEach((cell, column) => (this.column[cell] = column));
    this.taken = new Uint8Array(targets.length);
    this.isOpen = new Uint8Array(maze.size);
  }

  /** Sets the sinks as they are once boxes have vanished at these cells. */
  reset(used: readonly Cell[]): void {
    const { taken, column, style } = this;
    taken.fill(0);
    if (style.usesUp) for (const cell of used) taken[column[cell]!] = 1;
    const left = this.farthestFirst.filter((cell) => !taken[column[cell]!]);
    this.isOpen.fill(0);
    for (const cell of left.slice(0, Math.ceil(left.length * style.sinkShare)))
      this.isOpen[cell] = 1;
  }

  /** Whether each box of the scout's position could still have come from a cell of its own. */
  canServe(): boolean {
    const { position, outlooks } = this.scout;
    return this.matching.exists(position, outlooks.open.steps, this.taken);
  }

  /** The end of the farthest haul just listed that makes the box vanish, if any does. */
  exitOf(box: Cell): Stance | undefined {
    const { hauls } = this.scout;
    const exits: Stance[] = [];
    for (let i = 1; i <= hauls.count; i++) {
      const end = hauls.ends[i]!;
      if (this.isOpen[end >> 2] && end >> 2 !== box) exits.push(end);
    }
    exits.sort((a, b) => this.remoteness[b >> 2]! - this.remoteness[a >> 2]!);
    return exits.find((end) => !this.style.usesUp || this.canSpare(end >> 2, box));
  }

  private canSpare(sink: Cell, box: Cell): boolean {
    const { position } = this.scout;
    position.remove(box);
    this.taken[this.column[sink]!] = 1;
    const canServe = this.canServe();
    this.taken[this.column[sink]!] = 0;
    position.place(box);
    return canServe;
  }
}
