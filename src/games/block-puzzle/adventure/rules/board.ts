import { missingSymbol, parseDrawing } from '../../../../engine/board/drawing.ts';
import type { Notation } from '../../../../engine/contract/ruleset.ts';
import { BLOCK, EMPTY } from '../../rules/board.ts';
import type { Tiling } from '../../rules/types.ts';

export const STONE = '=';
export const SWALLOW = 'o';
export const CAGE = 'O';
export const BELL = 'B';
export const ROW_ROCKET = '-';
export const COLUMN_ROCKET = '|';

const THINGS = STONE + SWALLOW + CAGE + BELL + ROW_ROCKET + COLUMN_ROCKET;
const SYMBOLS = EMPTY + BLOCK + THINGS;

/** Our own levels also choose their blocks' glaze, by the symbols of a `Tiling`. */
export const LEVEL_SYMBOLS = `${SYMBOLS}12345sScC`;

export const isBlock = (symbol: string): boolean => symbol !== EMPTY && !THINGS.includes(symbol);

export const isMarked = (symbol: string): boolean =>
  symbol === SWALLOW || symbol === CAGE || symbol === BELL;

export const markedIn = (tiles: string): number => tiles.split('').filter(isMarked).length;

export function rowOf({ width, tiles }: Tiling, y: number): string[] {
  return tiles.slice(y * width, (y + 1) * width).split('');
}

export function columnOf({ width, height, tiles }: Tiling, x: number): string[] {
  return Array.from({ length: height }, (_, y) => tiles[y * width + x]!);
}

export const notation: Notation = {
  symbols: SYMBOLS,
  unique: [],
  parse(text) {
    const drawing = parseDrawing(text, SYMBOLS);
    if (markedIn(drawing.symbols) === 0) throw missingSymbol(SWALLOW, 'marked tile');
    return drawing;
  },
};
