import { type Dice, randomBelow, shuffle } from '../../../../engine/board/random.ts';
import { FAR } from '../solver/positions/distances.ts';
import type { Cell } from '../solver/positions/maze.ts';
import { arrivalOf, fromStart, type Segment } from './segment.ts';

const STAGE_BITS = 12;
/** Stages count a segment's positions from 1. These two stand for none, and for any of them. */
const OUTSIDE = 0;
const ON_THE_PATH = (1 << STAGE_BITS) - 1;

/**
 * The sets of boxes that a search may visit, each near some stage of a segment. Only their Zobrist
 * hashes are kept: a set that is taken for another does no harm, since every push is still checked.
 */
export class Vicinity {
  /** By cell. A set's hash is the exclusive or of its cells' keys. */
  readonly keys: Int32Array;
  /** The hashes of the segment's own sets: before each push, and after the last. */
  readonly path: number[];
  /** Each holds the low bits of a hash, and a stage. The high bits choose the slot. */
  private readonly slots: Int32Array;
  private readonly shift: number;
  private readonly visits = new Int32Array(ON_THE_PATH + 1);
  private readonly width: number;

  /** A search may visit `width` positions near each stage, which bounds its work. */
  constructor({ direction, pushes }: Segment, members: number, width: number, dice: Dice) {
    const { maze } = direction;
    const keys = Int32Array.from({ length: maze.size }, () => randomBelow(dice, 0x1_0000_0000));
    this.keys = keys;
    this.width = width;
    this.shift = Math.clz32(1.25 * (members + pushes.length + 1));
    this.slots = new Int32Array(1 << (32 - this.shift));
    this.path = [maze.boxes.reduce((hash, box) => hash ^ keys[box]!, 0)];
    for (const push of pushes) {
      this.path.push(this.path.at(-1)! ^ keys[push >> 2]! ^ keys[arrivalOf(maze, push)]!);
    }
    for (const hash of this.path) this.add(hash, ON_THE_PATH);
  }

  /** A set that is near several stages belongs to the last. */
  add(hash: number, stage: number): void {
    const slot = this.slotOf(hash);
    if ((this.slots[slot]! & ON_THE_PATH) < stage) this.slots[slot] = (hash << STAGE_BITS) | stage;
  }

  admits(hash: number): boolean {
    const stage = this.stageOf(hash);
    return stage === ON_THE_PATH || (stage !== OUTSIDE && this.visits[stage]! < this.width);
  }

  visit(hash: number): void {
    this.visits[this.stageOf(hash)]!++;
  }

  forgetVisits(): void {
    this.visits.fill(0);
  }

  private stageOf(hash: number): number {
    return this.slots[this.slotOf(hash)]! & ON_THE_PATH;
  }

  private slotOf(hash: number): number {
    const { slots } = this;
    let slot = hash >>> this.shift;
    while (slots[slot] !== 0 && slots[slot]! >> STAGE_BITS !== (hash << STAGE_BITS) >> STAGE_BITS) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }
}

/** With more runs than this, only some are taken, since every two of them make a pair. */
const MOST_RUNS = 80;

/**
 * Every position met when some consecutive runs, each the pushes of one box, are made earlier or
 * later. Either way it is one of the segment's positions, with those runs added or taken away.
 */
export function reorderings(segment: Segment, width: number, dice: Dice): Vicinity {
  const { pushes, direction } = segment;
  const startsRun = (i: number): boolean =>
    i === 0 || pushes[i]! >> 2 !== arrivalOf(direction.maze, pushes[i - 1]!);
  const starts = shuffle(dice, [...pushes.keys()].filter(startsRun)).slice(0, MOST_RUNS);
  const pairs = starts.flatMap((first) =>
    [...starts, pushes.length].filter((end) => end > first).map((end) => [first, end] as const),
  );
  const vicinity = new Vicinity(segment, pairs.length * (pushes.length + 1), width, dice);
  const { path } = vicinity;
  for (const [first, end] of pairs) {
    const runs = path[first]! ^ path[end]!;
    for (let i = 0; i < path.length; i++) vicinity.add(path[i]! ^ runs, i + 1);
    direction.budget.spend(path.length);
  }
  return vicinity;
}

/**
 * Every position of the segment, with one box moved to any of its nearest `reaches[0]` cells, a
 * second to any of its nearest `reaches[1]`, and so on. The reaches must not grow.
 */
export function displacements(
  segment: Segment,
  reaches: readonly number[],
  width: number,
  dice: Dice,
): Vicinity {
  const { maze, budget } = segment.direction;
  const members = countDisplacements(segment, reaches);
  const vicinity = new Vicinity(segment, members, width, dice);
  const { keys, path } = vicinity;
  const nearestTo = nearestCells(segment, reaches[0]! + maze.boxes.length);
  const boxes = [...maze.boxes];
  const isMoved = new Uint8Array(boxes.length);
  /** By box: what each of its displacements does to the hash, nearest first. */
  let changes: number[][] = [];

  function displace(hash: number, stage: number, depth: number, firstBox: number): void {
    const reach = reaches[depth]!;
    for (let box = firstBox; box < boxes.length; box++) {
      if (isMoved[box]) continue;
      const own = changes[box]!;
      // With equal reaches, the order in which two boxes are moved makes no difference.
      const nextBox = reaches[depth + 1] === reach ? box : 0;
      isMoved[box] = 1;
      for (let i = 0; i < reach && i < own.length; i++) {
        vicinity.add(hash ^ own[i]!, stage);
        if (depth + 1 < reaches.length) displace(hash ^ own[i]!, stage, depth + 1, nextBox);
      }
      isMoved[box] = 0;
    }
  }

  path.forEach((hash, index) => {
    const taken = new Set(boxes);
    changes = boxes.map((box) =>
      nearestTo(box)
        .filter((cell) => !taken.has(cell))
        .map((cell) => keys[box]! ^ keys[cell]!),
    );
    displace(hash, index + 1, 0, 0);
    budget.spend(members / path.length / 2 + boxes.length * (reaches[0]! + boxes.length));
    const push = segment.pushes[index];
    if (push) boxes[boxes.indexOf(push >> 2)] = arrivalOf(maze, push);
  });
  return vicinity;
}

/** At most so many sets are within these reaches. */
export function countDisplacements(segment: Segment, reaches: readonly number[]): number {
  const { boxes, size } = segment.direction.maze;
  let sum = 0;
  let sets = 1;
  reaches.forEach((reach, depth) => {
    const alike = depth - reaches.indexOf(reach) + 1;
    sets *= (Math.max(0, boxes.length - depth) * Math.min(reach, size)) / alike;
    sum += sets;
  });
  return sum * (segment.pushes.length + 1);
}

/** For any cell, the nearest by a walk among those that a box can cross on its way. */
function nearestCells(segment: Segment, count: number): (cell: Cell) => Cell[] {
  const { walls, toEnd, direction } = segment;
  const sinceStart = fromStart(segment);
  const known: Cell[][] = [];

  function around(start: Cell): Cell[] {
    const met = new Set([start]);
    const nearest: Cell[] = [];
    for (const cell of met) {
      if (nearest.length === count) break;
      if (toEnd[cell] !== FAR && sinceStart[cell] !== FAR) nearest.push(cell);
      for (let side = 0; side < 4; side++) {
        const beside = direction.maze.next[cell * 4 + side]!;
        if (!walls[beside]) met.add(beside);
      }
    }
    direction.budget.spend(met.size * 10);
    return nearest;
  }
  return (cell) => (known[cell] ??= around(cell));
}
