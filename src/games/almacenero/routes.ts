import {
  DIRECTIONS,
  neighbour,
  OPPOSITE,
  pointOf,
  tileAt,
  type Direction,
  type Point,
  type Tile,
} from '../../engine/grid.ts';
import { isWall } from './floor.ts';
import { findHopeless } from './hopeless.ts';
import { explorePushes, type Arrival } from './pushes.ts';
import type { AlmaceneroDetail } from './types.ts';

/** The fewest steps to a tile, pushing nothing; or nothing if there is no way. */
export function walkTo(detail: AlmaceneroDetail, to: Point): Direction[] | undefined {
  const { porter, boxes } = tilesOf(detail);
  return walk(detail, new Set(boxes), porter, tileOf(detail, to));
}

/**
 * The moves that take the box on one tile to another, in few pushes, moving no other box and never
 * losing by S5; or nothing if the tile is not among its `pushTargets`.
 */
export function pushTo(detail: AlmaceneroDetail, box: Point, to: Point): Direction[] | undefined {
  const { porter, boxes } = tilesOf(detail);
  const from = tileOf(detail, box);
  const target = tileOf(detail, to);
  if (target === from) return boxes.includes(from) ? [] : undefined;
  const ways = explorePushes(detail, boxes, porter, from).get(target) ?? [];
  const [best] = ways.toSorted((a, b) => a.pushes - b.pushes || a.walked - b.walked);
  return best && movesOf(detail, from, best);
}

/** The other tiles that the box on this tile can be pushed to. */
export function pushTargets(detail: AlmaceneroDetail, box: Point): Point[] {
  const { porter, boxes } = tilesOf(detail);
  const from = tileOf(detail, box);
  const tiles = [...explorePushes(detail, boxes, porter, from).keys()];
  return tiles.filter((tile) => tile !== from).map((tile) => pointOf(detail, tile));
}

/** The boxes that can no longer reach any destination, as places in `detail.boxes`. */
export function hopelessBoxes(detail: AlmaceneroDetail): number[] {
  const { porter, boxes } = tilesOf(detail);
  return findHopeless(detail, boxes, porter);
}

function tileOf(detail: AlmaceneroDetail, { x, y }: Point): Tile {
  return tileAt(detail, x, y);
}

function tilesOf(detail: AlmaceneroDetail): { porter: Tile; boxes: Tile[] } {
  const boxes = detail.boxes.map((box) => tileOf(detail, box));
  return { porter: tileOf(detail, detail.porter), boxes };
}

/** The pushes that end in an arrival, with the walks between them. */
function movesOf(detail: AlmaceneroDetail, start: Tile, last: Arrival): Direction[] {
  const pushes: Arrival[] = [];
  for (let push: Arrival | undefined = last; push; push = push.previous) pushes.push(push);
  const tiles = tilesOf(detail);
  const boxes = new Set(tiles.boxes);
  let { porter } = tiles;
  let box = start;
  return pushes.reverse().flatMap(({ tile, dir }) => {
    const steps = walk(detail, boxes, porter, neighbour(detail, box, OPPOSITE[dir]))!;
    boxes.delete(box);
    boxes.add(tile);
    porter = box;
    box = tile;
    return [...steps, dir];
  });
}

/** It stops as soon as it arrives: most walks only go round a box. */
function walk(
  detail: AlmaceneroDetail,
  boxes: ReadonlySet<Tile>,
  from: Tile,
  to: Tile,
): Direction[] | undefined {
  const lastSteps = new Map<Tile, Direction | undefined>([[from, undefined]]);
  for (const tile of lastSteps.keys()) {
    if (tile === to) break;
    for (const dir of DIRECTIONS) {
      const next = neighbour(detail, tile, dir);
      if (!isWall(detail, next) && !boxes.has(next) && !lastSteps.has(next))
        lastSteps.set(next, dir);
    }
  }
  if (!lastSteps.has(to)) return undefined;
  const steps: Direction[] = [];
  for (let tile = to; tile !== from; tile = neighbour(detail, tile, OPPOSITE[steps.at(-1)!])) {
    steps.push(lastSteps.get(tile)!);
  }
  return steps.reverse();
}
