import { flipBit, hasBit, wordsFor } from '../positions/storage.ts';
import type { Account } from '../budget.ts';
import type { Cell } from '../positions/maze.ts';
import type { Position } from '../positions/position.ts';

/** In a larger maze pairs share bits. That can only change the order of a search. */
const MOST_BITS = 1 << 18;

/**
 * The pairs of cells that have held boxes at the same time. A position with no new pair only mixes
 * moves that have been tried apart, and can wait.
 */
export class Novelty {
  private readonly seen: Int32Array;
  private readonly size: number;

  constructor(size: number, account: Account) {
    const words = wordsFor(Math.min(size * size, MOST_BITS));
    account.claim(4 * words);
    this.seen = new Int32Array(words);
    this.size = size;
  }

  /** Notes the pairs that one box makes, and tells whether any was new. */
  note({ boxes, count }: Position, box: Cell): boolean {
    let isNovel = false;
    for (let i = 0; i < count; i++) {
      const other = boxes[i]!;
      const pair = (Math.min(box, other) * this.size + Math.max(box, other)) & (MOST_BITS - 1);
      if (hasBit(this.seen, pair)) continue;
      flipBit(this.seen, pair);
      isNovel = true;
    }
    return isNovel;
  }

  noteAll(position: Position): void {
    for (let i = 0; i < position.count; i++) this.note(position, position.boxes[i]!);
  }
}
