import { DIRECTIONS, OPPOSITE, type Direction, type Tile } from '../grid.ts';
import { canGo, countExits, type Maze } from './maze.ts';
import { randomBelow, type Dice } from '../random.ts';
import type { Walker } from './walker.ts';

/** A walker that stands still has no way back: every open way leads on. */
function wayBack(walker: Walker): Direction | undefined {
  return walker.moving ? OPPOSITE[walker.heading] : undefined;
}

function countWays(maze: Maze, tile: Tile, back: Direction | undefined): number {
  return countExits(maze, tile) - Number(back !== undefined && canGo(maze, tile, back));
}

/** Whether there is more than one way on. */
export function isAtJunction(walker: Walker, maze: Maze): boolean {
  return countWays(maze, walker.from, wayBack(walker)) > 1;
}

/** A4: a guide that picks at random at each junction, and turns back only where it must. */
export function roam(walker: Walker, maze: Maze, dice: Dice): Direction | undefined {
  const back = wayBack(walker);
  const count = countWays(maze, walker.from, back);
  let skipped = count > 1 ? randomBelow(dice, count) : 0;
  for (let index = 0; index < DIRECTIONS.length; index++) {
    const dir = DIRECTIONS[index]!;
    if (canGo(maze, walker.from, dir) && dir !== back && skipped-- === 0) return dir;
  }
  return back && canGo(maze, walker.from, back) ? back : undefined;
}
