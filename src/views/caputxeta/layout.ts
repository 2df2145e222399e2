import type { Point, Size } from '../../engine/board/grid.ts';
import { withThinWall, type Extent } from '../../stage/board.ts';
import { isWalledIn, type Ground } from '../../stage/maze/walls.ts';

/** The clearing is this deep, in units: tiles on a wood of the usual size. */
const DEPTH = 3.4;
const USUAL: Size = { width: 19, height: 15 };
/** How far down the clearing the sky ends, in units. */
export const HORIZON = { above: 2.3, beside: 5.2 };

/** The maze, and the clearing with the sky and the basket, above it or beside it. */
export interface Layout {
  readonly extent: Extent;
  readonly clearing: Extent;
  readonly isBeside: boolean;
  /** Tiles in one unit of the clearing's scenery. */
  readonly unit: number;
  /** The middle of the basket. */
  readonly basket: Point;
}

function above(maze: Extent): Layout {
  const unit = maze.width / USUAL.width;
  const clearing = { ...maze, top: -DEPTH * unit, height: DEPTH * unit };
  const extent = { ...clearing, height: maze.top + maze.height - clearing.top };
  const basket = { x: maze.left + 4.6 * unit, y: -1.75 * unit };
  return { extent, clearing, isBeside: false, unit, basket };
}

function beside(maze: Extent, board: Size): Layout {
  const unit = maze.height / USUAL.height;
  const clearing = { ...maze, left: board.width, width: DEPTH * unit };
  const extent = { ...maze, width: board.width + clearing.width - maze.left };
  const basket = { x: board.width + clearing.width / 2, y: maze.top + 10.4 * unit };
  return { extent, clearing, isBeside: true, unit, basket };
}

/** Puts the clearing wherever it leaves the tiles larger. */
export function layOut(board: Ground, room: Size): Layout {
  const maze = withThinWall(board, room, isWalledIn(board));
  const tileOf = ({ extent }: Layout): number =>
    Math.min(room.width / extent.width, room.height / extent.height);
  const [upright, sideways] = [above(maze), beside(maze, board)];
  return tileOf(upright) >= tileOf(sideways) ? upright : sideways;
}

/** Where the sky ends, as a share of the height of a layout's extent. */
export function horizonIn({ top, width, height }: Extent): number {
  const isAbove = top < -0.1;
  return isAbove ? (HORIZON.above * width) / USUAL.width / height : HORIZON.beside / USUAL.height;
}
