import type { Account } from '../budget.ts';
import { grown, IntList } from './storage.ts';

export const NONE = -1;

/**
 * Rows of words, found by their first `keyWords`. Several rows may share a key. Whole keys are
 * compared, so two positions with one hash are never taken for each other.
 */
export class Table {
  rows = new Int32Array(0);
  length = 0;
  private heads = new Int32Array(16).fill(NONE);
  private readonly older: IntList;
  private readonly width: number;
  private readonly keyWords: number;
  private readonly account: Account;

  constructor(width: number, keyWords: number, account: Account) {
    this.width = width;
    this.keyWords = keyWords;
    this.account = account;
    this.older = new IntList(account);
  }

  /** The newest row with this row's key, or `NONE`. */
  find(row: Int32Array): number {
    return this.firstMatch(row, this.heads[this.bucketOf(row, 0)]!);
  }

  findOlder(row: Int32Array, index: number): number {
    return this.firstMatch(row, this.older.items[index]!);
  }

  add(row: Int32Array): number {
    const { width } = this;
    const index = this.length++;
    const end = this.length * width;
    if (end > this.rows.length) this.rows = grown(this.rows, end, this.account);
    for (let word = 0; word < width; word++) this.rows[index * width + word] = row[word]!;
    this.older.push(NONE);
    if (this.length > this.heads.length) this.spread();
    else this.link(index);
    return index;
  }

  /** Whether, past the key, a stored row has no bit that this row lacks. */
  isWithin(index: number, row: Int32Array): boolean {
    for (let word = this.keyWords; word < this.width; word++) {
      if (this.rows[index * this.width + word]! & ~row[word]!) return false;
    }
    return true;
  }

  clear(): void {
    this.heads.fill(NONE);
    this.length = 0;
    this.older.length = 0;
  }

  private firstMatch(row: Int32Array, from: number): number {
    const { rows, width, keyWords } = this;
    for (let index = from; index !== NONE; index = this.older.items[index]!) {
      let word = 0;
      while (word < keyWords && rows[index * width + word] === row[word]) word++;
      if (word === keyWords) return index;
    }
    return NONE;
  }

  private bucketOf(words: Int32Array, offset: number): number {
    let hash = 0;
    for (let word = 0; word < this.keyWords; word++) {
      hash = Math.imul(hash ^ words[offset + word]!, 0x9e37_79b1);
      hash ^= hash >>> 15;
    }
    hash = Math.imul(hash, 0x85eb_ca6b);
    return (hash ^ (hash >>> 13)) & (this.heads.length - 1);
  }

  private link(index: number): void {
    const bucket = this.bucketOf(this.rows, index * this.width);
    this.older.items[index] = this.heads[bucket]!;
    this.heads[bucket] = index;
  }

  private spread(): void {
    this.heads = grown(this.heads, 0, this.account).fill(NONE);
    for (let index = 0; index < this.length; index++) this.link(index);
  }
}
