import { Freeze } from '../solver/deadlocks/freeze.ts';
import { FAR } from '../solver/positions/distances.ts';
import { type BoxSide, type Maze, WALL } from '../solver/positions/maze.ts';
import { Position } from '../solver/positions/position.ts';
import { Heap } from '../solver/positions/storage.ts';
import { NONE } from '../solver/positions/table.ts';
import { Tree } from '../solver/positions/tree.ts';
import { passesAfter, type Segment } from './segment.ts';
import type { Vicinity } from './vicinity.ts';

/** What a step of a walk costs, and what a push does. */
export interface Prices {
  readonly step: number;
  readonly push: number;
}

interface Scope {
  readonly prices: Prices;
  /** Without one, every position may be visited. */
  readonly vicinity?: Vicinity;
  /** The search gives up when the budget's work reaches this. */
  readonly lastWork?: number;
}

/** For one search's positions. Its tables take up to three times as much while they grow. */
const MOST_BYTES = 96 * 1024 * 1024;
/** What a position takes besides its row. */
const BYTES_A_NODE = 32;
/** The work of storing a position, or of loading one. */
const TABLE_WORK = 30;

/**
 * The cheapest pushes from a segment's start to its end; nothing, if the search gave up.
 *
 * S4: to tell positions apart by the wear of every cell would multiply them beyond reach. So wear
 * is counted only on the cells that an earlier answer broke, until an answer breaks none.
 */
export function cheapestPushes(segment: Segment, scope: Scope): BoxSide[] | undefined {
  const { maze } = segment.direction;
  const isFragile = new Uint8Array(maze.size);
  for (;;) {
    const pushes = search(segment, scope, isFragile);
    const passes = pushes && passesAfter(maze, pushes);
    if (!passes?.some((count) => count > maze.passesToBreak)) return pushes;
    passes.forEach((count, cell) => {
      if (count > maze.passesToBreak) isFragile[cell] = 1;
    });
    scope.vicinity?.forgetVisits();
  }
}

/** A*, where a position is the boxes and the porter's very cell, and a move is a walk and a push. */
function search(segment: Segment, scope: Scope, isFragile: Uint8Array): BoxSide[] | undefined {
  const { direction, toEnd, lastPorter } = segment;
  const { maze, budget, step } = direction;
  const { vicinity, prices, lastWork = Infinity } = scope;
  const keys = vicinity?.keys ?? new Int32Array(maze.size);
  const position = new Position(maze);
  const { row, blocked, boxes } = position;
  const tree = new Tree(position, budget);
  const open = new Heap(budget);
  const walks = new Walks(maze);
  const freeze = freezeOf(segment);
  const mostNodes = MOST_BYTES / (row.byteLength + BYTES_A_NODE);
  let newest = NONE;

  function consider(parent: number, push: BoxSide, cost: number, pushesLeft: number): void {
    row[position.keyWords - 1] = position.porter;
    budget.spend(TABLE_WORK);
    if (tree.find(cost) !== NONE) return;
    newest = tree.add(parent, push, cost);
    open.push(cost + pushesLeft * prices.push, newest);
  }

  function expand(node: number, hash: number, pushesLeft: number): void {
    budget.spend(walks.measure(position) + 4 * boxes.length);
    // From the last, since a box that is moved and put back becomes the last.
    for (let i = boxes.length - 1; i >= 0; i--) {
      const from = boxes[i]!;
      for (let push = from * 4; push < from * 4 + 4; push++) {
        const to = step[push]!;
        const steps = walks.steps[maze.next[push]!]!;
        if (steps < 0 || blocked[to] || toEnd[to] === FAR) continue;
        if (vicinity && !vicinity.admits(hash ^ keys[from]! ^ keys[to]!)) continue;
        if (isFragile[to] && !position.wear(to)) continue;
        const cost = tree.costOf(node) + steps * prices.step + prices.push;
        position.move(from, to * 4 + (push & 3));
        consider(node, push, cost, pushesLeft - toEnd[from]! + toEnd[to]!);
        position.move(to, push);
        if (isFragile[to]) position.mend(to);
      }
    }
  }

  blocked.set(segment.walls);
  position.setUp(maze.boxes, maze.porter);
  consider(NONE, WALL, 0, 0);
  while (open.length > 0 && budget.work < lastWork && newest < mostNodes) {
    const node = open.pop();
    tree.load(node);
    budget.spend(TABLE_WORK);
    let hash = 0;
    let pushesLeft = 0;
    for (let i = 0; i < boxes.length; i++) {
      hash ^= keys[boxes[i]!]!;
      pushesLeft += toEnd[boxes[i]!]!;
    }
    const isAtEnd = pushesLeft === 0 && (lastPorter === WALL || position.porter === lastPorter);
    if (isAtEnd) return tree.movesTo(node);
    if (vicinity && !vicinity.admits(hash)) continue;
    if (tree.find(tree.costOf(node) - 1) !== NONE || freeze.isDeadlock(position)) continue;
    vicinity?.visit(hash);
    expand(node, hash, pushesLeft);
  }
  return undefined;
}

function freezeOf({ direction, toEnd, walls }: Segment): Freeze {
  const alive = direction.step.map((_, boxSide) => (toEnd[boxSide >> 2] === FAR ? 0 : 1));
  const freeze = new Freeze(direction, Uint8Array.from(alive));
  freeze.walls.set(walls);
  return freeze;
}

/** The porter's shortest walks, in arrays that serve every position. */
class Walks {
  /** By cell: the steps to it; or less than none, if he cannot get there. */
  readonly steps: Int32Array;
  private readonly queue: Int32Array;
  private readonly next: Int32Array;

  constructor({ size, next }: Maze) {
    this.steps = new Int32Array(size);
    this.queue = new Int32Array(size);
    this.next = next;
  }

  /** Gives the number of cells reached. */
  measure({ porter, blocked }: Position): number {
    const { steps, queue, next } = this;
    let length = 1;
    steps.fill(-1);
    steps[porter] = 0;
    queue[0] = porter;
    for (let head = 0; head < length; head++) {
      const from = queue[head]!;
      for (let side = from * 4; side < from * 4 + 4; side++) {
        const cell = next[side]!;
        if (blocked[cell] || steps[cell]! >= 0) continue;
        steps[cell] = steps[from]! + 1;
        queue[length++] = cell;
      }
    }
    return length;
  }
}
