import { type Point, pointOf, type Tile, tileAt } from '../../../../engine/board/grid.ts';
import type { Budget } from './budget.ts';
import { type Census, shareOf, suppose } from './census.ts';
import { type Position, PROVEN_MINE, UNKNOWN } from './position.ts';

// Two layouts are twins when they differ by a swap that no other tile can see: one mine on either
// of two tiles, or two on either diagonal of a square, with mines on all that would tell them apart.
// One of the two is lost however one plays, so risking it now costs nothing.

type Offsets = readonly (readonly [number, number])[];

interface Shape {
  readonly mined: Offsets;
  readonly safe: Offsets;
  readonly onlookers: Offsets;
}

// prettier-ignore
const SHAPES: readonly Shape[] = [
  { mined: [[0, 0]], safe: [[1, 0]], onlookers: [[-1, -1], [-1, 0], [-1, 1], [2, -1], [2, 0], [2, 1]] },
  { mined: [[0, 0]], safe: [[0, 1]], onlookers: [[-1, -1], [0, -1], [1, -1], [-1, 2], [0, 2], [1, 2]] },
  { mined: [[0, 0], [1, 1]], safe: [[1, 0], [0, 1]], onlookers: [[-1, -1], [2, -1], [-1, 2], [2, 2]] },
];

/** Twins that would be less likely than this, were tiles independent, are not counted. */
const NEGLIGIBLE = 0.002;

export interface Twins {
  /** The tiles that the swap changes. */
  readonly tiles: readonly Tile[];
  /** The unknown tiles that must be mines for it to go unseen. */
  readonly blinds: readonly Tile[];
  /** The chance of each one of the two. */
  readonly chance: number;
}

export function findTwins(
  position: Position,
  census: Census,
  chances: Float64Array,
  budget: Budget,
): Twins[] {
  const found: Twins[] = [];
  for (const tile of position.tilesThatAre(UNKNOWN)) {
    const corner = pointOf(position, tile);
    for (const shape of SHAPES) {
      const unseen = roughlyUnseen(position, chances, corner, shape);
      if (unseen < NEGLIGIBLE) continue;
      const mined = unknownAt(position, corner, shape.mined);
      const safe = unknownAt(position, corner, shape.safe);
      if (mined.length + safe.length < 2 * shape.mined.length) continue;
      const rarest = Math.min(...[...mined, ...safe].map((each) => chances[each]!));
      if (mined.reduce((rough) => rough * rarest, unseen) < NEGLIGIBLE) continue;

      const blinds = unknownAt(position, corner, shape.onlookers);
      const mines = [...mined, ...blinds];
      const chance = shareOf(suppose(census, [mines, safe], budget)(mines.length, 0), census);
      if (chance > 0) found.push({ tiles: [...mined, ...safe], blinds, chance });
    }
  }
  return found;
}

/** The chance that every onlooker is a mine or off the board, were tiles independent. */
function roughlyUnseen(
  position: Position,
  chances: Float64Array,
  corner: Point,
  shape: Shape,
): number {
  const { width, height, cells } = position;
  let chance = 1;
  for (let i = 0; i < shape.onlookers.length && chance >= NEGLIGIBLE; i++) {
    const x = corner.x + shape.onlookers[i]![0];
    const y = corner.y + shape.onlookers[i]![1];
    if (x < 0 || y < 0 || x >= width || y >= height) continue;
    const tile = y * width + x;
    if (cells[tile] !== PROVEN_MINE) chance *= chances[tile]!;
  }
  return chance;
}

function unknownAt(position: Position, { x, y }: Point, offsets: Offsets): Tile[] {
  return offsets
    .map(([dx, dy]) => tileAt(position, x + dx, y + dy))
    .filter((tile) => position.cells[tile] === UNKNOWN);
}
