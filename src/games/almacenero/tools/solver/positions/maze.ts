import {
  DIRECTIONS,
  distancesFrom,
  neighbour,
  NO_TILE,
  tilesWhere,
  UNREACHED,
  type Tile,
} from '../../../../../engine/board/grid.ts';
import { isDestination, isWall } from '../../../rules/board.ts';
import type { Floor } from '../../../rules/types.ts';
import type { Puzzle } from '../../puzzle.ts';

/** The tiles that the porter can ever reach, numbered from 1. Everything else is `WALL`. */
export type Cell = number;
export const WALL: Cell = 0;

/**
 * A box on a cell with the porter on one side of it, as `cell * 4 + side`. Sides are numbered as
 * `DIRECTIONS`, so `side ^ 1` is the opposite one. A box side also names the push made from it.
 */
export type BoxSide = number;

/** What never changes in a puzzle, and how it starts. */
export interface Maze {
  /** The number of cells, `WALL` included. */
  readonly size: number;
  /** By box side: the cell on that side. */
  readonly next: Int32Array;
  /** At `cell * 8`: the cells around, clockwise from the one above. */
  readonly ring: Int32Array;
  /** S3: a box stays on the first destination that it reaches. */
  readonly seals: boolean;
  /** S4: by cell, the passes that it has had. Absent where nothing wears. */
  readonly passes: Uint8Array | undefined;
  readonly passesToBreak: number;
  /** Cells that no box may be pushed onto. */
  readonly potholes: ReadonlySet<Cell>;
  readonly goals: readonly Cell[];
  readonly boxes: readonly Cell[];
  readonly porter: Cell;
}

/** Nothing, if a box or a destination that the porter can never reach makes the puzzle hopeless. */
export function mazeOf(puzzle: Puzzle): Maze | undefined {
  const { laws } = puzzle;
  const steps = distancesFrom(puzzle, [puzzle.porter], (tile) => !isWall(puzzle, tile));
  const tiles = [NO_TILE, ...tilesWhere(puzzle, (tile) => steps[tile] !== UNREACHED)];
  const cells = new Map(tiles.map((tile, cell) => [tile, cell]));
  const cellAt = (tile: Tile): Cell => cells.get(tile) ?? WALL;
  const cellsAt = (all: readonly Tile[]): Cell[] => all.map(cellAt).filter((at) => at !== WALL);

  const goals = cellsAt(tilesWhere(puzzle, (tile) => isDestination(puzzle, tile)));
  const boxes = cellsAt(puzzle.boxes);
  const isStranded = (box: Tile): boolean => !cells.has(box) && !isDestination(puzzle, box);
  if (goals.length !== boxes.length || puzzle.boxes.some(isStranded)) return undefined;

  const passes = Uint8Array.from(tiles, (tile) =>
    tile === NO_TILE ? 0 : laws.passesAt(puzzle, tile),
  );
  const broken = tilesWhere(puzzle, (tile) => laws.passesAt(puzzle, tile) === laws.passesToBreak);
  return {
    size: tiles.length,
    ...neighbours(puzzle, tiles, cellAt),
    seals: !puzzle.classic,
    passes: puzzle.classic ? undefined : passes,
    passesToBreak: laws.passesToBreak,
    potholes: new Set(puzzle.classic ? [] : cellsAt(broken)),
    goals,
    boxes,
    porter: cellAt(puzzle.porter),
  };
}

const CLOCKWISE = ['up', 'right', 'down', 'left'] as const;

function neighbours(
  floor: Floor,
  tiles: readonly Tile[],
  cellAt: (tile: Tile) => Cell,
): Pick<Maze, 'next' | 'ring'> {
  const next = new Int32Array(tiles.length * 4);
  const ring = new Int32Array(tiles.length * 8);
  for (let cell = 1; cell < tiles.length; cell++) {
    for (let side = 0; side < 4; side++) {
      next[cell * 4 + side] = cellAt(neighbour(floor, tiles[cell]!, DIRECTIONS[side]!));
      const beside = neighbour(floor, tiles[cell]!, CLOCKWISE[side]!);
      if (beside === NO_TILE) continue;
      ring[cell * 8 + side * 2] = cellAt(beside);
      ring[cell * 8 + side * 2 + 1] = cellAt(neighbour(floor, beside, CLOCKWISE[(side + 1) & 3]!));
    }
  }
  return { next, ring };
}

/** By cell: 1 for `WALL` and for each of these cells. */
export function blockedBy(maze: Maze, cells: Iterable<Cell>): Uint8Array {
  const blocked = new Uint8Array(maze.size);
  blocked[WALL] = 1;
  for (const cell of cells) blocked[cell] = 1;
  return blocked;
}
