import type { Notation } from '../../engine/ruleset.ts';
import { parseDrawing, requiredTile, tilesWith, type Drawing } from '../../engine/drawing.ts';
import { tilesWhere, UNREACHED, type Tile } from '../../engine/grid.ts';
import { createMaze, stepsFrom, type Maze } from '../../engine/maze/maze.ts';
import { createFruit, FRUITS } from './fruit.ts';
import type { FruitKind, Layout } from './types.ts';

export const TREES = '#';
export const GIRL = 'C';
export const WOLF = 'W';
const PATH = '.';

const KINDS = Object.keys(FRUITS) as FruitKind[];
const SYMBOLS = PATH + TREES + GIRL + WOLF + KINDS.map((kind) => FRUITS[kind].symbol).join('');

/** More than any of our mazes has tiles, and only 5 MB on the largest custom board. */
const MOST_REMEMBERED = 256;

function parse(text: string): Drawing {
  const drawing = parseDrawing(text, SYMBOLS);
  requiredTile(drawing, GIRL, 'Caputxeta');
  return drawing;
}

export const notation: Notation = { symbols: SYMBOLS, unique: [GIRL], parse };

export function layOut(drawing: Drawing): Layout {
  const maze = createMaze(drawing, (tile) => drawing.symbols[tile] !== TREES);
  const start = requiredTile(drawing, GIRL, 'Caputxeta');
  return {
    width: drawing.width,
    height: drawing.height,
    ground: drawing.symbols.replace(/[^#]/g, PATH),
    maze,
    start,
    dens: tilesWith(drawing, WOLF),
    fruits: KINDS.flatMap((kind) =>
      tilesWith(drawing, FRUITS[kind].symbol).map((tile) => createFruit(drawing, kind, tile)),
    ),
    paths: tilesWhere(drawing, (tile) => stepsTo(maze, start)[tile] !== UNREACHED),
  };
}

/** The wolves ask the way at every other junction, and a search each time would be most of a game. */
const knownSteps = new WeakMap<Maze, Map<Tile, Int16Array>>();

/** Steps from every tile to this one. */
export function stepsTo(maze: Maze, tile: Tile): Int16Array {
  const known = knownSteps.get(maze) ?? new Map<Tile, Int16Array>();
  const remembered = known.get(tile);
  if (remembered) return remembered;
  if (known.size === MOST_REMEMBERED) known.clear();
  const steps = stepsFrom(maze, [tile]);
  knownSteps.set(maze, known.set(tile, steps));
  return steps;
}
