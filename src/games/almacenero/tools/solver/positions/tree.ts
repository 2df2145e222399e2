import type { Account } from '../budget.ts';
import type { Position } from './position.ts';
import { IntList } from './storage.ts';
import { NONE, Table } from './table.ts';

/** The positions that one search has met, and how it came to each. */
export class Tree {
  private readonly table: Table;
  private readonly parents: IntList;
  private readonly moves: IntList;
  private readonly costs: IntList;
  private readonly position: Position;
  private readonly account: Account;

  constructor(position: Position, account: Account) {
    this.position = position;
    this.account = account;
    this.table = new Table(position.row.length, position.keyWords, account);
    this.parents = new IntList(account);
    this.moves = new IntList(account);
    this.costs = new IntList(account);
  }

  /**
   * A node as good as the present position, or `NONE`: the same boxes and region, reached at no
   * more cost, with no cell more worn. Whatever wins from here wins from there.
   */
  find(cost = 0): number {
    const { table } = this;
    const { row } = this.position;
    for (let node = table.find(row); node !== NONE; node = table.findOlder(row, node)) {
      if (this.costs.items[node]! <= cost && table.isWithin(node, row)) return node;
      this.account.spend(2);
    }
    return NONE;
  }

  /** Stores the present position. A root has `NONE` for a parent. */
  add(parent: number, move: number, cost = 0): number {
    this.parents.push(parent);
    this.moves.push(move);
    this.costs.push(cost);
    return this.table.add(this.position.row);
  }

  load(node: number): void {
    this.position.load(this.table.rows, node);
  }

  parentOf(node: number): number {
    return this.parents.items[node]!;
  }

  moveTo(node: number): number {
    return this.moves.items[node]!;
  }

  costOf(node: number): number {
    return this.costs.items[node]!;
  }

  movesTo(node: number): number[] {
    return this.lineTo(node).map((at) => this.moveTo(at));
  }

  /** The nodes from just below a root down to this one. */
  lineTo(node: number): number[] {
    const line: number[] = [];
    for (let at = node; this.parentOf(at) !== NONE; at = this.parentOf(at)) line.push(at);
    return line.reverse();
  }
}
