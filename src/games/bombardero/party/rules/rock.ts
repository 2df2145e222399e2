import {
  DIRECTIONS,
  neighbour,
  NO_TILE,
  type Size,
  type Tile,
} from '../../../../engine/board/grid.ts';
import { PATH, WALL } from '../../rules/board.ts';

export const ROCK = 'X';

/** B5, P6: a bomb's own tile, and each way up to the first wall, which is hit. Rock is not. */
export function tilesHit(size: Size, ground: string, bomb: Tile, reach: number): Tile[] {
  const tiles = [bomb];
  for (const dir of DIRECTIONS) {
    let tile = bomb;
    for (let step = 0; step < reach && ground[tile] === PATH; step++) {
      tile = neighbour(size, tile, dir);
      if (tile === NO_TILE) break;
      if (ground[tile] === PATH || ground[tile] === WALL) tiles.push(tile);
    }
  }
  return tiles;
}
