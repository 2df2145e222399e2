import { A_DIRECTION, type MoveSchema, type Steer } from '../../contract/actions.ts';
import { DIRECTIONS, OPPOSITE, type Direction } from '../grid.ts';
import { canGo, type Maze } from './maze.ts';
import { isOnCentre, turnBack, walk, type Walker } from './walker.ts';

/** A player who, once moving, goes on until a wall. */
export interface Runner {
  readonly position: Walker;
  /** A turn that waits until it is possible. */
  turn: Direction | undefined;
}

/** The one move of a game whose player is a runner. */
export type Steering = Steer<'move'>;
export const STEERING: MoveSchema<Steering> = { move: A_DIRECTION };

/** A runner takes every direction at any time. */
export function steeringMoves(): Steering[] {
  return DIRECTIONS.map((dir) => ({ type: 'move', dir }));
}

/** Turning back is immediate; any other turn waits for a centre where it is open. */
export function steer(runner: Runner, maze: Maze, dir: Direction): void {
  const { position } = runner;
  runner.turn = undefined;
  if (isOnCentre(position) && canGo(maze, position.from, dir)) {
    position.heading = dir;
    position.moving = true;
  } else if (!isOnCentre(position) && dir === OPPOSITE[position.heading]) {
    turnBack(maze, position);
  } else if (position.moving && dir !== position.heading) {
    runner.turn = dir;
  }
}

export function runOn(runner: Runner, maze: Maze, distance: number): void {
  if (runner.position.moving) walk(runner.position, maze, distance, wayOn, runner);
}

function wayOn({ from, heading }: Walker, maze: Maze, runner: Runner): Direction | undefined {
  const { turn } = runner;
  const turns = turn !== undefined && canGo(maze, from, turn);
  if (!turns && canGo(maze, from, heading)) return heading;
  runner.turn = undefined;
  return turns ? turn : undefined;
}
