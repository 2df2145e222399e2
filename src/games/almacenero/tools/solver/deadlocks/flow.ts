import type { SearchDirection } from '../positions/direction.ts';
import { FAR } from '../positions/distances.ts';
import { WALL, type Cell } from '../positions/maze.ts';
import type { Position } from '../positions/position.ts';
import { NONE } from '../positions/table.ts';

const entryOf = (cell: Cell): number => 2 * cell;
const exitOf = (cell: Cell): number => 2 * cell + 1;
const FINISH = entryOf(WALL);
const UNBOUNDED = 0x3fff_ffff;

/**
 * S4 as a flow problem. Each cell lets through as many boxes as it has passes left, and each
 * destination takes one. The cheapest flow from the boxes is a lower bound on the pushes left, and
 * where there is none, the floor cannot bear them all.
 */
export class WearFlow {
  private readonly direction: SearchDirection;
  /** Edges come in pairs: `edge ^ 1` runs the other way, and undoes it. */
  private readonly head: number[] = [];
  private readonly price: number[] = [];
  private readonly nextEdge: number[] = [];
  private readonly firstEdge: Int32Array;
  private readonly room: Int32Array;
  private readonly edgeThrough: Int32Array;
  private readonly edgeOfPush: Int32Array;
  private readonly distance: Int32Array;
  private readonly cameBy: Int32Array;
  private readonly queue: Int32Array;
  private readonly queued: Uint8Array;

  constructor(direction: SearchDirection) {
    const { size } = direction.maze;
    this.direction = direction;
    this.firstEdge = new Int32Array(2 * size).fill(NONE);
    this.edgeThrough = new Int32Array(size);
    this.edgeOfPush = new Int32Array(4 * size).fill(NONE);
    for (let cell = 1; cell < size; cell++) {
      const onwards = direction.isTarget[cell] ? FINISH : exitOf(cell);
      this.edgeThrough[cell] = this.connect(entryOf(cell), onwards, 0);
    }
    direction.step.forEach((to, boxSide) => {
      if (to !== WALL)
        this.edgeOfPush[boxSide] = this.connect(exitOf(boxSide >> 2), entryOf(to), 1);
    });
    this.room = new Int32Array(this.head.length);
    this.distance = new Int32Array(2 * size);
    this.cameBy = new Int32Array(2 * size);
    this.queue = new Int32Array(2 * size);
    this.queued = new Uint8Array(2 * size);
  }

  /** The fewest pushes that the floor allows, or `Infinity`. */
  cost(position: Position, alive: Uint8Array): number {
    this.open(position, alive);
    let total = 0;
    for (let i = 0; i < position.count && total < Infinity; i++) {
      const box = position.boxes[i]!;
      if (!this.direction.isTarget[box]) total += this.send(exitOf(box));
    }
    return total;
  }

  private connect(from: number, to: number, price: number): number {
    const edge = this.head.length;
    this.head.push(to, from);
    this.price.push(price, 0 - price);
    this.nextEdge.push(this.firstEdge[from]!, this.firstEdge[to]!);
    this.firstEdge[from] = edge;
    this.firstEdge[to] = edge + 1;
    return edge;
  }

  private open(position: Position, alive: Uint8Array): void {
    const { room, edgeOfPush } = this;
    const { maze, isTarget, step } = this.direction;
    room.fill(0);
    for (let cell = 1; cell < maze.size; cell++) {
      const places = isTarget[cell] ? 1 - position.blocked[cell]! : position.passesLeft(cell);
      room[this.edgeThrough[cell]!] = places;
    }
    for (let boxSide = 4; boxSide < step.length; boxSide++) {
      const isUseful = alive[boxSide] && alive[step[boxSide]! * 4 + (boxSide & 3)];
      if (isUseful) room[edgeOfPush[boxSide]!] = FAR;
    }
  }

  /** Sends one box the cheapest way, rerouting earlier ones where that pays. */
  private send(start: number): number {
    this.measureFrom(start);
    if (this.distance[FINISH] === UNBOUNDED) return Infinity;
    for (let node = FINISH; node !== start; node = this.head[this.cameBy[node]! ^ 1]!) {
      this.room[this.cameBy[node]!]!--;
      this.room[this.cameBy[node]! ^ 1]!++;
    }
    return this.distance[FINISH]!;
  }

  /** Bellman and Ford's method, since undoing a push has a negative price. */
  private measureFrom(start: number): void {
    const { distance, queue, queued, room, head, price, nextEdge } = this;
    distance.fill(UNBOUNDED);
    distance[start] = 0;
    queue[0] = start;
    let length = 1;
    for (let turn = 0; turn < length; turn++) {
      const node = queue[turn % queue.length]!;
      queued[node] = 0;
      for (let edge = this.firstEdge[node]!; edge !== NONE; edge = nextEdge[edge]!) {
        const to = head[edge]!;
        if (room[edge] === 0 || distance[node]! + price[edge]! >= distance[to]!) continue;
        distance[to] = distance[node]! + price[edge]!;
        this.cameBy[to] = edge;
        if (queued[to] || to === FINISH) continue;
        queued[to] = 1;
        queue[length++ % queue.length] = to;
      }
    }
    this.direction.budget.spend(2 * length);
  }
}
