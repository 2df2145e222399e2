import {
  type Drawing,
  errorAt,
  missingSymbol,
  parseDrawing,
  requiredTile,
  tilesWith,
} from '../../../engine/board/drawing.ts';
import {
  distancesFrom,
  drawRows,
  NO_TILE,
  type Tile,
  UNREACHED,
} from '../../../engine/board/grid.ts';
import type { Notation } from '../../../engine/contract/ruleset.ts';
import type { Floor, Layout } from './types.ts';

export const WALL = '#';
export const PATH = ' ';
export const DESTINATION = '.';
export const POTHOLE = 'x';

/** Each pair is the thing on a path and the thing on a destination. */
export const BOXES = '$*';
export const PORTERS = '@+';
export const DESTINATIONS = '.*+';

const SYMBOLS = PATH + WALL + DESTINATION + BOXES + PORTERS + POTHOLE;
const VISIBLE_PATH = '-';

function drawnPorter(drawing: Drawing): Tile {
  return requiredTile(drawing, PORTERS, 'porter');
}

/** S1: boxes and destinations are equal in number. The error points at the first one too many. */
function checkBalance(drawing: Drawing): void {
  const boxes = tilesWith(drawing, BOXES).length;
  const destinations = tilesWith(drawing, DESTINATIONS).length;
  if (boxes === 0) throw missingSymbol('$', 'box');
  if (boxes === destinations) return;
  const unmatched = tilesWith(drawing, boxes > destinations ? '$' : '.+');
  const spare = unmatched.at(-Math.abs(boxes - destinations))!;
  const message = `Boxes (${boxes}) and destinations (${destinations}) must be equal in number`;
  throw errorAt(drawing, spare, 'board-unbalanced', message);
}

/**
 * Writes every path as a space. Text loses the blank rows and columns around it, so where a whole
 * side of the board is path, a corner stays visible and the board keeps its size.
 */
function withPlainPaths(drawing: Drawing): Drawing {
  const symbols = drawing.symbols.replaceAll(/[-_]/g, PATH).split('');
  const rows = drawRows(drawing, (tile) => symbols[tile]!);
  const isBare = (end: number): boolean =>
    rows.at(end)!.trim() === '' || rows.every((row) => row.at(end) === PATH);
  if (isBare(0)) symbols[0] = VISIBLE_PATH;
  if (isBare(-1)) symbols[symbols.length - 1] = VISIBLE_PATH;
  return { ...drawing, symbols: symbols.join('') };
}

function parse(text: string): Drawing {
  const drawing = withPlainPaths(parseDrawing(text, `${SYMBOLS}-_`, PATH));
  drawnPorter(drawing);
  checkBalance(drawing);
  return drawing;
}

export const notation: Notation = { symbols: SYMBOLS, unique: [PORTERS], parse };

/** In `ground`: a path that the porter could not reach even if there were no boxes. */
export const OUTSIDE = '~';

/** Past the edge of the board is wall too. */
export function isWall(floor: Floor, tile: Tile): boolean {
  return tile === NO_TILE || floor.ground[tile] === WALL;
}

export function isDestination(floor: Floor, tile: Tile): boolean {
  return floor.ground[tile] === DESTINATION;
}

export const NO_BOX = -1;

export function layOut(drawing: Drawing, classic: boolean): Layout {
  const { width, height, symbols } = drawing;
  const boxes = tilesWith(drawing, BOXES);
  const boxAt = new Int16Array(symbols.length).fill(NO_BOX);
  boxes.forEach((tile, box) => (boxAt[tile] = box));
  return {
    width,
    height,
    classic,
    ground: groundOf(drawing),
    wear: Array.from(symbols, (symbol) => (symbol === POTHOLE ? POTHOLE : '0')).join(''),
    boxes,
    boxAt,
    waiting: boxes.filter((tile) => !DESTINATIONS.includes(symbols[tile]!)).length,
    porter: drawnPorter(drawing),
    heading: 'down',
    steps: 0,
    pushes: 0,
  };
}

function groundOf(drawing: Drawing): string {
  const { symbols } = drawing;
  const distances = distancesFrom(drawing, [drawnPorter(drawing)], (at) => symbols[at] !== WALL);
  const ground = Array.from(symbols, (symbol, tile) => {
    if (symbol === WALL) return WALL;
    if (DESTINATIONS.includes(symbol)) return DESTINATION;
    return distances[tile] === UNREACHED ? OUTSIDE : PATH;
  });
  return ground.join('');
}

export function cloneLayout<L extends Layout>(layout: L): L {
  return { ...layout, boxes: [...layout.boxes], boxAt: layout.boxAt.slice() };
}
