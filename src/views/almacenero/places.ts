import type { Setup } from '../../engine/contract.ts';
import { DX, DY, type Direction, type Point } from '../../engine/grid.ts';
import { COLLECTION } from '../../games/almacenero/collection.ts';
import { LEVELS } from '../../games/almacenero/levels.ts';
import type { Almacenero, AlmaceneroDetail } from '../../games/almacenero/types.ts';

export type Crate = AlmaceneroDetail['boxes'][number];

export function isSame(a: Point | undefined, b: Point): boolean {
  return a?.x === b.x && a.y === b.y;
}

export function ahead({ x, y }: Point, dir: Direction, tiles: number = 1): Point {
  return { x: x + DX[dir] * tiles, y: y + DY[dir] * tiles };
}

export function crateAt(detail: AlmaceneroDetail, at: Point): Crate | undefined {
  return detail.boxes.find((crate) => isSame(crate, at));
}

export function isSealed(detail: AlmaceneroDetail, crate: Crate): boolean {
  return crate.delivered && !detail.classic;
}

/** The board of a run's level as it was before the first move. */
export function startingBoard({ board, warehouse }: Setup<Almacenero>, level: number): string {
  return board ?? (warehouse === undefined ? LEVELS[level - 1]! : COLLECTION[warehouse - 1]!);
}
