import {
  errorAt,
  optionalTile,
  parseDrawing,
  type Drawing,
} from '../../../engine/board/drawing.ts';
import { NO_TILE, tileAt, type Size, type Tile } from '../../../engine/board/grid.ts';
import type { Notation } from '../../../engine/contract/ruleset.ts';
import { RecuadroError } from '../../../engine/errors.ts';
import type { BonusPill, Pill } from './types.ts';

export const WALL = '#';
export const OBSTACLE = 'X';
export const FLOOR = '.';

export const PILL_SYMBOLS: Readonly<Record<Pill, string>> = {
  red: 'r',
  blue: 'b',
  green: 'g',
  violet: 'v',
  gold: 'y',
  black: 'k',
  white: 'w',
  orange: 'o',
};
export const PILLS = Object.keys(PILL_SYMBOLS) as readonly Pill[];
export const BONUS_PILLS: readonly BonusPill[] = PILLS.filter((pill) => pill !== 'red');

const START_LENGTH = 3;
const BONUS_SYMBOLS = BONUS_PILLS.map((pill) => PILL_SYMBOLS[pill]).join('');
const SYMBOLS = FLOOR + WALL + OBSTACLE + PILL_SYMBOLS.red + BONUS_SYMBOLS;

/** L2: the head on the centre tile, and the rest behind it as it heads left. */
export function startingBody(size: Size): Tile[] {
  const x = Math.floor(size.width / 2);
  const y = Math.floor(size.height / 2);
  return Array.from({ length: START_LENGTH }, (_, behind) => tileAt(size, x + behind, y));
}

export function drawnRed(drawing: Drawing): Tile {
  return optionalTile(drawing, PILL_SYMBOLS.red, 'red pill');
}

export function drawnBonus(drawing: Drawing): Tile {
  return optionalTile(drawing, BONUS_SYMBOLS, 'bonus pill');
}

function parse(text: string): Drawing {
  const drawing = parseDrawing(text, SYMBOLS);
  drawnRed(drawing);
  drawnBonus(drawing);
  const why = 'The worm starts on the centre tile and the two to its right';
  for (const tile of startingBody(drawing)) {
    if (tile === NO_TILE) {
      const facts = { subject: FLOOR };
      throw new RecuadroError('board-missing-symbol', `${why}: the board is too narrow`, facts);
    }
    if (drawing.symbols[tile] !== FLOOR) {
      throw errorAt(drawing, tile, 'board-misplaced-symbol', `${why}, which must be floor`);
    }
  }
  return drawing;
}

export const notation: Notation = {
  symbols: SYMBOLS,
  unique: [PILL_SYMBOLS.red, BONUS_SYMBOLS],
  parse,
};
