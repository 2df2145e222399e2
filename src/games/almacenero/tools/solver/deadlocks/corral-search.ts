import { stepFrom, type SearchDirection } from '../positions/direction.ts';
import { Freeze } from './freeze.ts';
import { WALL, type Cell, type BoxSide } from '../positions/maze.ts';
import { Position } from '../positions/position.ts';
import { IntList } from '../positions/storage.ts';
import { NONE, Table } from '../positions/table.ts';

const MOST_POSITIONS = 150;
const MOST_REMEMBERED = 500_000;

const UNTRIED = 0;
const PENDING = 1;
const DEAD = 2;
/** Not shown to be dead, which is all that a caller may conclude. */
const UNPROVEN = 3;

/**
 * Proves that a corral can never be opened. It keeps only the boxes around the corral, and drops
 * each as soon as it fences nothing. Fewer boxes only make a level easier, so if even these cannot
 * be cleared or brought to targets, the whole position is lost. Verdicts are remembered.
 */
export class CorralSearch {
  private readonly direction: SearchDirection;
  private readonly alive: Uint8Array;
  private readonly part: Position;
  private readonly freeze: Freeze;
  private readonly table: Table;
  private readonly verdicts: IntList;
  private readonly tried: IntList;
  private readonly waiting: IntList;
  private readonly steps: IntList;
  private readonly queue: Int32Array;
  private readonly queued: Uint8Array;

  constructor(direction: SearchDirection, alive: Uint8Array) {
    const { maze, budget } = direction;
    this.direction = direction;
    this.alive = alive;
    this.part = new Position({ ...maze, passes: undefined });
    this.freeze = new Freeze(direction, alive);
    this.table = new Table(this.part.keyWords, this.part.keyWords, budget);
    this.verdicts = new IntList(budget);
    this.tried = new IntList(budget);
    this.waiting = new IntList(budget);
    this.steps = new IntList(budget);
    this.queue = new Int32Array(maze.size);
    this.queued = new Uint8Array(maze.size);
  }

  /** Tries the corrals that touch one box of an explored position. */
  isDeadlock(position: Position, box: Cell): boolean {
    if (!position.hasCorral() || !this.isolate(position, box)) return false;
    if (this.table.length > MOST_REMEMBERED) {
      this.table.clear();
      this.verdicts.length = 0;
    }
    const root = this.remember();
    if (this.verdicts.items[root] === UNTRIED) this.judge(root);
    return this.verdicts.items[root] === DEAD;
  }

  /** Copies the boxes around those corrals into `part`. False, if there is nothing to prove. */
  private isolate(position: Position, box: Cell): boolean {
    const { part, queue, queued } = this;
    const { ring } = this.direction.maze;
    part.clear();
    queued.fill(0);
    queue[0] = box;
    for (let head = 0, length = 1; head < length; head++) {
      for (let i = queue[head]! * 8; i < queue[head]! * 8 + 8; i++) {
        const cell = ring[i]!;
        if (cell === WALL || queued[cell] || position.reaches(cell)) continue;
        if (position.blocked[cell] && head === 0) continue;
        queued[cell] = 1;
        if (position.blocked[cell]) part.place(cell);
        else queue[length++] = cell;
      }
    }
    if (this.isDone()) return false;
    part.porter = position.porter;
    this.explore();
    return true;
  }

  private judge(root: number): void {
    const { tried, waiting } = this;
    tried.length = 0;
    waiting.length = 0;
    this.enqueue(root);
    let isOpen = false;
    while (waiting.length > 0 && !isOpen) {
      isOpen = tried.length > MOST_POSITIONS || this.expand(waiting.items[--waiting.length]!);
    }
    for (let i = 0; i < tried.length; i++) {
      this.verdicts.items[tried.items[i]!] = isOpen ? UNTRIED : DEAD;
    }
    if (isOpen) this.verdicts.items[root] = UNPROVEN;
  }

  /** Queues what follows from a position. True, if a way out is found. */
  private expand(index: number): boolean {
    const { part, steps, waiting } = this;
    const siblings = waiting.length;
    this.listSteps(index);
    for (let i = 0; i < steps.length; i++) {
      const boxSide = steps.items[i]!;
      const to = this.direction.step[boxSide]!;
      part.load(this.table.rows, index);
      part.move(boxSide >> 2, to * 4 + (boxSide & 3));
      if (this.freeze.isDeadlock(part)) continue;
      this.dropIdleBoxes();
      if (this.isDone()) return true;
      const child = this.remember();
      if (this.verdicts.items[child] === UNPROVEN) return true;
      // A step that only takes a box away is as good as any other, so the others are forgotten.
      const isBest = !part.blocked[to];
      if (isBest) this.dequeueDownTo(siblings);
      if (this.verdicts.items[child] === UNTRIED) this.enqueue(child);
      if (isBest) break;
    }
    return false;
  }

  private listSteps(index: number): void {
    const { part, direction, steps } = this;
    part.load(this.table.rows, index);
    this.explore();
    steps.length = 0;
    for (let i = 0; i < part.count * 4; i++) {
      const boxSide: BoxSide = part.boxes[i >> 2]! * 4 + (i & 3);
      if (!part.reaches(direction.maze.next[boxSide]!)) continue;
      if (this.alive[stepFrom(direction, part.blocked, boxSide)]) steps.push(boxSide);
    }
  }

  private dropIdleBoxes(): void {
    const { part } = this;
    this.explore();
    const before = part.count;
    if (!part.hasCorral()) return part.clear();
    for (let i = before - 1; i >= 0; i--) {
      if (!this.fences(part.boxes[i]!)) part.remove(part.boxes[i]!);
    }
    if (part.count < before) this.explore();
  }

  private fences(box: Cell): boolean {
    const { ring } = this.direction.maze;
    for (let i = box * 8; i < box * 8 + 8; i++) {
      if (this.part.isShutOff(ring[i]!)) return true;
    }
    return false;
  }

  private isDone(): boolean {
    return this.part.countOn(this.direction.isTarget) === this.part.count;
  }

  private explore(): void {
    this.part.explore();
    this.direction.budget.spend(this.part.room + 20);
  }

  private remember(): number {
    const index = this.table.find(this.part.row);
    if (index !== NONE) return index;
    this.verdicts.push(UNTRIED);
    return this.table.add(this.part.row);
  }

  private enqueue(index: number): void {
    this.verdicts.items[index] = PENDING;
    this.tried.push(index);
    this.waiting.push(index);
  }

  /** Takes back the latest positions queued, down to this many waiting. */
  private dequeueDownTo(length: number): void {
    while (this.waiting.length > length) {
      this.verdicts.items[this.waiting.items[--this.waiting.length]!] = UNTRIED;
      this.tried.length--;
    }
  }
}
