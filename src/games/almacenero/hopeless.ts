import {
  DIRECTIONS,
  neighbour,
  OPPOSITE,
  sides,
  tilesWhere,
  type Direction,
  type Tile,
} from '../../engine/grid.ts';
import { findDetours, type Detours } from './detours.ts';
import { dangerAt, isDestination, isWall, seals } from './floor.ts';
import type { Floor } from './types.ts';

/** A box on a tile, about to be pushed one way. */
type Push = readonly [Tile, Direction];

/**
 * The boxes, as places in the list, that can no longer reach any destination. It never names a box
 * wrongly. It takes every box that can still move to be out of the way, so it may miss one.
 */
export function findHopeless(floor: Floor, boxes: readonly Tile[], porter: Tile): number[] {
  const fixed = fixedBoxes(floor, boxes);
  const detours = findDetours(floor, porter, (tile) => !isWall(floor, tile) && !fixed.has(tile));
  const useful = usefulPushes(floor, detours);
  const canArrive = (tile: Tile): boolean =>
    DIRECTIONS.some(
      (dir) =>
        useful[dir][tile] && detours.reachesSide(tile, neighbour(floor, tile, OPPOSITE[dir])),
    );
  return boxes.flatMap((tile, box) => (isDestination(floor, tile) || canArrive(tile) ? [] : [box]));
}

/** The boxes that will never move again: sealed, or held by walls and by one another. */
function fixedBoxes(floor: Floor, boxes: readonly Tile[]): Set<Tile> {
  const fixed = new Set(boxes);
  const isFree = (tile: Tile, dir: Direction): boolean => {
    const next = neighbour(floor, tile, dir);
    return !isWall(floor, next) && !fixed.has(next);
  };
  const queue = [...boxes];
  for (const tile of queue) {
    if (!fixed.has(tile) || seals(floor, tile)) continue;
    if (!DIRECTIONS.some((dir) => isFree(tile, dir) && isFree(tile, OPPOSITE[dir]))) continue;
    fixed.delete(tile);
    queue.push(...sides(floor, tile));
  }
  return fixed;
}

/** For each way and tile, whether that push can lead to a destination. Found by pulling back. */
function usefulPushes(floor: Floor, detours: Detours): Record<Direction, Uint8Array> {
  const layer = (): Uint8Array => new Uint8Array(floor.ground.length);
  const useful = { up: layer(), down: layer(), left: layer(), right: layer() };
  const queue: Push[] = [];
  const pullBack = (tile: Tile, suits: (porter: Tile) => boolean): void => {
    for (const dir of DIRECTIONS) {
      const from = neighbour(floor, tile, OPPOSITE[dir]);
      if (!detours.reaches(from) || useful[dir][from] || !suits(from)) continue;
      if (!detours.reaches(neighbour(floor, from, OPPOSITE[dir]))) continue;
      useful[dir][from] = 1;
      queue.push([from, dir]);
    }
  };

  const isFreeDestination = (tile: Tile): boolean =>
    isDestination(floor, tile) && detours.reaches(tile);
  for (const tile of tilesWhere(floor, isFreeDestination)) pullBack(tile, () => true);
  for (const [tile, dir] of queue) {
    if (dangerAt(floor, tile)) continue;
    const behind = neighbour(floor, tile, OPPOSITE[dir]);
    pullBack(tile, (porter) => detours.joins(tile, porter, behind));
  }
  return useful;
}
