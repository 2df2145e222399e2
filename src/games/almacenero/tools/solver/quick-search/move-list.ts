import type { Account } from '../budget.ts';
import type { MacroMove } from './macro-moves.ts';
import { grown } from '../positions/storage.ts';

/** What a space says of its latest position, and the moves of all so far. Low ranks are better. */
export class MoveList {
  rank = 0;
  /** Positions with the same main features have the same number here. */
  features = 0;
  length = 0;
  moves = new Int32Array(64);
  ranks = new Float64Array(64);
  /** A bit for each advisor that approves of the move. */
  advice = new Uint8Array(64);
  private readonly account: Account;

  constructor(account: Account) {
    this.account = account;
  }

  add(move: MacroMove, rank: number, advice: number): void {
    if (this.length === this.moves.length) {
      this.moves = grown(this.moves, 0, this.account);
      this.ranks = grown(this.ranks, 0, this.account);
      this.advice = grown(this.advice, 0, this.account);
    }
    this.moves[this.length] = move;
    this.ranks[this.length] = rank;
    this.advice[this.length++] = advice;
  }

  /** Overwrites one move with another. */
  replace(index: number, other: number): void {
    this.moves[index] = this.moves[other]!;
    this.ranks[index] = this.ranks[other]!;
    this.advice[index] = this.advice[other]!;
  }
}
