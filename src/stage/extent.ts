import type { Size } from '../engine/grid.ts';
import type { Extent } from './board.ts';

/** In CSS pixels: under this, tiles are worth more than a whole outer wall. */
const SMALL_TILE = 24;
const HIDDEN_WALL = 0.6;

export function wholeBoard({ width, height }: Size, margin: number = 0): Extent {
  return { left: -margin, top: -margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** A real-time board never pans, so where room is short its outer wall is drawn thin. */
export function withThinWall(board: Size, room: Size, isWalled: boolean): Extent {
  const tile = Math.min(room.width / board.width, room.height / board.height);
  return wholeBoard(board, isWalled && tile < SMALL_TILE ? -HIDDEN_WALL : 0);
}
