import {
  sides,
  type Size,
  type Tile,
  tilesWhere,
  UNREACHED,
} from '../../../../engine/board/grid.ts';
import { type Maze, stepsFrom, withTiles } from '../../../../engine/board/maze/maze.ts';
import { ROCK } from '../../party/rules/board.ts';
import { PATH } from '../../rules/board.ts';
import type { BombarderoAdventure } from '../rules/types.ts';

/** Breaking a wall takes as long as walking this many tiles. */
const STEPS_FOR_A_WALL = 12;
/** He can run this far before his bomb bursts, with time to spare. */
const LONGEST_FLIGHT = 8;

export interface Diggings {
  readonly ground: string;
  /** Without bombs. */
  readonly maze: Maze;
  readonly reach: number;
  readonly laws: BombarderoAdventure['laws'];
}

/** A wall or keg to break, and the tiles from which he can bomb it and get away. */
export interface Dig {
  readonly target: Tile;
  readonly stands: readonly Tile[];
}

/** The tiles beside a bomb's from which he can plant it, and run out of its blast. */
export function standsFor({ ground, maze, reach, laws }: Diggings, bomb: Tile): Tile[] {
  const hit = new Set(laws.tilesHit(maze, ground, bomb, reach));
  const shelters = tilesWhere(maze, (tile) => ground[tile] === PATH && !hit.has(tile));
  const flight = stepsFrom(withTiles(maze, [bomb], 'closed'), shelters);
  return sides(maze, bomb).filter((tile) => flight[tile]! >= 0 && flight[tile]! <= LONGEST_FLIGHT);
}

/** The effort, in steps, of going from each tile to a goal through whatever breaks. */
export function effortsTo(size: Size, ground: string, goals: readonly Tile[]): number[] {
  const efforts = Array.from(ground, (_, tile) => (goals.includes(tile) ? 0 : Infinity));
  const queue = [...goals];
  for (const tile of queue) {
    const effort = efforts[tile]! + (ground[tile] === PATH ? 1 : STEPS_FOR_A_WALL);
    for (const side of sides(size, tile)) {
      if (ground[side] === ROCK || efforts[side]! <= effort) continue;
      efforts[side] = effort;
      queue.push(side);
    }
  }
  return efforts;
}

/** The first thing to break on the easiest way to a goal, of those that he can break and live. */
export function planDig(site: Diggings, here: Tile, goals: readonly Tile[]): Dig | undefined {
  const { ground, maze } = site;
  const steps = stepsFrom(maze, [here]);
  const efforts = effortsTo(maze, ground, goals);
  const isReached = (tile: Tile): boolean => steps[tile] !== UNREACHED;
  const faces = tilesWhere(maze, (tile) => ground[tile] !== PATH && efforts[tile]! < Infinity)
    .flatMap((target) =>
      sides(maze, target)
        .filter(isReached)
        .map((bomb) => ({ target, bomb, effort: steps[bomb]! + efforts[target]! })),
    )
    .sort((one, other) => one.effort - other.effort);
  for (const { target, bomb } of faces) {
    const stands = standsFor(site, bomb).filter(isReached);
    if (stands.length > 0) return { target, stands };
  }
  return undefined;
}
