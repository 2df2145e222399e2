import {
  type Drawing,
  parseDrawing,
  requiredTile,
  tilesWith,
} from '../../../engine/board/drawing.ts';
import {
  distancesFrom,
  sides,
  type Size,
  type Tile,
  UNREACHED,
} from '../../../engine/board/grid.ts';
import { createMaze, type Maze, stepsFrom } from '../../../engine/board/maze/maze.ts';
import type { Notation } from '../../../engine/contract/ruleset.ts';
import type { Layout, Spawn } from './types.ts';

export const FOOD = '.';
export const SPECIAL = 'o';
export const BARE = '_';
export const TUNNEL = 'T';
export const EATER = 'P';
export const GHOST = 'G';
const WALL = '#';
const LAIR = 'L';
const OPENING = '=';

const PATHS = FOOD + SPECIAL + BARE + TUNNEL + EATER;
const SYMBOLS = FOOD + WALL + SPECIAL + BARE + TUNNEL + LAIR + OPENING + EATER + GHOST;
const GHOSTS_IN_A_LAIR = 4;

function parse(text: string): Drawing {
  const drawing = parseDrawing(text, SYMBOLS);
  requiredTile(drawing, EATER, 'eater');
  return drawing;
}

export const notation: Notation = { symbols: SYMBOLS, unique: [EATER], parse };

export function mazesOf(size: Size, ground: string): Pick<Layout, 'maze' | 'wholeMaze'> {
  return {
    maze: mazeOf(size, ground, PATHS),
    wholeMaze: mazeOf(size, ground, PATHS + LAIR + OPENING),
  };
}

function mazeOf(size: Size, ground: string, open: string): Maze {
  const isOpen = (tile: Tile): boolean => open.includes(ground[tile]!);
  return createMaze(size, isOpen, (tile) => ground[tile] === TUNNEL);
}

export function layOut(drawing: Drawing): Layout {
  const ground = groundOf(drawing);
  const { maze, wholeMaze } = mazesOf(drawing, ground);
  const bareDrawing = { ...drawing, symbols: ground };
  const depth = stepsFrom(wholeMaze, tilesWith(bareDrawing, PATHS));
  return {
    width: drawing.width,
    height: drawing.height,
    ground,
    food: tilesWith(drawing, FOOD + SPECIAL).length,
    start: requiredTile(drawing, EATER, 'eater'),
    spawns: spawnsOf(tilesWith(drawing, GHOST), tilesWith(bareDrawing, LAIR), depth),
    maze,
    wholeMaze,
    depth,
  };
}

/** Drawn ghosts stand in the lair if they touch it or its opening, and no path. */
function groundOf(drawing: Drawing): string {
  const isGhost = (tile: Tile): boolean => drawing.symbols[tile] === GHOST;
  const joinedTo = (symbols: string): Int32Array => {
    const touches = (tile: Tile): boolean =>
      sides(drawing, tile).some((side) => symbols.includes(drawing.symbols[side]!));
    return distancesFrom(drawing, tilesWith(drawing, GHOST).filter(touches), isGhost);
  };
  const toLair = joinedTo(LAIR + OPENING);
  const toPath = joinedTo(PATHS);
  const under = (symbol: string, tile: Tile): string => {
    if (symbol !== GHOST) return symbol === EATER ? BARE : symbol;
    return toLair[tile] !== UNREACHED && toPath[tile] === UNREACHED ? LAIR : BARE;
  };
  return drawing.symbols.split('').map(under).join('');
}

/** Unless the board draws its own, four ghosts take the back of the lair, sharing if they must. */
function spawnsOf(drawn: Tile[], lair: Tile[], depth: Int16Array): Spawn[] {
  const back = lair.toSorted((one, other) => depth[other]! - depth[one]!);
  const berth = (index: number): Tile | undefined => back[index % back.length];
  if (drawn.length > 0 || lair.length === 0) {
    const homeOf = (start: Tile, index: number): Tile =>
      lair.includes(start) ? start : (berth(index) ?? start);
    return drawn.map((start, index) => ({ start, home: homeOf(start, index) }));
  }
  const starts = Array.from({ length: GHOSTS_IN_A_LAIR }, (_, index) => berth(index)!);
  return starts.reverse().map((start) => ({ start, home: start }));
}
