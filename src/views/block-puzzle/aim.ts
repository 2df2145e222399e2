import { type Point, type Size, tileAt } from '../../engine/board/grid.ts';
import { EMPTY, placesFor } from '../../games/block-puzzle/rules/board.ts';
import type { Laws, Piece, Tiling } from '../../games/block-puzzle/rules/types.ts';
import type { Pointer } from '../../stage/board.ts';
import { clamp } from '../../stage/drawing/motion.ts';

// A "corner" is where the top left of a piece's box lies.

/** In tiles: how far above a finger its piece floats, and how far a drop may be from its place. */
const LIFT = 0.9;
const REACH = 0.85;

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function nearestFirst(points: readonly Point[], to: Point): Point[] {
  return points.toSorted((a, b) => distance(a, to) - distance(b, to));
}

export function keptOnBoard(board: Size, piece: Piece, { x, y }: Point): Point {
  return {
    x: clamp(x, 0, Math.max(0, board.width - piece.width)),
    y: clamp(y, 0, Math.max(0, board.height - piece.height)),
  };
}

/** The corner of a dragged piece: centred on a mouse, and clear above a finger. */
export function carried(piece: Piece, { x, y, isTouch }: Pointer): Point {
  return { x: x - piece.width / 2, y: y - (isTouch ? piece.height + LIFT : piece.height / 2) };
}

/** Where a dragged piece would land: the nearest place within reach where it fits. */
export function landing(
  laws: Laws,
  tiling: Tiling,
  piece: Piece,
  corner: Point,
): Point | undefined {
  const around = [Math.floor(corner.y), Math.floor(corner.y) + 1].flatMap((y) =>
    [Math.floor(corner.x), Math.floor(corner.x) + 1].map((x) => ({ x, y })),
  );
  return nearestFirst(around, corner).find(
    (place) => distance(place, corner) <= REACH && laws.fits(tiling, piece, place.x, place.y),
  );
}

/** The corner that covers a tile with the most central block that lets the piece fit, if any does. */
export function covering(laws: Laws, tiling: Tiling, piece: Piece, tile: Point): Point {
  const middle = { x: (piece.width - 1) / 2, y: (piece.height - 1) / 2 };
  const corners = nearestFirst(piece.blocks, middle).map(({ x, y }) => ({
    x: tile.x - x,
    y: tile.y - y,
  }));
  const fitting = corners.find(({ x, y }) => laws.fits(tiling, piece, x, y));
  return fitting ?? keptOnBoard(tiling, piece, corners[0]!);
}

export function nearestFit(
  laws: Laws,
  tiling: Tiling,
  piece: Piece,
  corner: Point,
): Point | undefined {
  return nearestFirst([...placesFor(laws, tiling, piece)], corner)[0];
}

export function blocksAt(piece: Piece, corner: Point): Point[] {
  return piece.blocks.map(({ x, y }) => ({ x: corner.x + x, y: corner.y + y }));
}

export function clashes(tiling: Tiling, piece: Piece, corner: Point): Point[] {
  return blocksAt(piece, corner).filter(({ x, y }) => tiling.tiles[tileAt(tiling, x, y)] !== EMPTY);
}

/** Where a piece comes closest to fitting; nowhere if it is larger than the board. */
export function nearestMiss(tiling: Tiling, piece: Piece): Point | undefined {
  let best: Point | undefined;
  let fewest = Infinity;
  for (let y = 0; y + piece.height <= tiling.height; y++) {
    for (let x = 0; x + piece.width <= tiling.width; x++) {
      const count = clashes(tiling, piece, { x, y }).length;
      if (count < fewest) [best, fewest] = [{ x, y }, count];
    }
  }
  return best;
}
