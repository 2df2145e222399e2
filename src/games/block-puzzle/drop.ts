import { tileAt, type Point } from '../../engine/board/grid.ts';
import { EMPTY, SHAPE_SYMBOLS } from './board.ts';
import type { Drop, Piece, Tiling } from './types.ts';

const POINTS_PER_BLOCK = 10;
const LINES_BONUS = 25;

/** K2: with the top left of its box at (x, y), the piece covers only empty tiles. */
export function fits(tiling: Tiling, piece: Piece, x: number, y: number): boolean {
  return piece.blocks.every(
    (block) => tiling.tiles[tileAt(tiling, x + block.x, y + block.y)] === EMPTY,
  );
}

/** Every place where the piece fits, in reading order. */
export function* placesFor(tiling: Tiling, piece: Piece): Generator<Point, void> {
  for (let y = 0; y + piece.height <= tiling.height; y++) {
    for (let x = 0; x + piece.width <= tiling.width; x++) {
      if (fits(tiling, piece, x, y)) yield { x, y };
    }
  }
}

export function fitsAnywhere(tiling: Tiling, piece: Piece): boolean {
  return !placesFor(tiling, piece).next().done;
}

/** The tiling with the piece on it, before any line goes. */
export function withPiece(tiling: Tiling, piece: Piece, x: number, y: number): Tiling {
  const tiles = tiling.tiles.split('');
  for (const block of piece.blocks) {
    tiles[tileAt(tiling, x + block.x, y + block.y)] = SHAPE_SYMBOLS[piece.shape];
  }
  return { width: tiling.width, height: tiling.height, tiles: tiles.join('') };
}

/** K4 and K5: the full rows and columns, and what they give. A crossing is one block. */
export function fullLines({ width, height, tiles }: Tiling): Drop {
  const xs = [...Array(width).keys()];
  const ys = [...Array(height).keys()];
  const rows = ys.filter((y) => xs.every((x) => tiles[y * width + x] !== EMPTY));
  const columns = xs.filter((x) => ys.every((y) => tiles[y * width + x] !== EMPTY));
  const blocks = rows.length * width + columns.length * height - rows.length * columns.length;
  const lines = rows.length + columns.length;
  return { rows, columns, points: POINTS_PER_BLOCK * blocks + LINES_BONUS * lines * (lines - 1) };
}

/** The lines that a drop would clear and its points, or nothing if the piece does not fit there. */
export function previewDrop(tiling: Tiling, piece: Piece, x: number, y: number): Drop | undefined {
  return fits(tiling, piece, x, y) ? fullLines(withPiece(tiling, piece, x, y)) : undefined;
}
