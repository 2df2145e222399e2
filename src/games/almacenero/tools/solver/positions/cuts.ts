import { WALL, type Cell, type Maze, type BoxSide } from './maze.ts';

/**
 * How one more box would cut the free floor, for every cell at once. One depth-first walk finds the
 * floor's biconnected blocks (Hopcroft and Tarjan): the porter can get round a box from one side to
 * another exactly when the two edges lie in one block.
 */
export class Cuts {
  /** By cell: into how many regions a box there would turn the region around it. */
  readonly pieces: Int32Array;
  private readonly next: Int32Array;
  /** By cell: its turn in the walk, from 1, or 0 if it was not met. */
  private readonly turn: Int32Array;
  private readonly lastTurnBelow: Int32Array;
  private readonly lowestTurn: Int32Array;
  private readonly parent: Int32Array;
  private readonly nextBoxSide: Int32Array;
  /** By cell: the block of the edge to its parent, named by that block's first cell. */
  private readonly block: Int32Array;
  private readonly byTurn: Int32Array;
  private turns = 0;

  constructor({ size, next }: Maze) {
    this.next = next;
    this.pieces = new Int32Array(size);
    this.turn = new Int32Array(size);
    this.lastTurnBelow = new Int32Array(size);
    this.lowestTurn = new Int32Array(size);
    this.parent = new Int32Array(size);
    this.nextBoxSide = new Int32Array(size);
    this.block = new Int32Array(size);
    this.byTurn = new Int32Array(size);
  }

  /** Studies the region around one free cell, and gives its size. */
  study(blocked: Uint8Array, root: Cell): number {
    this.forget();
    this.walk(blocked, root);
    this.nameBlocks();
    return this.turns;
  }

  studyAll(blocked: Uint8Array): void {
    this.forget();
    for (let cell = 1; cell < blocked.length; cell++) {
      if (!blocked[cell] && this.turn[cell] === 0) this.walk(blocked, cell);
    }
    this.nameBlocks();
  }

  /** A bit for each side of the box that the porter can walk to from this box side. */
  sidesFrom(boxSide: BoxSide): number {
    const block = this.blockOf(boxSide);
    if (block === WALL) return 0;
    const first = boxSide & ~3;
    let sides = 0;
    for (let side = 0; side < 4; side++) {
      if (this.blockOf(first + side) === block) sides |= 1 << side;
    }
    return sides;
  }

  /** Whether the porter can walk from this box side to another cell of the region. */
  leadsTo(boxSide: BoxSide, cell: Cell): boolean {
    const box = boxSide >> 2;
    return cell !== box && this.pieceOf(box, cell) === this.pieceOf(box, this.next[boxSide]!);
  }

  private blockOf(boxSide: BoxSide): Cell {
    const cell = boxSide >> 2;
    const beside = this.next[boxSide]!;
    const turn = this.turn[beside]!;
    if (turn === 0) return WALL;
    return this.block[turn > this.turn[cell]! ? beside : cell]!;
  }

  /** The child of the box's cell that is cut off together with `cell`; else `WALL`. */
  private pieceOf(box: Cell, cell: Cell): Cell {
    const turn = this.turn[cell]!;
    for (let boxSide = box * 4; boxSide < box * 4 + 4; boxSide++) {
      const child = this.next[boxSide]!;
      if (this.turn[child] === 0 || this.parent[child] !== box) continue;
      const isBelow = this.turn[child]! <= turn && turn <= this.lastTurnBelow[child]!;
      if (isBelow && this.block[child] === child) return child;
    }
    return WALL;
  }

  private forget(): void {
    for (let turn = 1; turn <= this.turns; turn++) this.turn[this.byTurn[turn]!] = 0;
    this.turns = 0;
  }

  private walk(blocked: Uint8Array, root: Cell): void {
    const { next, turn, lowestTurn, parent, nextBoxSide, pieces } = this;
    this.meet(root, WALL);
    pieces[root] = 0;
    for (let cell = root; cell !== WALL;) {
      let boxSide = nextBoxSide[cell]!;
      let unmet = WALL;
      while (boxSide >> 2 === cell && unmet === WALL) {
        const beside = next[boxSide++]!;
        if (blocked[beside]) continue;
        if (turn[beside] === 0) unmet = beside;
        else if (turn[beside]! < lowestTurn[cell]!) lowestTurn[cell] = turn[beside]!;
      }
      if (unmet !== WALL) {
        nextBoxSide[cell] = boxSide;
        this.meet(unmet, cell);
        cell = unmet;
        continue;
      }
      const above = parent[cell]!;
      this.lastTurnBelow[cell] = this.turns;
      if (lowestTurn[cell]! >= turn[above]!) pieces[above]!++;
      else if (lowestTurn[cell]! < lowestTurn[above]!) lowestTurn[above] = lowestTurn[cell]!;
      cell = above;
    }
  }

  private meet(cell: Cell, parent: Cell): void {
    const turn = ++this.turns;
    this.byTurn[turn] = cell;
    this.turn[cell] = turn;
    this.lowestTurn[cell] = turn;
    this.parent[cell] = parent;
    this.nextBoxSide[cell] = cell * 4;
    this.pieces[cell] = 1;
  }

  private nameBlocks(): void {
    const { byTurn, parent, block, lowestTurn, turn } = this;
    for (let i = 1; i <= this.turns; i++) {
      const cell = byTurn[i]!;
      const above = parent[cell]!;
      block[cell] = lowestTurn[cell]! >= turn[above]! ? cell : block[above]!;
    }
  }
}
