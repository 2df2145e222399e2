import {
  distancesFrom,
  isOnBorder,
  sides,
  tilesWhere,
  UNREACHED,
  type Tile,
} from '../../../engine/board/grid.ts';
import { repaint, withTiles } from '../../../engine/board/maze/maze.ts';
import { tileOf } from '../../../engine/board/maze/walker.ts';
import { pick } from '../../../engine/board/random.ts';
import { PASSAGE, PATH } from './board.ts';
import type { Site } from './types.ts';

/** B9. */
export function openPassage(quarry: Site): void {
  const tile = pick(quarry, placesForPassage(quarry));
  quarry.passage = tile;
  quarry.ground = repaint(quarry.ground, tile, PASSAGE);
  const holdsBomb = quarry.bombs.some((bomb) => bomb.tile === tile);
  if (!holdsBomb) quarry.maze = withTiles(quarry.maze, [tile], 'open');
}

/** The border if he can walk to it, else any tile that began as wall. Bombs do not last. */
function placesForPassage({ layout, ground, bomber }: Site): Tile[] {
  const here = tileOf(bomber.position);
  const steps = distancesFrom(layout, [here], (tile) => ground[tile] === PATH);
  const isReached = (tile: Tile): boolean => steps[tile] !== UNREACHED;
  const near = tilesWhere(layout, (tile) => tile !== here && sides(layout, tile).some(isReached));
  const walls = near.filter((tile) => layout.ground[tile] !== PATH);
  const border = walls.filter((tile) => isOnBorder(layout, tile));
  // A custom board may have no wall at all, and must still have a way out.
  return [border, walls, near].find((tiles) => tiles.length > 0) ?? [here];
}
