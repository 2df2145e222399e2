import { parseDrawing } from '../../engine/board/drawing.ts';
import type { Tile } from '../../engine/board/grid.ts';
import type { Notation } from '../../engine/contract/ruleset.ts';
import type { Shape, Tiling } from './types.ts';

export const EMPTY = '.';
export const BLOCK = '#';
export const OBSTACLE = 'X';

/** In a `Tiling` a block remembers its piece's shape. The text board shows them all as `#`. */
export const SHAPE_SYMBOLS: Readonly<Record<Shape, string>> = {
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
