import {
  type Drawing,
  missingSymbol,
  parseDrawing,
  tilesWith,
} from '../../../engine/board/drawing.ts';
import { type Point, pointOf, tileAt } from '../../../engine/board/grid.ts';
import type { Notation } from '../../../engine/contract/ruleset.ts';
import type { Bubbles, BurbujasDetail, Colour, Group, Laws } from './types.ts';

export const EMPTY = '.';
export const COLOURS: readonly Colour[] = ['r', 'b', 'g', 'y', 'v'];

const RIPE = COLOURS.join('');
/** Capitals are bubbles that cannot be chosen yet, so an observed board can be played again. */
const BUBBLES = RIPE + RIPE.toUpperCase();

function parse(text: string): Drawing {
  const drawing = parseDrawing(text, EMPTY + BUBBLES);
  if (tilesWith(drawing, BUBBLES).length === 0) throw missingSymbol(RIPE[0]!, 'bubble');
  return drawing;
}

export const notation: Notation = { symbols: EMPTY + RIPE, unique: [], parse };

export function hasGroup(laws: Laws, bubbles: Bubbles): boolean {
  for (let tile = 0; tile < bubbles.tiles.length; tile++) {
    if (laws.isInGroup(bubbles, tile)) return true;
  }
  return false;
}

/**
 * The group under a tile and its points; nothing for a lone bubble or an empty tile. Whether it can
 * be chosen right now is up to `fresh` and `settling`.
 */
export function groupAt(laws: Laws, detail: BurbujasDetail, { x, y }: Point): Group | undefined {
  const tile = tileAt(detail, x, y);
  if (!laws.isInGroup(detail, tile)) return undefined;
  const group = laws.takeGroup(detail.tiles.split(''), detail.width, tile);
  return {
    colour: detail.tiles[tile] as Colour,
    tiles: group.map((each) => pointOf(detail, each)),
    points: laws.pointsFor(group.length, detail.worth),
  };
}
