import { around, sides, type Tile } from '../../../engine/board/grid.ts';
import { EMPTY } from '../rules/board.ts';

export function takeAcrossCorners(tiles: string[], width: number, start: Tile): Tile[] {
  const size = { width, height: tiles.length / width };
  const colour = tiles[start];
  const group = new Set([start]);
  for (const tile of group) {
    tiles[tile] = EMPTY;
    for (const next of around(size, tile)) if (tiles[next] === colour) group.add(next);
  }
  return [...group];
}

export function takeNeighboursOnly(tiles: string[], width: number, start: Tile): Tile[] {
  const size = { width, height: tiles.length / width };
  const group = [start, ...sides(size, start).filter((next) => tiles[next] === tiles[start])];
  for (const tile of group) tiles[tile] = EMPTY;
  return group;
}
