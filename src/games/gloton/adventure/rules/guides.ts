import {
  type Direction,
  DIRECTIONS,
  OPPOSITE,
  type Tile,
  UNREACHED,
} from '../../../../engine/board/grid.ts';
import { canGo, exitOf, type Maze, stepsFrom } from '../../../../engine/board/maze/maze.ts';
import {
  type Guide,
  isAtJunction,
  roam,
  tileOf,
  type Walker,
} from '../../../../engine/board/maze/walker.ts';
import type { Laws } from './laws.ts';
import type { GhostKind, Room } from './types.ts';

// How each ghost and runaway picks its way.

export interface Surroundings {
  readonly room: Room;
  readonly laws: Laws;
}

/** The open way that costs least; of equals, the first of up, down, left and right. */
function cheapest(
  { from }: Walker,
  maze: Maze,
  costOf: (next: Tile, dir: Direction) => number,
): Direction | undefined {
  const cost = (dir: Direction): number =>
    canGo(maze, from, dir) ? costOf(exitOf(maze, from, dir), dir) : Infinity;
  const least = Math.min(...DIRECTIONS.map(cost));
  return least === Infinity ? undefined : DIRECTIONS.find((dir) => cost(dir) === least);
}

/** GA2: it never turns back by choice, and roams while no way leads to the target. */
function headFor(walker: Walker, maze: Maze, room: Room, target: Tile): Direction | undefined {
  if (!isAtJunction(walker, maze)) return roam(walker, maze, room);
  const steps = stepsFrom(room.layout.reversed, [target]);
  const back = walker.moving && OPPOSITE[walker.heading];
  const way = cheapest(walker, maze, (next, dir) =>
    dir === back || steps[next] === UNREACHED ? Infinity : steps[next]!,
  );
  return way ?? roam(walker, maze, room);
}

/** GA3: where he will be if he goes straight on; where he is, if he stands. */
function tileAhead({ room, laws }: Surroundings): Tile {
  const { position } = room.eater;
  const { maze } = room.layout;
  let tile = tileOf(position);
  for (let left = position.moving ? laws.ambushLead : 0; left > 0; left--) {
    if (canGo(maze, tile, position.heading)) tile = exitOf(maze, tile, position.heading);
  }
  return tile;
}

export const GUIDES: Readonly<Record<GhostKind, Guide<Surroundings>>> = {
  wanderer: (walker, maze, { room }) => roam(walker, maze, room),
  chaser: (walker, maze, { room }) => headFor(walker, maze, room, tileOf(room.eater.position)),
  ambusher: (walker, maze, around) => headFor(walker, maze, around.room, tileAhead(around)),
};

/** GA4: with him near it takes the way that leads furthest from him, back too. */
export function flee(
  walker: Walker,
  maze: Maze,
  { room, laws }: Surroundings,
): Direction | undefined {
  const steps = stepsFrom(maze, [tileOf(room.eater.position)]);
  const away = steps[walker.from]!;
  if (away === UNREACHED || away > laws.runawayAlarm) return roam(walker, maze, room);
  return cheapest(walker, maze, (next) => -steps[next]!);
}
