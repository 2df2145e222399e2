import {
  type Drawing,
  missingSymbol,
  parseDrawing,
  requiredTile,
} from '../../../../engine/board/drawing.ts';
import type { Tile } from '../../../../engine/board/grid.ts';
import type { Notation } from '../../../../engine/contract/ruleset.ts';
import { FRUIT_SYMBOLS, GIRL, notation as solo, WOLF } from '../../rules/board.ts';
import type { Layout } from '../../rules/types.ts';

/** There are no lives, and so no apple. `W` marks a den: the seats decide how many wolves there are. */
const SYMBOLS = solo.symbols.replace(FRUIT_SYMBOLS.apple, '');

function parse(text: string): Drawing {
  const drawing = parseDrawing(text, SYMBOLS);
  requiredTile(drawing, GIRL, 'Caputxeta');
  if (!drawing.symbols.includes(WOLF)) throw missingSymbol(WOLF, 'den for the wolves');
  return drawing;
}

export const notation: Notation = { symbols: SYMBOLS, unique: [GIRL], parse };

/**
 * The wolves take the dens from both ends of the board by turns, so that two start in opposite
 * corners. Where there are too few, they share.
 */
export function denOf({ dens }: Layout, wolf: number): Tile {
  const place = wolf % dens.length;
  return place % 2 === 0 ? dens[place / 2]! : dens.at(-(place + 1) / 2)!;
}
