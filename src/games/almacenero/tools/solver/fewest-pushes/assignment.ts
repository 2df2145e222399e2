import type { SearchDirection } from '../positions/direction.ts';
import { WALL } from '../positions/maze.ts';
import type { Position } from '../positions/position.ts';
import { NONE } from '../positions/table.ts';

const UNBOUNDED = 0x3fff_ffff;

/**
 * The cheapest way to give each box a target of its own (the Hungarian method): a lower bound on
 * the steps left. It keeps its last answer, and works only on the boxes that have moved since.
 */
export class Assignment {
  /** By target: the cell of its box, or `WALL`. */
  readonly boxOf: Int32Array;
  /** By cell: the target of the box there, or `NONE`. */
  readonly targetOf: Int32Array;
  private readonly direction: SearchDirection;
  private readonly price: Float64Array;
  private readonly slack: Float64Array;
  private readonly reachedFrom: Int32Array;
  private readonly settled: Uint8Array;
  private steps: Uint16Array = new Uint16Array(0);

  constructor(direction: SearchDirection) {
    const count = direction.targets.length;
    this.direction = direction;
    this.boxOf = new Int32Array(count);
    this.targetOf = new Int32Array(direction.maze.size).fill(NONE);
    this.price = new Float64Array(count);
    this.slack = new Float64Array(count);
    this.reachedFrom = new Int32Array(count);
    this.settled = new Uint8Array(count);
  }

  /** `steps` is that of `Distances`. The total is `FAR` or more if some box is left without. */
  cost(position: Position, steps: Uint16Array): number {
    const { boxOf, targetOf } = this;
    const isAfresh = steps !== this.steps;
    this.steps = steps;
    if (isAfresh) this.price.fill(0);
    for (let target = 0; target < boxOf.length; target++) {
      if (!isAfresh && position.blocked[boxOf[target]!]) continue;
      targetOf[boxOf[target]!] = NONE;
      boxOf[target] = WALL;
    }
    for (let i = 0; i < position.count; i++) {
      if (targetOf[position.boxes[i]!] === NONE) this.assign(position.boxes[i]!);
    }
    let total = 0;
    for (let target = 0; target < boxOf.length; target++) {
      total += steps[boxOf[target]! * boxOf.length + target]!;
    }
    return total;
  }

  /** Finds the cheapest chain of exchanges that ends on a free target, and makes them. */
  private assign(box: number): void {
    const { boxOf, targetOf, price, slack, settled } = this;
    slack.fill(UNBOUNDED);
    settled.fill(0);
    let target = this.relax(box, 0);
    while (boxOf[target] !== WALL) {
      const holder = boxOf[target]!;
      const paid = this.steps[holder * boxOf.length + target]! - price[target]!;
      settled[target] = 1;
      target = this.relax(holder, slack[target]! - paid);
    }
    for (let other = 0; other < boxOf.length; other++) {
      if (settled[other]) price[other]! += slack[other]! - slack[target]!;
    }
    while (target !== NONE) {
      const taker = this.reachedFrom[target]!;
      const released = targetOf[taker]!;
      boxOf[target] = taker;
      targetOf[taker] = target;
      target = released;
    }
  }

  /**
   * Lets a box bid for every open target, and gives the cheapest of those, a free one if it can.
   */
  private relax(box: number, base: number): number {
    const { price, slack, settled, steps, boxOf } = this;
    const count = price.length;
    let cheapest = NONE;
    let least = Infinity;
    for (let target = 0; target < count; target++) {
      if (settled[target]) continue;
      const bid = base + steps[box * count + target]! - price[target]!;
      if (bid < slack[target]!) {
        slack[target] = bid;
        this.reachedFrom[target] = box;
      }
      if (slack[target]! > least || (slack[target] === least && boxOf[target] !== WALL)) continue;
      least = slack[target]!;
      cheapest = target;
    }
    this.direction.budget.spend(1 + (count >> 1));
    return cheapest;
  }
}
