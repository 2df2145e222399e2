import { reversed } from '../positions/direction.ts';
import { FAR, nearestOf } from '../positions/distances.ts';
import { Matching } from '../deadlocks/matching.ts';
import type { Cell, BoxSide } from '../positions/maze.ts';
import type { SearchContext } from '../context.ts';

export interface SinkOptions {
  /** The part of the boxes' starting cells, the farthest first, that are sinks. */
  readonly sinkShare: number;
  /** Whether a sink takes one box only. The next farthest cell then becomes one. */
  readonly usesUp: boolean;
}

/** The cells at which a box vanishes when the targets are being emptied to make a plan. */
export class Sinks {
  /** By cell: the steps between it and the nearest of the cells being emptied. */
  readonly remoteness: Uint16Array;
  private readonly context: SearchContext;
  private readonly options: SinkOptions;
  private readonly matching: Matching;
  private readonly farthestFirst: readonly Cell[];
  /** By cell: its place among the direction's targets. */
  private readonly column: Int32Array;
  private readonly taken: Uint8Array;
  private readonly isOpen: Uint8Array;

  constructor(context: SearchContext, options: SinkOptions) {
    const { maze, targets, budget } = context.direction;
    const remoteness = nearestOf(reversed(context.direction)).map((steps) =>
      steps === FAR ? 0 : steps,
    );
    this.context = context;
    this.options = options;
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
    const { taken, column, options } = this;
    taken.fill(0);
    if (options.usesUp) for (const cell of used) taken[column[cell]!] = 1;
    const left = this.farthestFirst.filter((cell) => !taken[column[cell]!]);
    this.isOpen.fill(0);
    for (const cell of left.slice(0, Math.ceil(left.length * options.sinkShare)))
      this.isOpen[cell] = 1;
  }

  /**
   * Whether each box of the search context's position could still have come from a cell of its own.
   */
  canServe(): boolean {
    const { position, reachabilities } = this.context;
    return this.matching.exists(position, reachabilities.open.steps, this.taken);
  }

  /** The end of the farthest macro move just listed that makes the box vanish, if any does. */
  exitOf(box: Cell): BoxSide | undefined {
    const { macroMoves } = this.context;
    const exits: BoxSide[] = [];
    for (let i = 1; i <= macroMoves.count; i++) {
      const end = macroMoves.ends[i]!;
      if (this.isOpen[end >> 2] && end >> 2 !== box) exits.push(end);
    }
    exits.sort((a, b) => this.remoteness[b >> 2]! - this.remoteness[a >> 2]!);
    return exits.find((end) => !this.options.usesUp || this.canSpare(end >> 2, box));
  }

  private canSpare(sink: Cell, box: Cell): boolean {
    const { position } = this.context;
    position.remove(box);
    this.taken[this.column[sink]!] = 1;
    const canServe = this.canServe();
    this.taken[this.column[sink]!] = 0;
    position.place(box);
    return canServe;
  }
}
