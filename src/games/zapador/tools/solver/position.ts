import { around, type Size, type Tile } from '../../../../engine/board/grid.ts';

export const UNKNOWN = -1;
export const PROVEN_MINE = -2;
export const PROVEN_SAFE = -3;

/** So many mines lie among these tiles. */
export interface Clue {
  /** The open tile that says so; `NO_TILE` for a supposition. */
  readonly source: Tile;
  readonly tiles: readonly Tile[];
  needs: number;
}

let lastNeighbours: Size & { lists: Tile[][] } = { width: 0, height: 0, lists: [] };

function neighbourLists({ width, height }: Size): readonly (readonly Tile[])[] {
  if (lastNeighbours.width !== width || lastNeighbours.height !== height) {
    const size = { width, height };
    const lists = Array.from({ length: width * height }, (_, tile) => around(size, tile));
    lastNeighbours = { ...size, lists };
  }
  return lastNeighbours.lists;
}

const CODE_OF_ZERO = '0'.charCodeAt(0);

/** What is known of a board: its open numbers and what was proven from them. Never its marks. */
export class Position implements Size {
  readonly width: number;
  readonly height: number;
  readonly neighbours: readonly (readonly Tile[])[];
  /** For each tile its number, `UNKNOWN`, `PROVEN_MINE` or `PROVEN_SAFE`. */
  readonly cells: Int8Array;
  /** How many tiles are unknown, and how many mines they hold. */
  unknown: number;
  minesLeft: number;
  /** Open tiles that may still touch unknown ones. */
  #edge: Tile[] = [];

  constructor(size: Size, mines: number, tiles: string) {
    this.width = size.width;
    this.height = size.height;
    this.neighbours = neighbourLists(size);
    this.cells = new Int8Array(tiles.length).fill(UNKNOWN);
    this.unknown = tiles.length;
    this.minesLeft = mines;
    this.update(tiles);
  }

  /** Takes in newly open tiles. False if the board does not follow from the one known so far. */
  update(tiles: string): boolean {
    const { cells } = this;
    if (tiles.length !== cells.length) return false;
    for (let tile = 0; tile < cells.length; tile++) {
      const count = tiles.charCodeAt(tile) - CODE_OF_ZERO;
      const known = cells[tile]!;
      if (known >= 0) {
        if (known !== count) return false;
      } else if (count >= 0 && count <= 8) {
        if (known === UNKNOWN) this.unknown--;
        cells[tile] = count;
        this.#edge.push(tile);
      }
    }
    return true;
  }

  prove(tile: Tile, what: typeof PROVEN_MINE | typeof PROVEN_SAFE): void {
    if (this.cells[tile] !== UNKNOWN) return;
    this.cells[tile] = what;
    this.unknown--;
    if (what === PROVEN_MINE) this.minesLeft--;
  }

  tilesThatAre(what: number): Tile[] {
    const { cells } = this;
    const tiles: Tile[] = [];
    for (let tile = 0; tile < cells.length; tile++) {
      if (cells[tile] === what) tiles.push(tile);
    }
    return tiles;
  }

  /** The first of the unknown tiles with the least chance of a mine. */
  safestBy(chances: ArrayLike<number>): Tile {
    return this.tilesThatAre(UNKNOWN).reduce((a, b) => (chances[b]! < chances[a]! ? b : a));
  }

  unknownAround(tile: Tile): Tile[] {
    return this.neighbours[tile]!.filter((next) => this.cells[next] === UNKNOWN);
  }

  /** What each open tile says of the unknown ones around it. */
  clues(): Clue[] {
    const { cells } = this;
    const clues: Clue[] = [];
    for (const source of this.#edge) {
      const tiles: Tile[] = [];
      let needs = cells[source]!;
      for (const next of this.neighbours[source]!) {
        if (cells[next] === UNKNOWN) tiles.push(next);
        else if (cells[next] === PROVEN_MINE) needs--;
      }
      if (tiles.length > 0) clues.push({ source, tiles, needs });
    }
    this.#edge = clues.map((clue) => clue.source);
    return clues;
  }
}
