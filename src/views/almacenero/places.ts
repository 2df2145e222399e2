import { DX, DY, type Direction, type Point } from '../../engine/board/grid.ts';
import type { AlmaceneroDetail } from '../../games/almacenero/rules/types.ts';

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

/** S4: how worn a tile looks: cracked once (1), more than once (2), or on its last pass (3). */
export function wearStage({ passesToBreak }: AlmaceneroDetail, passes: number): number {
  return passes === passesToBreak ? 3 : Math.min(passes, 2);
}

/** `wear`, with each count of passes turned into its stage. */
export function wearStages(detail: AlmaceneroDetail): string {
  return detail.wear.replaceAll(/[1-9]/g, (passes) => String(wearStage(detail, Number(passes))));
}
