import {
  DIRECTIONS,
  neighbour,
  OPPOSITE,
  pointOf,
  tileAt,
  type Direction,
  type Point,
  type Tile,
} from '../../../engine/board/grid.ts';
import { isWall } from '../rules/board.ts';
import { explorePushes, type Arrival } from './pushes.ts';
import type { Puzzle } from './puzzle.ts';

/** The fewest steps to a tile, pushing nothing; or nothing if there is no way. */
export function walkTo(puzzle: Puzzle, to: Point): Direction[] | undefined {
  return walk(puzzle, new Set(puzzle.boxes), puzzle.porter, tileOf(puzzle, to));
}

/**
 * The moves that take the box on one tile to another, in few pushes, moving no other box and never
 * losing by S5; or nothing if the tile is not among its `pushTargets`.
 */
export function pushTo(puzzle: Puzzle, box: Point, to: Point): Direction[] | undefined {
  const from = tileOf(puzzle, box);
  const target = tileOf(puzzle, to);
  if (target === from) return puzzle.boxes.includes(from) ? [] : undefined;
  const ways = explorePushes(puzzle, from).get(target) ?? [];
  const [best] = ways.toSorted((a, b) => a.pushes - b.pushes || a.walked - b.walked);
  return best && movesOf(puzzle, from, best);
}

/** The other tiles that the box on this tile can be pushed to. */
export function pushTargets(puzzle: Puzzle, box: Point): Point[] {
  const from = tileOf(puzzle, box);
  const tiles = [...explorePushes(puzzle, from).keys()];
  return tiles.filter((tile) => tile !== from).map((tile) => pointOf(puzzle, tile));
}

function tileOf(puzzle: Puzzle, { x, y }: Point): Tile {
  return tileAt(puzzle, x, y);
}

/** The pushes that end in an arrival, with the walks between them. */
function movesOf(puzzle: Puzzle, start: Tile, last: Arrival): Direction[] {
  const pushes: Arrival[] = [];
  for (let push: Arrival | undefined = last; push; push = push.previous) pushes.push(push);
  const boxes = new Set(puzzle.boxes);
  let { porter } = puzzle;
  let box = start;
  return pushes.reverse().flatMap(({ tile, dir }) => {
    const steps = walk(puzzle, boxes, porter, neighbour(puzzle, box, OPPOSITE[dir]))!;
    boxes.delete(box);
    boxes.add(tile);
    porter = box;
    box = tile;
    return [...steps, dir];
  });
}

/** It stops as soon as it arrives: most walks only go round a box. */
function walk(
  puzzle: Puzzle,
  boxes: ReadonlySet<Tile>,
  from: Tile,
  to: Tile,
): Direction[] | undefined {
  const lastSteps = new Map<Tile, Direction | undefined>([[from, undefined]]);
  for (const tile of lastSteps.keys()) {
    if (tile === to) break;
    for (const dir of DIRECTIONS) {
      const next = neighbour(puzzle, tile, dir);
      if (!isWall(puzzle, next) && !boxes.has(next) && !lastSteps.has(next))
        lastSteps.set(next, dir);
    }
  }
  if (!lastSteps.has(to)) return undefined;
  const steps: Direction[] = [];
  for (let tile = to; tile !== from; tile = neighbour(puzzle, tile, OPPOSITE[steps.at(-1)!])) {
    steps.push(lastSteps.get(tile)!);
  }
  return steps.reverse();
}
