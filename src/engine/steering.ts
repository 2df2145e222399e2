import type { Steer } from './actions.ts';
import { DIRECTIONS, OPPOSITE, type Direction } from './grid.ts';
import { canGo, type Maze } from './maze.ts';
import { isOnCentre, turnBack, walk, type Walker } from './walker.ts';

/** A player who, once moving, goes on until a wall. */
export interface Runner extends Walker {
  /** A turn that waits until it is possible. */
  turn: Direction | undefined;
}

/** A runner takes every direction at any time. */
export function steeringMoves(): Steer[] {
  return DIRECTIONS.map((dir) => ({ type: 'move', dir }));
}

/** Turning back is immediate; any other turn waits for a centre where it is open. */
export function steer(runner: Runner, maze: Maze, dir: Direction): void {
  runner.turn = undefined;
  if (isOnCentre(runner) && canGo(maze, runner.from, dir)) {
    runner.heading = dir;
    runner.moving = true;
  } else if (!isOnCentre(runner) && dir === OPPOSITE[runner.heading]) {
    turnBack(maze, runner);
  } else if (runner.moving && dir !== runner.heading) {
    runner.turn = dir;
  }
}

export function runOn(runner: Runner, maze: Maze, distance: number): void {
  if (runner.moving) walk(runner, maze, distance, wayOn, undefined);
}

function wayOn(runner: Runner, maze: Maze): Direction | undefined {
  const { turn, heading, from } = runner;
  const turns = turn !== undefined && canGo(maze, from, turn);
  if (!turns && canGo(maze, from, heading)) return heading;
  runner.turn = undefined;
  return turns ? turn : undefined;
}
