import {
  DIRECTIONS,
  neighbour,
  OPPOSITE,
  sides,
  tilesWhere,
  type Direction,
  type Tile,
} from '../../../engine/board/grid.ts';
import { isDestination, isWall } from '../rules/board.ts';
import { findDetours, type Detours } from './detours.ts';
import type { Puzzle } from './puzzle.ts';

/** A box on a tile, about to be pushed one way. */
type Push = readonly [Tile, Direction];

/**
 * The boxes, as places in the list, that can no longer reach any destination. It never names a box
 * wrongly. It takes every box that can still move to be out of the way, so it may miss one.
 */
export function findHopeless(puzzle: Puzzle): number[] {
  const { boxes, porter } = puzzle;
  const fixed = fixedBoxes(puzzle);
  const detours = findDetours(puzzle, porter, (tile) => !isWall(puzzle, tile) && !fixed.has(tile));
  const useful = usefulPushes(puzzle, detours);
  const canArrive = (tile: Tile): boolean =>
    DIRECTIONS.some(
      (dir) =>
        useful[dir][tile] && detours.reachesSide(tile, neighbour(puzzle, tile, OPPOSITE[dir])),
    );
  return boxes.flatMap((tile, box) =>
    isDestination(puzzle, tile) || canArrive(tile) ? [] : [box],
  );
}

/** The boxes that will never move again: sealed, or held by walls and by one another. */
function fixedBoxes(puzzle: Puzzle): Set<Tile> {
  const { boxes, laws } = puzzle;
  const fixed = new Set(boxes);
  const isFree = (tile: Tile, dir: Direction): boolean => {
    const next = neighbour(puzzle, tile, dir);
    return !isWall(puzzle, next) && !fixed.has(next);
  };
  const queue = [...boxes];
  for (const tile of queue) {
    if (!fixed.has(tile) || laws.seals(puzzle, tile)) continue;
    if (!DIRECTIONS.some((dir) => isFree(tile, dir) && isFree(tile, OPPOSITE[dir]))) continue;
    fixed.delete(tile);
    queue.push(...sides(puzzle, tile));
  }
  return fixed;
}

/** For each way and tile, whether that push can lead to a destination. Found by pulling back. */
function usefulPushes(puzzle: Puzzle, detours: Detours): Record<Direction, Uint8Array> {
  const layer = (): Uint8Array => new Uint8Array(puzzle.ground.length);
  const useful = { up: layer(), down: layer(), left: layer(), right: layer() };
  const queue: Push[] = [];
  const pullBack = (tile: Tile, suits: (porter: Tile) => boolean): void => {
    for (const dir of DIRECTIONS) {
      const from = neighbour(puzzle, tile, OPPOSITE[dir]);
      if (!detours.reaches(from) || useful[dir][from] || !suits(from)) continue;
      if (!detours.reaches(neighbour(puzzle, from, OPPOSITE[dir]))) continue;
      useful[dir][from] = 1;
      queue.push([from, dir]);
    }
  };

  const isFreeDestination = (tile: Tile): boolean =>
    isDestination(puzzle, tile) && detours.reaches(tile);
  for (const tile of tilesWhere(puzzle, isFreeDestination)) pullBack(tile, () => true);
  for (const [tile, dir] of queue) {
    if (puzzle.laws.dangerAt(puzzle, tile)) continue;
    const behind = neighbour(puzzle, tile, OPPOSITE[dir]);
    pullBack(tile, (porter) => detours.joins(tile, porter, behind));
  }
  return useful;
}
