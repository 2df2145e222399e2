import {
  type Drawing,
  missingSymbol,
  parseDrawing,
  requiredTile,
  tilesWith,
} from '../../../engine/board/drawing.ts';
import type { Notation } from '../../../engine/contract/ruleset.ts';

export const FLOOR = '.';
export const WALL = '#';
export const GEM = '*';
export const WALKER = '@';

const SYMBOLS = FLOOR + WALL + GEM + WALKER;

function parse(text: string): Drawing {
  const drawing = parseDrawing(text, SYMBOLS);
  requiredTile(drawing, WALKER, 'walker');
  if (tilesWith(drawing, GEM + FLOOR).length === 0) throw missingSymbol(GEM, 'gem');
  return drawing;
}

export const notation: Notation = { symbols: SYMBOLS, unique: [WALKER], parse };
