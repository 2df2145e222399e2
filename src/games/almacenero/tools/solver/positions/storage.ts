import { Stopped, type Account } from '../budget.ts';

type Numbers = Int32Array | Float64Array | Uint8Array;

/** A copy with room for at least `length` items. The old array counts until it has been copied. */
export function grown<T extends Numbers>(items: T, length: number, account: Account): T {
  const room = Math.max(length, items.length * 2);
  account.claim(room * items.BYTES_PER_ELEMENT);
  const larger = allocate(items, room);
  larger.set(items);
  account.claim(-items.byteLength);
  return larger;
}

/** A device may have less to give than the limit allows. */
function allocate<T extends Numbers>(like: T, length: number): T {
  try {
    return new (like.constructor as new (length: number) => T)(length);
  } catch {
    throw new Stopped('memory');
  }
}

/** A list of whole numbers that grows within the account. */
export class IntList {
  items = new Int32Array(16);
  length = 0;
  private readonly account: Account;

  constructor(account: Account) {
    this.account = account;
  }

  push(value: number): void {
    if (this.length === this.items.length) this.items = grown(this.items, 0, this.account);
    this.items[this.length++] = value;
  }
}

/** A binary heap of whole numbers. The one with the least key comes out first. */
export class Heap {
  length = 0;
  private keys = new Float64Array(8);
  private values = new Int32Array(8);
  private readonly account: Account;

  constructor(account: Account) {
    this.account = account;
  }

  push(key: number, value: number): void {
    if (this.length === this.keys.length) {
      this.keys = grown(this.keys, 0, this.account);
      this.values = grown(this.values, 0, this.account);
    }
    const { keys, values } = this;
    let at = this.length++;
    // Rising past equal keys puts the newest first, which keeps a search on its present line.
    for (let above = (at - 1) >> 1; at > 0 && keys[above]! >= key; above = (at - 1) >> 1) {
      keys[at] = keys[above]!;
      values[at] = values[above]!;
      at = above;
    }
    keys[at] = key;
    values[at] = value;
  }

  pop(): number {
    const { keys, values } = this;
    const least = values[0]!;
    const last = --this.length;
    let at = 0;
    for (let below = 1; below < last; below = 2 * at + 1) {
      if (below + 1 < last && keys[below + 1]! < keys[below]!) below++;
      if (keys[below]! > keys[last]!) break;
      keys[at] = keys[below]!;
      values[at] = values[below]!;
      at = below;
    }
    keys[at] = keys[last]!;
    values[at] = values[last]!;
    return least;
  }
}

// Sets of small numbers, 32 to a word.

export function wordsFor(bits: number): number {
  return (bits + 31) >> 5;
}

export function hasBit(words: Int32Array, bit: number): boolean {
  return (words[bit >> 5]! & (1 << (bit & 31))) !== 0;
}

export function flipBit(words: Int32Array, bit: number): void {
  words[bit >> 5]! ^= 1 << (bit & 31);
}

/** The place of the lowest bit of a word that is not zero. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}
