export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const DX: Readonly<Record<Direction, number>> = { up: 0, down: 0, left: -1, right: 1 };
export const DY: Readonly<Record<Direction, number>> = { up: -1, down: 1, left: 0, right: 0 };
export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  up: 'down',
  down: 'up',
  left: 'right',
  right: 'left',
};

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A tile's number, counted row by row from the top left. */
export type Tile = number;
export const NO_TILE: Tile = -1;

export function tileAt(size: Size, x: number, y: number): Tile {
  const inside = x >= 0 && y >= 0 && x < size.width && y < size.height;
  return inside ? y * size.width + x : NO_TILE;
}

export function pointOf(size: Size, tile: Tile): Point {
  const x = tile % size.width;
  return { x, y: (tile - x) / size.width };
}

/** The next tile that way, or `NO_TILE` past the edge. */
export function neighbour(size: Size, tile: Tile, dir: Direction): Tile {
  const x = tile % size.width;
  return tileAt(size, x + DX[dir], (tile - x) / size.width + DY[dir]);
}

/** The up to four tiles that share a side with this one. */
export function sides(size: Size, tile: Tile): Tile[] {
  const { x, y } = pointOf(size, tile);
  // In the order of `DIRECTIONS`. Written out, since every flood asks for each of its tiles.
  const tiles = [
    tileAt(size, x, y - 1),
    tileAt(size, x, y + 1),
    tileAt(size, x - 1, y),
    tileAt(size, x + 1, y),
  ];
  return tiles.includes(NO_TILE) ? tiles.filter((next) => next !== NO_TILE) : tiles;
}

/** The up to eight tiles around this one. */
export function around(size: Size, tile: Tile): Tile[] {
  const { x, y } = pointOf(size, tile);
  const tiles: Tile[] = [];
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      const next = tileAt(size, x + dx, y + dy);
      if (next !== NO_TILE && next !== tile) tiles.push(next);
    }
  }
  return tiles;
}

/** Steps between two tiles, if nothing were in the way. */
export function manhattan(size: Size, from: Tile, to: Tile): number {
  const a = pointOf(size, from);
  const b = pointOf(size, to);
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

export function tilesWhere(size: Size, wanted: (tile: Tile) => boolean): Tile[] {
  const tiles: Tile[] = [];
  const count = size.width * size.height;
  for (let tile = 0; tile < count; tile++) {
    if (wanted(tile)) tiles.push(tile);
  }
  return tiles;
}

export const UNREACHED = -1;

/** Steps from the nearest start to every tile, walking only on open ones; else `UNREACHED`. */
export function distancesFrom(
  size: Size,
  starts: readonly Tile[],
  isOpen: (tile: Tile) => boolean,
): Int32Array {
  const distances = new Int32Array(size.width * size.height).fill(UNREACHED);
  const queue = [...starts];
  for (const tile of starts) distances[tile] = 0;
  for (const tile of queue) {
    for (const dir of DIRECTIONS) {
      const next = neighbour(size, tile, dir);
      if (next === NO_TILE || distances[next] !== UNREACHED || !isOpen(next)) continue;
      distances[next] = distances[tile]! + 1;
      queue.push(next);
    }
  }
  return distances;
}

/** A board as text, one string a row. */
export function drawRows(size: Size, symbolAt: (tile: Tile) => string): string[] {
  const rows: string[] = [];
  for (let y = 0; y < size.height; y++) {
    let row = '';
    for (let x = 0; x < size.width; x++) row += symbolAt(y * size.width + x);
    rows.push(row);
  }
  return rows;
}

export function isOnBorder(size: Size, tile: Tile): boolean {
  const { x, y } = pointOf(size, tile);
  return x === 0 || y === 0 || x === size.width - 1 || y === size.height - 1;
}
