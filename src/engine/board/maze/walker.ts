import { TICKS_PER_SECOND } from '../../limits.ts';
import { DIRECTIONS, OPPOSITE, pointOf, type Direction, type Size, type Tile } from '../grid.ts';
import { randomBelow, type Dice } from '../random.ts';
import { canGo, countExits, exitOf, type Maze } from './maze.ts';

/** A walker that stands still has no way back: every open way leads on. */
function wayBack(walker: Walker): Direction | undefined {
  if (!walker.moving) return undefined;
  // By comparison: a look-up by a key that varies costs ten times as much.
  const { heading } = walker;
  if (heading === 'up') return 'down';
  if (heading === 'down') return 'up';
  return heading === 'left' ? 'right' : 'left';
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

/** Exact places are whole numbers: the centre of tile (x, y) is at (x, y) times this. */
export const TILE_UNITS = 10_000;

const HALF_TILE = TILE_UNITS / 2;
const MEETING_DISTANCE = (TILE_UNITS * 6) / 10;

/**
 * A4: something that glides from the centre of one tile to the centre of the next. A character
 * holds one and does not extend it: code that meets a single shape runs several times faster.
 */
export interface Walker {
  x: number;
  y: number;
  /** The tile whose centre it passed last, and the one ahead: the same, while on a centre. */
  from: Tile;
  to: Tile;
  /** Units gone from the one toward the other. */
  gone: number;
  heading: Direction;
  /** The heading as a vector, between centres. It spares every tick a look-up. */
  dx: number;
  dy: number;
  moving: boolean;
}

/** A walker as a player sees it. */
export interface WalkerDetail {
  /** In `TILE_UNITS`. In a tunnel `x` runs up to half a tile past the outer centre, then wraps. */
  x: number;
  y: number;
  heading: Direction;
  moving: boolean;
  /** Units a tick, while it moves. */
  speed: number;
}

/** Decides the way on from a tile's centre, which must be open; or that the walker stands. */
export type Guide<Context> = (
  walker: Walker,
  maze: Maze,
  context: Context,
) => Direction | undefined;

/** Units a tick. */
export function speedOf(tilesASecond: number): number {
  return (tilesASecond * TILE_UNITS) / TICKS_PER_SECOND;
}

export function walkerOn(size: Size, tile: Tile, heading: Direction): Walker {
  const walker = {
    x: 0,
    y: 0,
    from: tile,
    to: tile,
    gone: 0,
    heading,
    dx: 0,
    dy: 0,
    moving: false,
  };
  centreOn(size, walker, tile);
  return walker;
}

/** Puts a walker on a tile, standing still. */
export function standOn(size: Size, walker: Walker, tile: Tile): void {
  centreOn(size, walker, tile);
  walker.moving = false;
}

function centreOn(size: Size, walker: Walker, tile: Tile): void {
  const column = tile % size.width;
  walker.x = column * TILE_UNITS;
  walker.y = ((tile - column) / size.width) * TILE_UNITS;
  walker.from = tile;
  walker.to = tile;
  walker.gone = 0;
}

export function isOnCentre(walker: Walker): boolean {
  return walker.from === walker.to;
}

/** A4: a walker stands on the tile nearest its centre; half way, on the one that it enters. */
export function tileOf(walker: Walker): Tile {
  return walker.gone < HALF_TILE ? walker.from : walker.to;
}

/** Leaves a centre by an open way. */
export function setOff(maze: Maze, walker: Walker, dir: Direction): void {
  walker.to = exitOf(maze, walker.from, dir);
  walker.heading = dir;
  walker.dx = Number(dir === 'right') - Number(dir === 'left');
  walker.dy = Number(dir === 'down') - Number(dir === 'up');
  walker.moving = true;
}

/** Turns round between two centres. */
export function turnBack(maze: Maze, walker: Walker): void {
  const { to, gone, heading } = walker;
  centreOn(maze, walker, to);
  setOff(maze, walker, OPPOSITE[heading]);
  glide(walker, TILE_UNITS - gone);
}

function glide(walker: Walker, distance: number): void {
  walker.gone += distance;
  walker.x += Math.imul(walker.dx, distance);
  walker.y += Math.imul(walker.dy, distance);
}

/**
 * Walks less than a tile. The guide is asked only when there is some way left to go from a centre,
 * and what is left is carried round the turn, so that a speed is exact over any route.
 */
export function walk<Context>(
  walker: Walker,
  maze: Maze,
  distance: number,
  guide: Guide<Context>,
  context: Context,
): void {
  if (!isOnCentre(walker) && walker.gone + distance < TILE_UNITS) glide(walker, distance);
  else passCentre(walker, maze, distance, guide, context);
}

function passCentre<Context>(
  walker: Walker,
  maze: Maze,
  distance: number,
  guide: Guide<Context>,
  context: Context,
): void {
  const left = isOnCentre(walker) ? distance : walker.gone + distance - TILE_UNITS;
  centreOn(maze, walker, walker.to);
  if (left === 0) return;
  const dir = guide(walker, maze, context);
  walker.moving = dir !== undefined;
  if (dir === undefined) return;
  setOff(maze, walker, dir);
  glide(walker, left);
}

/**
 * A4: whether two centres are within 0.6 of a tile. The width is taken as a ring, which matters
 * only in a tunnel: elsewhere the two ends of a row are a whole tile apart.
 */
export function meet(size: Size, one: Walker, other: Walker): boolean {
  const dy = Math.abs(one.y - other.y);
  if (dy > MEETING_DISTANCE) return false;
  const across = Math.abs(one.x - other.x);
  const dx = Math.min(across, Math.abs(size.width * TILE_UNITS - across));
  return dx <= MEETING_DISTANCE && dx * dx + dy * dy <= MEETING_DISTANCE * MEETING_DISTANCE;
}

/** Add to it with `Object.assign`: a literal that opens by spreading it costs ten times as much. */
export function showWalker(size: Size, walker: Walker, speed: number): WalkerDetail {
  const { heading, moving, gone, dx, dy } = walker;
  const { x, y } = pointOf(size, tileOf(walker));
  const past = gone < HALF_TILE ? gone : gone - TILE_UNITS;
  return {
    x: x * TILE_UNITS + dx * past,
    y: y * TILE_UNITS + dy * past,
    heading,
    moving,
    speed,
  };
}

export function cloneCharacter<C extends { readonly position: Walker }>(character: C): C {
  // Field by field: a spread would give the walker a second shape.
  const { x, y, from, to, gone, heading, dx, dy, moving } = character.position;
  return { ...character, position: { x, y, from, to, gone, heading, dx, dy, moving } };
}
