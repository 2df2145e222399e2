import {
  type Drawing,
  errorAt,
  missingSymbol,
  parseDrawing,
  requiredTile,
  tilesWith,
} from '../../../../engine/board/drawing.ts';
import { type Direction, neighbour, type Size, type Tile } from '../../../../engine/board/grid.ts';
import type { Notation } from '../../../../engine/contract/ruleset.ts';
import { FLOOR, OBSTACLE, WALL } from '../../rules/board.ts';
import type { Bonus, Cause, Terrain } from './types.ts';

export const HEAD = 'H';
export const BURROW = 'O';
export const WATER = '~';
export const RED = 'r';
export const NUMBERS = '123456789';
export const BLACK = 'k';
export const MOUTHS = 'ABCD';
export const PATH = ':';
export const KEY = 'K';
export const SHUT_GATE = '=';
export const OPEN_GATE = '-';
export const BEETLES: Readonly<Record<string, Direction>> = {
  '^': 'up',
  v: 'down',
  '<': 'left',
  '>': 'right',
};
export const BONUSES: Readonly<Record<string, Bonus>> = {
  b: 'blue',
  y: 'gold',
  g: 'green',
  w: 'white',
};

/** LA2: the ground that kills. */
export const HAZARDS: Readonly<Record<string, Cause>> = {
  [WALL]: 'wall',
  [OBSTACLE]: 'obstacle',
  [WATER]: 'water',
  [BLACK]: 'black-pill',
  [SHUT_GATE]: 'gate',
};

/** The pills that make the worm grow. */
export const CROP = RED + NUMBERS;
export const START_LENGTH = 3;

const SYMBOLS = [
  FLOOR + WALL + OBSTACLE + WATER + HEAD + BURROW + CROP + MOUTHS + PATH,
  ...Object.keys(BEETLES),
  KEY + SHUT_GATE + OPEN_GATE,
  ...Object.keys(BONUSES),
  BLACK,
].join('');

/** LA1: it heads up, with the rest of it below. */
export function bodyBelow({ width }: Size, head: Tile): Tile[] {
  return Array.from({ length: START_LENGTH }, (_, behind) => head + behind * width);
}

/** LA4: the lowest number that is left, if any. */
export function ripeNumber(ground: string): string | undefined {
  return NUMBERS.split('').find((symbol) => ground.includes(symbol));
}

/** LA6: the other mouth of a tunnel. Any other tile is its own twin. */
export function twinOf(ground: string, tile: Tile): Tile {
  const symbol = ground[tile];
  if (!symbol || !MOUTHS.includes(symbol)) return tile;
  const first = ground.indexOf(symbol);
  return first === tile ? ground.lastIndexOf(symbol) : first;
}

/** Where a step that way leads, through a tunnel too. */
export function stepFrom(terrain: Terrain, tile: Tile, dir: Direction): Tile {
  return twinOf(terrain.ground, neighbour(terrain, tile, dir));
}

/** LA9 */
export function withGatesSwapped(ground: string): string {
  return ground.replace(/[=-]/g, (gate) => (gate === SHUT_GATE ? OPEN_GATE : SHUT_GATE));
}

function parse(text: string): Drawing {
  const drawing = parseDrawing(text, SYMBOLS);
  const head = requiredTile(drawing, HEAD, 'worm');
  requiredTile(drawing, BURROW, 'burrow');
  if (tilesWith(drawing, CROP).length === 0) throw missingSymbol(RED, 'red or numbered pill');
  const [, ...tail] = bodyBelow(drawing, head);
  if (tail.some((tile) => drawing.symbols[tile] !== FLOOR)) {
    const message = 'The worm needs two tiles of floor below its head';
    throw errorAt(drawing, head, 'board-misplaced-symbol', message);
  }
  for (const mouth of MOUTHS) {
    const third = tilesWith(drawing, mouth)[2];
    if (third !== undefined) {
      throw errorAt(drawing, third, 'board-repeated-symbol', 'A tunnel has only two mouths');
    }
  }
  return drawing;
}

export const notation: Notation = { symbols: SYMBOLS, unique: [HEAD, BURROW], parse };
