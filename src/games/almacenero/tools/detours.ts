import {
  DIRECTIONS,
  neighbour,
  NO_TILE,
  type Size,
  type Tile,
} from '../../../engine/board/grid.ts';

/** Where the porter can walk when one box stands in the way, for every place of that box at once. */
export interface Detours {
  /** Whether he can get to this tile when the box is not in the way. */
  reaches(tile: Tile): boolean;
  /** Whether he can get from where he stands to this side of the box. */
  reachesSide(box: Tile, side: Tile): boolean;
  /** Whether he can get round the box, from one of its sides to another. */
  joins(box: Tile, side: Tile, other: Tile): boolean;
}

/**
 * Two sides of a box are joined when their steps onto its tile lie in the same biconnected block
 * of the floor. One depth-first search finds every block, where a flood for each place of the box
 * would take seconds on a large board.
 */
export function findDetours(size: Size, porter: Tile, isOpen: (tile: Tile) => boolean): Detours {
  const { order, blocks } = findBlocks(size, porter, isOpen);
  const reaches = (tile: Tile): boolean => tile !== NO_TILE && order[tile] !== 0;
  const blockOf = (a: Tile, b: Tile): number => blocks[order[a]! > order[b]! ? a : b]!;
  return {
    reaches,
    reachesSide: (box, side) => reaches(box) && reaches(side) && blockOf(box, side) === blocks[box],
    joins: (box, side, other) => reaches(other) && blockOf(box, side) === blockOf(box, other),
  };
}

/** For each tile: when the search found it (from 1), and the block of the step that found it. */
function findBlocks(
  size: Size,
  root: Tile,
  isOpen: (tile: Tile) => boolean,
): { order: Int32Array; blocks: Int32Array } {
  const count = size.width * size.height;
  const order = new Int32Array(count);
  const earliest = new Int32Array(count);
  const parents = new Int32Array(count);
  const tried = new Uint8Array(count);
  const found = [root];
  order[root] = earliest[root] = 1;
  parents[root] = NO_TILE;

  for (let tile = root; tile !== NO_TILE;) {
    const dir = DIRECTIONS[tried[tile]!++];
    if (!dir) {
      const parent = parents[tile]!;
      if (parent !== NO_TILE) earliest[parent] = Math.min(earliest[parent]!, earliest[tile]!);
      tile = parent;
      continue;
    }
    const next = neighbour(size, tile, dir);
    if (next === NO_TILE || !isOpen(next)) continue;
    if (order[next] === 0) {
      order[next] = earliest[next] = found.push(next);
      parents[next] = tile;
      tile = next;
    } else {
      earliest[tile] = Math.min(earliest[tile]!, order[next]!);
    }
  }

  const blocks = new Int32Array(count);
  for (const tile of found.slice(1)) {
    const parent = parents[tile]!;
    blocks[tile] = earliest[tile]! >= order[parent]! ? tile : blocks[parent]!;
  }
  return { order, blocks };
}
