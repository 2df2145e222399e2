import { NO_TILE, pointOf, type Direction, type Tile } from '../../../engine/board/grid.ts';
import { canGo, exitOf, withTiles, type Maze } from '../../../engine/board/maze/maze.ts';
import { isOnCentre, setOff, walk, type Walker } from '../../../engine/board/maze/walker.ts';
import type { Laws } from './laws.ts';
import type { Bomber, Now, Site } from './types.ts';

/** B2: from a centre he sets off at once, so that the shortest tap is one whole step. */
export function startWalking({ bomber, maze }: Site, dir: Direction): void {
  bomber.facing = dir;
  bomber.walking = true;
  if (!isOnCentre(bomber.position)) return;
  if (canGo(maze, bomber.position.from, dir)) setOff(maze, bomber.position, dir);
  else stopWalking(bomber, dir);
}

/** B2: between tiles, he finishes the one that he is entering. */
export function stopWalking(bomber: Bomber, facing: Direction): void {
  bomber.facing = facing;
  bomber.walking = false;
  if (!isOnCentre(bomber.position)) return;
  bomber.position.heading = facing;
  bomber.position.moving = false;
}

/** `distance` must end his tick on every centre, so that a bomb can be planted there. */
export function moveBomber(quarry: Site, moment: Now, distance: number): void {
  const { bomber, maze } = quarry;
  if (!bomber.position.moving) return;
  walk(bomber.position, maze, distance, wayAhead, bomber.facing);
  if (!isOnCentre(bomber.position)) return;
  plantWaitingBomb(quarry, moment);
  const goesOn = bomber.walking && canGo(quarry.maze, bomber.position.from, bomber.facing);
  if (!goesOn) stopWalking(bomber, bomber.facing);
}

function wayAhead(walker: Walker, maze: Maze, facing: Direction): Direction | undefined {
  return canGo(maze, walker.from, facing) ? facing : undefined;
}

/** B4: the tile that way, if a bomb can be planted on it; else `NO_TILE`. */
function tileForBomb(quarry: Site, laws: Laws, dir: Direction): Tile {
  const tile = exitOf(quarry.maze, quarry.bomber.position.from, dir);
  return laws.canPlantOn(quarry, tile) ? tile : NO_TILE;
}

export function canPressBomb(quarry: Site, laws: Laws): boolean {
  const { bomber } = quarry;
  if (isOnCentre(bomber.position)) return tileForBomb(quarry, laws, bomber.facing) !== NO_TILE;
  return quarry.stock > 0 && bomber.waitingBomb === undefined;
}

/** B4: a bomb that waits keeps the way that he faced, so he may already turn to run. */
export function pressBomb(quarry: Site, moment: Now): void {
  const { bomber } = quarry;
  bomber.waitingBomb = bomber.facing;
  if (isOnCentre(bomber.position)) plantWaitingBomb(quarry, moment);
}

function plantWaitingBomb(quarry: Site, moment: Now): void {
  const dir = quarry.bomber.waitingBomb;
  if (dir === undefined) return;
  quarry.bomber.waitingBomb = undefined;
  const tile = tileForBomb(quarry, moment.laws, dir);
  if (tile === NO_TILE) return moment.emit({ type: 'bomb-refused' });
  quarry.stock--;
  quarry.bombs = [...quarry.bombs, { tile, burstsAt: moment.tick + moment.laws.fuseTicks }];
  quarry.maze = withTiles(quarry.maze, [tile], 'closed');
  moment.emit({ type: 'planted', at: pointOf(quarry.layout, tile) });
}
