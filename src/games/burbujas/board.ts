import { missingSymbol, parseDrawing, tilesWith, type Drawing } from '../../engine/board/drawing.ts';
import type { Notation } from '../../engine/contract/ruleset.ts';
import { COLOURS } from './levels.ts';

export const EMPTY = '.';

const RIPE = COLOURS.join('');
/** Capitals are bubbles that cannot be chosen yet, so an observed board can be played again. */
const BUBBLES = RIPE + RIPE.toUpperCase();

function parse(text: string): Drawing {
  const drawing = parseDrawing(text, EMPTY + BUBBLES);
  if (tilesWith(drawing, BUBBLES).length === 0) throw missingSymbol(RIPE[0]!, 'bubble');
  return drawing;
}

export const notation: Notation = { symbols: EMPTY + RIPE, unique: [], parse };
