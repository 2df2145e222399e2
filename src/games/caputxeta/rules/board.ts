import {
  parseDrawing,
  requiredTile,
  tilesWith,
  type Drawing,
} from '../../../engine/board/drawing.ts';
import {
  pointOf,
  tilesWhere,
  UNREACHED,
  type Point,
  type Size,
  type Tile,
} from '../../../engine/board/grid.ts';
import { createMaze, stepsFrom, type Maze } from '../../../engine/board/maze/maze.ts';
import { TILE_UNITS } from '../../../engine/board/maze/walker.ts';
import type { Notation } from '../../../engine/contract/ruleset.ts';
import type { Fruit, FruitKind, Layout, Sprite } from './types.ts';

export const TREES = '#';
export const GIRL = 'C';
export const WOLF = 'W';
const PATH = '.';

export const FRUIT_SYMBOLS: Readonly<Record<FruitKind, string>> = {
  cherry: '1',
  pear: '2',
  grapes: '3',
  melon: '4',
  apple: 'a',
};
const KINDS = Object.keys(FRUIT_SYMBOLS) as FruitKind[];
const SYMBOLS = PATH + TREES + GIRL + WOLF + Object.values(FRUIT_SYMBOLS).join('');

/** More than any of our mazes has tiles, and only 5 MB on the largest custom board. */
const MOST_REMEMBERED = 256;

function parse(text: string): Drawing {
  const drawing = parseDrawing(text, SYMBOLS);
  requiredTile(drawing, GIRL, 'Caputxeta');
  return drawing;
}

export const notation: Notation = { symbols: SYMBOLS, unique: [GIRL], parse };

/** Every sprite is drawn in a box of one tile. */
export function createSprite<State extends string, Position extends Point>(
  position: Position,
  state: State,
): Sprite<State, Position> {
  return { position, height: TILE_UNITS, width: TILE_UNITS, state };
}

export function createFruit(size: Size, kind: FruitKind, tile: Tile): Fruit {
  const { x, y } = pointOf(size, tile);
  const position = { x: x * TILE_UNITS, y: y * TILE_UNITS };
  return { kind, tile, ...createSprite(position, 'ripe') };
}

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
      tilesWith(drawing, FRUIT_SYMBOLS[kind]).map((tile) => createFruit(drawing, kind, tile)),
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
