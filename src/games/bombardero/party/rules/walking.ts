import { type Direction, NO_TILE, OPPOSITE } from '../../../../engine/board/grid.ts';
import { canGo, exitOf, type Maze } from '../../../../engine/board/maze/maze.ts';
import {
  isOnCentre,
  setOff,
  TILE_UNITS,
  tileOf,
  turnBack,
  walk,
  type Walker,
} from '../../../../engine/board/maze/walker.ts';
import { speedWith } from './finds.ts';
import type { Laws } from './laws.ts';
import type { Miner } from './types.ts';

/** P6: going back to the way that he walks does not call off a turn, as when its key is let go. */
export function askToWalk(miner: Miner, dir: Direction): void {
  const { position } = miner;
  miner.facing = dir;
  miner.held = dir;
  const goesOn = !isOnCentre(position) && dir === position.heading;
  if (!goesOn || miner.asked === OPPOSITE[dir]) miner.asked = goesOn ? undefined : dir;
}

/** B2: on a centre he still takes the step that was asked for, so the shortest tap is one step. */
export function askToStop(miner: Miner): void {
  miner.held = undefined;
  if (!isOnCentre(miner.position)) miner.asked = undefined;
}

export function askToFace(miner: Miner, dir: Direction): void {
  miner.facing = dir;
  miner.held = undefined;
  miner.asked = undefined;
}

export function moveMiner(miner: Miner, maze: Maze, laws: Laws): void {
  const { position } = miner;
  if (isOnCentre(position)) leaveCentre(miner, maze);
  else if (miner.asked !== undefined) turnBetweenCentres(miner, miner.asked, maze);
  if (!position.moving) return;
  // He ends a tick on every centre, so that a bomb can be planted from there.
  const distance = Math.min(speedWith(miner.gear, laws), TILE_UNITS - position.gone);
  walk(position, maze, distance, stand, undefined);
}

function stand(): undefined {}

function leaveCentre(miner: Miner, maze: Maze): void {
  const { position, asked, held } = miner;
  const wanted = asked ?? held;
  if (wanted !== undefined && isTurnJustAhead(position, wanted, maze)) {
    return setOff(maze, position, position.heading);
  }
  miner.asked = undefined;
  const way = asked !== undefined && canGo(maze, position.from, asked) ? asked : held;
  position.moving = false;
  if (way === undefined) return;
  miner.facing = way;
  if (canGo(maze, position.from, way)) setOff(maze, position, way);
}

/** P6: a turn that was pressed a tile early. */
function isTurnJustAhead({ moving, heading, from }: Walker, turn: Direction, maze: Maze): boolean {
  if (!moving || turn === heading || turn === OPPOSITE[heading]) return false;
  const ahead = exitOf(maze, from, heading);
  return !canGo(maze, from, turn) && ahead !== NO_TILE && canGo(maze, ahead, turn);
}

/** P6: he turns round at once, and goes back for a turn that he has only just missed. */
function turnBetweenCentres(miner: Miner, turn: Direction, maze: Maze): void {
  const { position } = miner;
  const { from, to, heading } = position;
  const back = OPPOSITE[heading];
  if (turn === heading || miner.waitingBomb !== undefined || !canGo(maze, to, back)) return;
  if (turn === back) {
    miner.asked = undefined;
    turnBack(maze, position);
  } else if (tileOf(position) === from && canGo(maze, from, turn) && !canGo(maze, to, turn)) {
    turnBack(maze, position);
  }
}
