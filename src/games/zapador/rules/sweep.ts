import { around, type Size, type Tile } from '../../../engine/board/grid.ts';

// This logic decides what a seed deals, so it belongs to the rules: any change, even to the order
// of its steps, needs a new rules version. The solver shares nothing with it and is free to improve.

const COVERED = 0;
const OPEN = 1;
const FLAGGED = 2;

/**
 * The tiles around one are bits of a mask with rows of 8, so that moving a mask to a tile up to two
 * columns away is a shift that never spills into the next row.
 */
const ROW_BITS = 8;

function bitAt(dx: number, dy: number): number {
  return 1 << ((dy + 1) * ROW_BITS + dx + 1);
}

function shifted(mask: number, dx: number, dy: number): number {
  const bits = dy * ROW_BITS + dx;
  return bits >= 0 ? mask << bits : mask >>> -bits;
}

function countBits(mask: number): number {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/**
 * One attempt to finish a board by logic that a player can follow: one number, two numbers that
 * overlap, and the mine counter at zero. It reads `mines` only to learn what an open tile shows.
 */
export class Sweep {
  /** Open tiles that may still touch covered ones. The dealer prunes it. */
  readonly edge: Tile[] = [];
  safeLeft = 0;

  readonly #size: Size;
  readonly #mines: Uint8Array;
  readonly #state: Uint8Array;
  /** For each tile, the covered ones around it, and how many mines those hold. */
  readonly #covered: Int32Array;
  readonly #needs: Int8Array;
  #minesLeft = 0;
  /** Numbers that have changed since they were last looked at alone, and in pairs. */
  readonly #singles: Tile[] = [];
  readonly #pairs: Tile[] = [];
  readonly #awaitsPair: Uint8Array;

  /** `mines` has a 1 for each mine. Repairs change it in place. */
  constructor(size: Size, mines: Uint8Array, first: Tile) {
    this.#size = { width: size.width, height: size.height };
    this.#mines = mines;
    this.#state = new Uint8Array(mines.length);
    this.#covered = new Int32Array(mines.length);
    this.#needs = new Int8Array(mines.length);
    this.#awaitsPair = new Uint8Array(mines.length);
    for (let tile = 0; tile < mines.length; tile++) this.#survey(tile);
    this.#settle(first, OPEN);
  }

  /** Deduces all that it can. True if that opens every safe tile. */
  run(): boolean {
    while (this.safeLeft > 0 && this.#minesLeft > 0) {
      if (this.#singles.length > 0) this.#trySingle(this.#singles.pop()!);
      else if (this.#pairs.length > 0) this.#tryPairs(this.#pairs.pop()!);
      else return false;
    }
    return true;
  }

  isCovered(tile: Tile): boolean {
    return this.#state[tile] === COVERED;
  }

  /** Whether this is a known mine with a covered tile behind it. */
  isWall(tile: Tile): boolean {
    return this.#state[tile] === FLAGGED && this.#covered[tile] !== 0;
  }

  coveredAround(tile: Tile): Tile[] {
    const tiles: Tile[] = [];
    for (let rest = this.#covered[tile]!; rest !== 0; rest &= rest - 1) {
      tiles.push(this.#firstIn(tile, rest));
    }
    return tiles;
  }

  /** Puts a mine under a covered tile, or takes its mine away. */
  toggle(tile: Tile): void {
    const change = this.#mines[tile] ? -1 : 1;
    this.#mines[tile]! += change;
    this.#minesLeft += change;
    this.safeLeft -= change;
    for (const next of around(this.#size, tile)) {
      this.#needs[next]! += change;
      this.#review(next);
    }
  }

  /** Takes a known mine away, and opens its tile. */
  breach(tile: Tile): void {
    this.#mines[tile] = 0;
    this.#state[tile] = OPEN;
    this.edge.push(tile);
    this.#review(tile);
  }

  #survey(tile: Tile): void {
    const { width, height } = this.#size;
    const x = tile % width;
    const y = (tile - x) / width;
    let covered = 0;
    let needs = 0;
    for (let dy = y > 0 ? -1 : 0; dy <= 1 && y + dy < height; dy++) {
      for (let dx = x > 0 ? -1 : 0; dx <= 1 && x + dx < width; dx++) {
        covered |= bitAt(dx, dy);
        needs += this.#mines[tile + dy * width + dx]!;
      }
    }
    this.#covered[tile] = covered & ~bitAt(0, 0);
    this.#needs[tile] = needs - this.#mines[tile]!;
    if (this.#mines[tile]) this.#minesLeft++;
    else this.safeLeft++;
  }

  #settle(tile: Tile, state: typeof OPEN | typeof FLAGGED): void {
    const { width, height } = this.#size;
    const x = tile % width;
    const y = (tile - x) / width;
    this.#state[tile] = state;
    if (state === OPEN) {
      this.safeLeft--;
      this.edge.push(tile);
    } else {
      this.#minesLeft--;
    }
    for (let dy = y > 0 ? -1 : 0; dy <= 1 && y + dy < height; dy++) {
      for (let dx = x > 0 ? -1 : 0; dx <= 1 && x + dx < width; dx++) {
        const next = tile + dy * width + dx;
        this.#covered[next]! &= ~bitAt(-dx, -dy);
        if (state === FLAGGED && next !== tile) this.#needs[next]!--;
        this.#review(next);
      }
    }
  }

  #settleAll(centre: Tile, mask: number, state: typeof OPEN | typeof FLAGGED): void {
    for (let rest = mask; rest !== 0; rest &= rest - 1)
      this.#settle(this.#firstIn(centre, rest), state);
  }

  #firstIn(centre: Tile, mask: number): Tile {
    const bit = 31 - Math.clz32(mask & -mask);
    const column = bit % ROW_BITS;
    const row = ((bit - column) / ROW_BITS) | 0;
    return centre + (row - 1) * this.#size.width + column - 1;
  }

  #isLive(tile: Tile): boolean {
    return this.#state[tile] === OPEN && this.#covered[tile] !== 0;
  }

  #review(tile: Tile): void {
    if (this.#isLive(tile)) this.#singles.push(tile);
  }

  #trySingle(tile: Tile): void {
    const covered = this.#covered[tile]!;
    if (covered === 0) return;
    if (this.#needs[tile] === 0) {
      this.#settleAll(tile, covered, OPEN);
    } else if (this.#needs[tile] === countBits(covered)) {
      this.#settleAll(tile, covered, FLAGGED);
    } else if (!this.#awaitsPair[tile]) {
      this.#awaitsPair[tile] = 1;
      this.#pairs.push(tile);
    }
  }

  #tryPairs(tile: Tile): void {
    this.#awaitsPair[tile] = 0;
    const { width, height } = this.#size;
    const x = tile % width;
    const y = (tile - x) / width;
    for (let dy = Math.max(0, y - 2) - y; dy <= 2 && y + dy < height && this.#isLive(tile); dy++) {
      for (let dx = Math.max(0, x - 2) - x; dx <= 2 && x + dx < width; dx++) {
        const other = tile + dy * width + dx;
        if (other === tile || !this.#isLive(other)) continue;
        this.#tryPair(tile, other, dx, dy);
        this.#tryPair(other, tile, -dx, -dy);
      }
    }
  }

  /** If `more` outnumbers `fewer` by all its own tiles, those are mines and the other's are safe. */
  #tryPair(more: Tile, fewer: Tile, dx: number, dy: number): void {
    const excess = this.#needs[more]! - this.#needs[fewer]!;
    if (excess < 0) return;
    const onlyMore = this.#covered[more]! & ~shifted(this.#covered[fewer]!, dx, dy);
    if (excess !== countBits(onlyMore)) return;
    const onlyFewer = this.#covered[fewer]! & ~shifted(this.#covered[more]!, -dx, -dy);
    this.#settleAll(more, onlyMore, FLAGGED);
    this.#settleAll(fewer, onlyFewer, OPEN);
  }
}
