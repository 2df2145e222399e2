import type { Direction, Point } from '../../engine/board/grid.ts';
import { TILE_UNITS, type WalkerDetail } from '../../engine/board/maze/walker.ts';
import type { Art } from '../drawing/art.ts';
import { mix } from '../drawing/motion.ts';
import type { Painter } from '../drawing/painter.ts';

/** No walker goes this far in a tick, so one that did was put there. */
const LONGEST_GLIDE = 0.5;
/** Which foot is forward, through one stride. */
const SWINGS = [0, 1, 0, -1];

/** A walker's place, in tiles. */
export function placeOf({ x, y }: Point): Point {
  return { x: x / TILE_UNITS, y: y / TILE_UNITS };
}

/** Its place between two ticks. Through a tunnel it takes the short way, past the board's edge. */
export function glideWalker(
  before: Point | undefined,
  walker: Point,
  between: number,
  boardWidth: number,
): Point {
  const to = placeOf(walker);
  if (!before) return to;
  const from = placeOf(before);
  const fromX = from.x + boardWidth * Math.round((to.x - from.x) / boardWidth);
  if (Math.abs(to.x - fromX) + Math.abs(to.y - from.y) > LONGEST_GLIDE) return to;
  return { x: mix(fromX, to.x, between), y: mix(from.y, to.y, between) };
}

/** Draws a walker, and in a tunnel also the part of it that shows at the other end. */
export function stampWalker(paint: Painter, art: Art, { x, y }: Point, boardWidth: number): void {
  paint.stamp(art, x, y);
  if (x < 0) paint.stamp(art, x + boardWidth, y);
  if (x > boardWidth - 1) paint.stamp(art, x - boardWidth, y);
}

/** −1, 0 or 1. It follows the ground covered, so feet keep pace at any speed and in any replay. */
export function swingOf(walker: WalkerDetail, framesPerTile: number): number {
  if (!walker.moving) return 0;
  const frame = Math.round(((walker.x + walker.y) / TILE_UNITS) * framesPerTile);
  return SWINGS.at(frame % SWINGS.length)!;
}

/**
 * Whether a runner is to be told of a direction. One that comes back into force because a later
 * key was let go must not call off the turn which that key asked for.
 */
export function isNewOrder(isPress: boolean, waitingTurn: Direction | null): boolean {
  return isPress || waitingTurn === null;
}
