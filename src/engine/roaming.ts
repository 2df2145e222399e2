import { DIRECTIONS, OPPOSITE, type Direction } from './grid.ts';
import { canGo, type Maze } from './maze.ts';
import { randomBelow, type Dice } from './random.ts';
import type { Walker } from './walker.ts';

/** A walker that stands still has no way back: every open way leads on. */
function leadsOn(walker: Walker, maze: Maze, dir: Direction): boolean {
  return canGo(maze, walker.from, dir) && !(walker.moving && dir === OPPOSITE[walker.heading]);
}

/** More than one makes a junction. */
export function countWaysOn(walker: Walker, maze: Maze): number {
  let count = 0;
  for (const dir of DIRECTIONS) if (leadsOn(walker, maze, dir)) count++;
  return count;
}

/** A4: a guide that picks at random at each junction, and turns back only where it must. */
export function roam(walker: Walker, maze: Maze, dice: Dice): Direction | undefined {
  const count = countWaysOn(walker, maze);
  let skipped = count > 1 ? randomBelow(dice, count) : 0;
  for (const dir of DIRECTIONS) {
    if (leadsOn(walker, maze, dir) && skipped-- === 0) return dir;
  }
  const back = OPPOSITE[walker.heading];
  return canGo(maze, walker.from, back) ? back : undefined;
}
