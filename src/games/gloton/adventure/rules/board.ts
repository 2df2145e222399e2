import {
  type Drawing,
  parseDrawing,
  requiredTile,
  tilesWith,
} from '../../../../engine/board/drawing.ts';
import { type Direction, NO_TILE, OPPOSITE, type Tile } from '../../../../engine/board/grid.ts';
import type { Maze } from '../../../../engine/board/maze/maze.ts';
import type { Notation } from '../../../../engine/contract/ruleset.ts';
import {
  BARE,
  EATER,
  FOOD,
  GHOST,
  layOut as layOutPantry,
  notation as soloNotation,
} from '../../rules/board.ts';
import type { GhostKind, RoomLayout, Ways } from './types.ts';

export const RUNAWAY = 'R';
export const FOOD_IN_SYRUP = ':';
export const GHOSTS: Readonly<Record<GhostKind, string>> = {
  wanderer: GHOST,
  chaser: 'C',
  ambusher: 'A',
};
export const DOORS: Readonly<Record<string, Direction>> = {
  '^': 'up',
  v: 'down',
  '<': 'left',
  '>': 'right',
};
export const SYRUP = '~';
/** A key opens the locks of its own letter. */
export const KEYS = 'xyz';
export const LOCKS = 'XYZ';

export const lockOf = (key: string): string => key.toUpperCase();

/** What lies on a path besides food. */
const FITTINGS = Object.keys(DOORS).join('') + SYRUP + KEYS + LOCKS;
const HUNTERS = GHOSTS.chaser + GHOSTS.ambusher;
const SYMBOLS = soloNotation.symbols + HUNTERS + RUNAWAY + FOOD_IN_SYRUP + FITTINGS;

function parse(text: string): Drawing {
  const drawing = parseDrawing(text, SYMBOLS);
  requiredTile(drawing, EATER, 'eater');
  return drawing;
}

export const notation: Notation = { symbols: SYMBOLS, unique: [EATER], parse };

/** The same board in the original's symbols: plain ghosts, and bare paths for what it lacks. */
export function asPantry(drawing: Drawing): Drawing {
  const plain = (symbol: string): string => {
    if (HUNTERS.includes(symbol)) return GHOST;
    if (symbol === FOOD_IN_SYRUP) return FOOD;
    return soloNotation.symbols.includes(symbol) ? symbol : BARE;
  };
  return { ...drawing, symbols: Array.from(drawing.symbols, plain).join('') };
}

function fittingOf(symbol: string): string {
  if (symbol === FOOD_IN_SYRUP) return SYRUP;
  return FITTINGS.includes(symbol) ? symbol : BARE;
}

/** The ghosts that a lair supplies are drawn nowhere, and wander. */
function kindOf(symbol: string | undefined): GhostKind {
  if (symbol === GHOSTS.chaser) return 'chaser';
  return symbol === GHOSTS.ambusher ? 'ambusher' : 'wanderer';
}

export function layOut(drawing: Drawing): RoomLayout {
  const pantry = layOutPantry(asPantry(drawing));
  const fittings = Array.from(drawing.symbols, fittingOf).join('');
  const runawayStarts = tilesWith(drawing, RUNAWAY);
  return {
    ...pantry,
    ...waysOf(pantry.maze, fittings),
    food: pantry.food + runawayStarts.length,
    paths: pantry.maze,
    fittings,
    kinds: pantry.spawns.map(({ start }) => kindOf(drawing.symbols[start])),
    runawayStarts,
  };
}

/** GA5, GA7: the paths, less the ways that doors and locks forbid. */
export function waysOf(paths: Maze, fittings: string): Ways {
  const lets = (tile: Tile, dir: Direction): boolean =>
    !LOCKS.includes(fittings[tile]!) && (DOORS[fittings[tile]!] ?? dir) === dir;
  const mazeOf = (isReversed: boolean): Maze => {
    const to = (dir: Direction): Int16Array => {
      const going = isReversed ? OPPOSITE[dir] : dir;
      return paths.exits[dir].map((next, tile) =>
        next !== NO_TILE && lets(tile, going) && lets(next, going) ? next : NO_TILE,
      );
    };
    const exits = { up: to('up'), down: to('down'), left: to('left'), right: to('right') };
    return { ...paths, exits };
  };
  return { maze: mazeOf(false), reversed: mazeOf(true) };
}

/** GA7: the layout once the key on this tile has been taken. */
export function unlocked(layout: RoomLayout, tile: Tile): RoomLayout {
  const lock = lockOf(layout.fittings[tile]!);
  const fittings = Array.from(layout.fittings, (symbol, at) =>
    at === tile || symbol === lock ? BARE : symbol,
  ).join('');
  return { ...layout, fittings, ...waysOf(layout.paths, fittings) };
}
