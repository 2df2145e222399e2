import {
  errorAt,
  optionalTile,
  parseDrawing,
  requiredTile,
  tilesWith,
  type Drawing,
} from '../../../../engine/board/drawing.ts';
import {
  neighbour,
  OPPOSITE,
  pointOf,
  type Direction,
  type Size,
  type Tile,
} from '../../../../engine/board/grid.ts';
import type { Notation } from '../../../../engine/contract/ruleset.ts';
import { FLOOR, OBSTACLE, PILL_SYMBOLS, WALL } from '../../rules/board.ts';
import type { Bonus, BonusPill, Pill, Worm } from './types.ts';

/** A tile that the wall has taken. */
export const CLOSED = '%';
export const STARTS = ['1', '2', '3', '4'] as const;
const BONUS_PILLS: readonly BonusPill[] = ['blue', 'green', 'violet', 'gold', 'white'];
export const PILLS: readonly Pill[] = ['red', ...BONUS_PILLS];
export const START_LENGTH = 3;

const BONUS_SYMBOLS = BONUS_PILLS.map((pill) => PILL_SYMBOLS[pill]).join('');
const SYMBOLS = FLOOR + WALL + OBSTACLE + STARTS.join('') + PILL_SYMBOLS.red + BONUS_SYMBOLS;

export type Start = Pick<Worm, 'body' | 'heading'>;

/** P5: worms set off clockwise round the centre, so that no two meet head on. */
function headingFrom(size: Size, head: Tile): Direction {
  const { x, y } = pointOf(size, head);
  const isLeft = 2 * x < size.width - 1;
  if (2 * y < size.height - 1) return isLeft ? 'right' : 'down';
  return isLeft ? 'up' : 'left';
}

/** The body lies behind the head, as far as there is bare floor for it. */
export function drawnStarts(drawing: Drawing): Start[] {
  return STARTS.map((symbol) => {
    const body = [requiredTile(drawing, symbol, `start ${symbol}`)];
    const heading = headingFrom(drawing, body[0]!);
    while (body.length < START_LENGTH) {
      const behind = neighbour(drawing, body.at(-1)!, OPPOSITE[heading]);
      if (drawing.symbols[behind] !== FLOOR) break;
      body.push(behind);
    }
    return { body, heading };
  });
}

export function drawnReds(drawing: Drawing): Tile[] {
  const reds = tilesWith(drawing, PILL_SYMBOLS.red);
  const extra = reds[STARTS.length];
  if (extra === undefined) return reds;
  throw errorAt(drawing, extra, 'board-repeated-symbol', 'The board has more than four red pills');
}

export function drawnBonus(drawing: Drawing): Bonus | null {
  const tile = optionalTile(drawing, BONUS_SYMBOLS, 'bonus pill');
  const pill = BONUS_PILLS.find((each) => PILL_SYMBOLS[each] === drawing.symbols[tile]);
  return pill ? { tile, pill } : null;
}

export function isUnder(worm: Worm, effect: BonusPill): boolean {
  return worm.effects.some(({ pill }) => pill === effect);
}

function parse(text: string): Drawing {
  const drawing = parseDrawing(text, SYMBOLS);
  drawnStarts(drawing);
  drawnReds(drawing);
  drawnBonus(drawing);
  return drawing;
}

export const notation: Notation = { symbols: SYMBOLS, unique: [...STARTS, BONUS_SYMBOLS], parse };
