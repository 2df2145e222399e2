import { parseDrawing } from '../../../engine/board/drawing.ts';
import { type Point, type Tile, tileAt } from '../../../engine/board/grid.ts';
import type { Notation } from '../../../engine/contract/ruleset.ts';
import type { Laws } from './laws.ts';
import type { Drop, Piece, Shape, Tiling } from './types.ts';

export const EMPTY = '.';
export const BLOCK = '#';
export const OBSTACLE = 'X';

/** In a `Tiling` a block remembers its piece's shape. The text board shows them all as `#`. */
const SHAPE_SYMBOLS: Readonly<Record<Shape, string>> = {
  dot: '1',
  line2: '2',
  line3: '3',
  line4: '4',
  line5: '5',
  square2: 's',
  square3: 'S',
  corner3: 'c',
  corner5: 'C',
  other: BLOCK,
};

const CONTENTS = new Map<string | undefined, Shape | 'obstacle'>([
  [OBSTACLE, 'obstacle'],
  ...Object.entries(SHAPE_SYMBOLS).map(([shape, symbol]) => [symbol, shape as Shape] as const),
]);

/** The shape that a tile's block came from; nothing for an empty tile. */
export function shapeAt(tiling: Tiling, tile: Tile): Shape | 'obstacle' | undefined {
  return CONTENTS.get(tiling.tiles[tile]);
}

const SYMBOLS = EMPTY + BLOCK + OBSTACLE;

export const notation: Notation = {
  symbols: SYMBOLS,
  unique: [],
  parse: (text) => parseDrawing(text, SYMBOLS),
};

/** Every place where the piece fits, in reading order. */
export function* placesFor(laws: Laws, tiling: Tiling, piece: Piece): Generator<Point, void> {
  for (let y = 0; y + piece.height <= tiling.height; y++) {
    for (let x = 0; x + piece.width <= tiling.width; x++) {
      if (laws.fits(tiling, piece, x, y)) yield { x, y };
    }
  }
}

export function fitsAnywhere(laws: Laws, tiling: Tiling, piece: Piece): boolean {
  return !placesFor(laws, tiling, piece).next().done;
}

/** The tiling with the piece on it, before any line goes. */
export function withPiece(tiling: Tiling, piece: Piece, { x, y }: Point): Tiling {
  const tiles = tiling.tiles.split('');
  for (const block of piece.blocks) {
    tiles[tileAt(tiling, x + block.x, y + block.y)] = SHAPE_SYMBOLS[piece.shape];
  }
  return { width: tiling.width, height: tiling.height, tiles: tiles.join('') };
}

/** The lines that a drop would clear and its points, or nothing if the piece does not fit there. */
export function previewDrop(laws: Laws, tiling: Tiling, piece: Piece, at: Point): Drop | undefined {
  if (!laws.fits(tiling, piece, at.x, at.y)) return undefined;
  const lines = laws.fullLines(withPiece(tiling, piece, at));
  return { ...lines, points: laws.pointsFor(tiling, lines) };
}
