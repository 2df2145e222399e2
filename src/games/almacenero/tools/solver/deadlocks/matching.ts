import type { Account } from '../budget.ts';
import { FAR } from '../positions/distances.ts';
import type { Position } from '../positions/position.ts';
import { NONE } from '../positions/table.ts';

/** Tells whether every box can have a target of its own, by augmenting paths. */
export class Matching {
  /** By target: the place of its box in the position's list. */
  private readonly owner: Int32Array;
  private readonly targetOf: Int32Array;
  private readonly wantedBy: Int32Array;
  private readonly queue: Int32Array;
  private readonly account: Account;

  constructor(targets: number, account: Account) {
    this.owner = new Int32Array(targets);
    this.targetOf = new Int32Array(targets);
    this.wantedBy = new Int32Array(targets);
    this.queue = new Int32Array(targets + 1);
    this.account = account;
  }

  /** `steps` is that of `Distances`. Targets marked as `taken` are left out. */
  exists(position: Position, steps: Uint16Array, taken?: Uint8Array): boolean {
    this.owner.fill(NONE);
    for (let box = 0; box < position.count; box++) {
      this.targetOf[box] = NONE;
      if (this.takeFree(box, position.boxes[box]!, steps, taken)) continue;
      if (!this.makeRoom(box, position.boxes, steps, taken)) return false;
    }
    this.account.spend((position.count * position.count) >> 3);
    return true;
  }

  private takeFree(box: number, cell: number, steps: Uint16Array, taken?: Uint8Array): boolean {
    const { owner } = this;
    for (let target = 0; target < owner.length; target++) {
      if (owner[target] !== NONE || steps[cell * owner.length + target] === FAR) continue;
      if (taken?.[target]) continue;
      owner[target] = box;
      this.targetOf[box] = target;
      return true;
    }
    return false;
  }

  private makeRoom(
    box: number,
    cells: Int32Array,
    steps: Uint16Array,
    taken?: Uint8Array,
  ): boolean {
    const { owner, wantedBy, queue } = this;
    wantedBy.fill(NONE);
    queue[0] = box;
    for (let head = 0, length = 1; head < length; head++) {
      const row = cells[queue[head]!]! * owner.length;
      this.account.spend(owner.length >> 2);
      for (let target = 0; target < owner.length; target++) {
        if (wantedBy[target] !== NONE || steps[row + target] === FAR || taken?.[target]) continue;
        wantedBy[target] = queue[head]!;
        if (owner[target] === NONE) return this.handOver(target);
        queue[length++] = owner[target]!;
      }
    }
    return false;
  }

  private handOver(free: number): true {
    for (let target = free; target !== NONE;) {
      const box = this.wantedBy[target]!;
      const released = this.targetOf[box]!;
      this.owner[target] = box;
      this.targetOf[box] = target;
      target = released;
    }
    return true;
  }
}
