import { neighbour, NO_TILE, type Direction, type Tile } from '../../engine/grid.ts';
import { DESTINATION, POTHOLE, WALL } from './board.ts';
import type { Cause, Floor } from './types.ts';

/** In `ground`: a path that the porter could not reach even if there were no boxes. */
export const OUTSIDE = '~';
export const PASSES_TO_BREAK = 3;

/** Past the edge of the board is wall too. */
export function isWall(floor: Floor, tile: Tile): boolean {
  return tile === NO_TILE || floor.ground[tile] === WALL;
}

export function isDestination(floor: Floor, tile: Tile): boolean {
  return floor.ground[tile] === DESTINATION;
}

/** S3: a box on this tile is there for good. */
export function seals(floor: Floor, tile: Tile): boolean {
  return !floor.classic && isDestination(floor, tile);
}

/** A corridor is no corner: the two walls must meet at a right angle. */
function isCorner(floor: Floor, tile: Tile): boolean {
  const wallAt = (dir: Direction): boolean => isWall(floor, neighbour(floor, tile, dir));
  return (wallAt('up') || wallAt('down')) && (wallAt('left') || wallAt('right'));
}

/** S5: why a box pushed onto this tile would lose, if it would. */
export function dangerAt(floor: Floor, tile: Tile): Cause | undefined {
  if (floor.classic || isDestination(floor, tile)) return undefined;
  if (floor.wear[tile] === POTHOLE) return 'pothole';
  return isCorner(floor, tile) ? 'cornered' : undefined;
}

/** S4: how many pushes have ended on this tile. A pothole has had all that it could take. */
export function passesAt(floor: Floor, tile: Tile): number {
  return floor.wear[tile] === POTHOLE ? PASSES_TO_BREAK : Number(floor.wear[tile]);
}
