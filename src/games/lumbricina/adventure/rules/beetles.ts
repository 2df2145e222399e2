import { type Direction, neighbour, OPPOSITE, type Tile } from '../../../../engine/board/grid.ts';
import { PATH } from './board.ts';
import type { Beetle, Terrain } from './types.ts';

const TO_THE_RIGHT: Readonly<Record<Direction, Direction>> = {
  up: 'right',
  right: 'down',
  down: 'left',
  left: 'up',
};

/** LA7: along its path: ahead, else right, else left, else back. LA8: the worm turns it round. */
export function walk(terrain: Terrain, { tile, heading }: Beetle, worm: readonly Tile[]): Beetle {
  const right = TO_THE_RIGHT[heading];
  const way = [heading, right, OPPOSITE[right], OPPOSITE[heading]].find(
    (dir) => terrain.ground[neighbour(terrain, tile, dir)] === PATH,
  );
  if (!way) return { tile, from: tile, heading };
  const next = neighbour(terrain, tile, way);
  return worm.includes(next)
    ? { tile, from: tile, heading: OPPOSITE[way] }
    : { tile: next, from: tile, heading: way };
}
