import { flipBit, hasBit, lowestBit, wordsFor } from './storage.ts';
import { blockedBy, type Cell, type Maze } from './maze.ts';

// What a flood knows of a cell. It starts as a copy of `blocked`, so 1 is a wall or a box.
const UNSEEN = 0;
const REACHED = 2;
const ELSEWHERE = 3;

/**
 * The position being looked at, changed in place. Its `row` is the form in which tables keep it:
 * a bit for each box, the first cell of the porter's region, and a bit for each pass over a cell.
 * The first two are its key.
 */
export class Position {
  readonly maze: Maze;
  readonly row: Int32Array;
  readonly keyWords: number;
  /** By cell: 1 for a wall or a box. */
  readonly blocked: Uint8Array;
  /** The first `count` are the boxes, in no order. */
  readonly boxes: Int32Array;
  count = 0;
  porter: Cell = 0;
  /** The number of cells that the last `explore` reached. */
  room = 0;
  private readonly placeInBoxes: Int32Array;
  private readonly seen: Uint8Array;
  private readonly queue: Int32Array;

  constructor(maze: Maze) {
    this.maze = maze;
    this.keyWords = wordsFor(maze.size) + 1;
    const wearWords = maze.passes ? wordsFor(maze.size * maze.passesToBreak) : 0;
    this.row = new Int32Array(this.keyWords + wearWords);
    this.blocked = blockedBy(maze, []);
    this.boxes = new Int32Array(maze.boxes.length);
    this.placeInBoxes = new Int32Array(maze.size);
    this.seen = new Uint8Array(maze.size);
    this.queue = new Int32Array(maze.size);
  }

  /** Lays out these boxes on the floor as it was at the start. */
  setUp(boxes: Iterable<Cell>, porter: Cell): void {
    this.clear();
    for (const box of boxes) this.place(box);
    this.maze.passes?.forEach((passes, cell) => {
      for (let pass = 0; pass < passes; pass++) this.wear(cell);
    });
    this.porter = porter;
  }

  load(rows: Int32Array, index: number): void {
    const { row, keyWords } = this;
    const offset = index * row.length;
    this.clear();
    for (let word = 0; word < keyWords - 1; word++) {
      for (let bits = rows[offset + word]!; bits !== 0; bits &= bits - 1) {
        this.place(word * 32 + lowestBit(bits));
      }
    }
    for (let word = keyWords - 1; word < row.length; word++) row[word] = rows[offset + word]!;
    this.porter = row[keyWords - 1]!;
  }

  clear(): void {
    for (let i = 0; i < this.count; i++) this.blocked[this.boxes[i]!] = 0;
    for (let word = 0; word < this.row.length; word++) this.row[word] = 0;
    this.count = 0;
  }

  place(cell: Cell): void {
    this.blocked[cell] = 1;
    this.placeInBoxes[cell] = this.count;
    this.boxes[this.count++] = cell;
    flipBit(this.row, cell);
  }

  remove(cell: Cell): void {
    const last = this.boxes[--this.count]!;
    this.boxes[this.placeInBoxes[cell]!] = last;
    this.placeInBoxes[last] = this.placeInBoxes[cell]!;
    this.blocked[cell] = 0;
    flipBit(this.row, cell);
  }

  /** Moves a box, and leaves the porter beside it as the box side says. */
  move(from: Cell, boxSide: number): void {
    this.remove(from);
    this.place(boxSide >> 2);
    this.porter = this.maze.next[boxSide]!;
  }

  passesLeft(cell: Cell): number {
    const { passesToBreak } = this.maze;
    const first = this.keyWords * 32 + cell * passesToBreak;
    let passes = 0;
    while (passes < passesToBreak && hasBit(this.row, first + passes)) passes++;
    return passesToBreak - passes;
  }

  /** S4: counts a pass over the cell. False, if it has had all that it can take. */
  wear(cell: Cell): boolean {
    const left = this.passesLeft(cell);
    if (left > 0)
      flipBit(this.row, this.keyWords * 32 + (cell + 1) * this.maze.passesToBreak - left);
    return left > 0;
  }

  /** Takes back the last pass over the cell. */
  mend(cell: Cell): void {
    const end = this.keyWords * 32 + (cell + 1) * this.maze.passesToBreak;
    flipBit(this.row, end - this.passesLeft(cell) - 1);
  }

  /** Finds where the porter can walk, which completes the key. */
  explore(): void {
    this.seen.set(this.blocked);
    this.room = this.flood(this.porter, REACHED);
    this.row[this.keyWords - 1] = this.seen.indexOf(REACHED);
  }

  reaches(cell: Cell): boolean {
    return this.seen[cell] === REACHED;
  }

  /** Whether the last `explore` found the cell free, but shut off from the porter. */
  isShutOff(cell: Cell): boolean {
    return this.seen[cell] === UNSEEN || this.seen[cell] === ELSEWHERE;
  }

  hasCorral(): boolean {
    return this.room + this.count < this.maze.size - 1;
  }

  /** A cell of each region but the porter's. Once for each `explore`. */
  otherRegions(): Cell[] {
    const firsts: Cell[] = [];
    for (let cell = this.seen.indexOf(UNSEEN); cell >= 0; cell = this.seen.indexOf(UNSEEN, cell)) {
      firsts.push(cell);
      this.flood(cell, ELSEWHERE);
    }
    return firsts;
  }

  listBoxes(): Cell[] {
    return [...this.boxes.subarray(0, this.count)];
  }

  countOn(marks: Uint8Array): number {
    let sum = 0;
    for (let i = 0; i < this.count; i++) sum += marks[this.boxes[i]!]!;
    return sum;
  }

  private flood(start: Cell, mark: number): number {
    const { seen, queue } = this;
    const { next } = this.maze;
    let length = 1;
    queue[0] = start;
    seen[start] = mark;
    for (let head = 0; head < length; head++) {
      const first = queue[head]! * 4;
      for (let boxSide = first; boxSide < first + 4; boxSide++) {
        const cell = next[boxSide]!;
        if (seen[cell] !== UNSEEN) continue;
        seen[cell] = mark;
        queue[length++] = cell;
      }
    }
    return length;
  }
}
