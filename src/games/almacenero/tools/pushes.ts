import {
  DIRECTIONS,
  distancesFrom,
  neighbour,
  OPPOSITE,
  UNREACHED,
  type Direction,
  type Tile,
} from '../../../engine/board/grid.ts';
import { isDestination, isWall } from '../rules/board.ts';
import { findDetours } from './detours.ts';
import type { Puzzle } from './puzzle.ts';

/** The last push of a way to take a box to `tile`. */
export interface Arrival {
  readonly tile: Tile;
  readonly dir: Direction;
  readonly pushes: number;
  /** About how many steps the porter walks between the pushes. It only breaks ties. */
  walked: number;
  previous: Arrival | undefined;
}

const STEPS_TO_TURN = 2;
/** For each of `DIRECTIONS`, the place there of the side that the porter pushes from. */
const BEHIND = DIRECTIONS.map((dir) => DIRECTIONS.indexOf(OPPOSITE[dir]));

/**
 * Every tile that one box can be pushed to without losing, while the others stay where they are,
 * with the ways of getting there: those of fewest pushes first, and one for each last direction.
 */
export function explorePushes(puzzle: Puzzle, box: Tile): Map<Tile, Arrival[]> {
  const { boxes, porter, laws } = puzzle;
  const arrivals = new Map<Tile, Arrival[]>();
  if (!boxes.includes(box) || laws.seals(puzzle, box)) return arrivals;
  const others = new Set(boxes.filter((tile) => tile !== box));
  const isOpen = (tile: Tile): boolean => !isWall(puzzle, tile) && !others.has(tile);
  const detours = findDetours(puzzle, porter, isOpen);
  // The last box ends the level as it arrives, so even a classic one cannot cross a destination.
  const stopsOnArrival =
    !puzzle.classic || [...others].every((tile) => isDestination(puzzle, tile));
  const queue: Arrival[] = [];

  const push = (
    previous: Arrival | undefined,
    tile: Tile,
    dir: Direction,
    walked: number,
  ): void => {
    const known = arrivals.get(tile);
    const pushes = (previous?.pushes ?? 0) + 1;
    const rival = known?.find((arrival) => arrival.dir === dir);
    if (rival && (rival.pushes < pushes || rival.walked <= walked)) return;
    if (!known && (!isOpen(tile) || laws.dangerAt(puzzle, tile))) return;
    if (breaksOnTheWay(puzzle, tile, previous, known?.[0])) return;
    if (rival) {
      rival.walked = walked;
      rival.previous = previous;
      return;
    }
    const arrival = { tile, dir, pushes, walked, previous };
    if (known) known.push(arrival);
    else arrivals.set(tile, [arrival]);
    queue.push(arrival);
  };

  const distances = distancesFrom(puzzle, [porter], (tile) => tile !== box && isOpen(tile));
  for (const dir of DIRECTIONS) {
    const walked = distances[neighbour(puzzle, box, OPPOSITE[dir])] ?? UNREACHED;
    if (walked !== UNREACHED) push(undefined, neighbour(puzzle, box, dir), dir, walked);
  }
  for (const last of queue) {
    if (stopsOnArrival && isDestination(puzzle, last.tile)) continue;
    const porterAt = last.previous?.tile ?? box;
    const next = DIRECTIONS.map((dir) => neighbour(puzzle, last.tile, dir));
    DIRECTIONS.forEach((dir, way) => {
      if (!detours.joins(last.tile, porterAt, next[BEHIND[way]!]!)) return;
      push(last, next[way]!, dir, last.walked + (dir === last.dir ? 0 : STEPS_TO_TURN));
    });
  }
  return arrivals;
}

/** S4: a box that goes back over its own track may have broken the tile by then. */
function breaksOnTheWay(
  puzzle: Puzzle,
  tile: Tile,
  last: Arrival | undefined,
  first: Arrival | undefined,
): boolean {
  if (puzzle.classic || isDestination(puzzle, tile)) return false;
  let passes = puzzle.laws.passesAt(puzzle, tile);
  const soonest = first?.pushes ?? Infinity;
  for (let push = last; push && push.pushes >= soonest; push = push.previous) {
    if (push.tile === tile) passes++;
  }
  return passes >= puzzle.laws.passesToBreak;
}
