import type { Point } from '../../engine/board/grid.ts';
import { isCovered } from '../../games/zapador/rules/board.ts';
import type { ZapadorDetail } from '../../games/zapador/rules/types.ts';
import type { Extent } from '../../stage/board.ts';
import { type Art, box } from '../../stage/drawing/art.ts';
import { scatter } from '../../stage/drawing/motion.ts';
import type { Painter } from '../../stage/drawing/painter.ts';
import { grassArt, numberArt, sandArt, turfEdgeArt } from './lawn-art.ts';
import { LAWN } from './palette.ts';
import { doubtArt, pennantArt } from './thing-art.ts';

type Lawn = Pick<ZapadorDetail, 'width' | 'height' | 'tiles'>;

export const SIGNS: Readonly<Record<string, Art>> = { F: pennantArt, '?': doubtArt };

export function symbolAt({ width, height, tiles }: Lawn, { x, y }: Point): string | undefined {
  return x >= 0 && y >= 0 && x < width && y < height ? tiles[y * width + x] : undefined;
}

export function grassAt({ x, y }: Point): Art {
  const luck = scatter(x, y);
  return grassArt((x + y) % 2 === 1, Number(luck > 0.72) + Number(luck > 0.95));
}

/** Calls back for each tile of the board that is on screen. */
export function eachVisible(lawn: Lawn, visible: Extent, visit: (at: Point) => void): void {
  const right = Math.min(lawn.width, visible.left + visible.width);
  const bottom = Math.min(lawn.height, visible.top + visible.height);
  for (let y = Math.max(0, Math.floor(visible.top)); y < bottom; y++) {
    for (let x = Math.max(0, Math.floor(visible.left)); x < right; x++) visit({ x, y });
  }
}

/** The lawn, the sand and its numbers, and every sign but the one at `except`. */
export function drawLawn(paint: Painter, lawn: Lawn, visible: Extent, except?: Point): void {
  box(paint.pen, LAWN.hedge, visible.left, visible.top, visible.width, visible.height);
  const isLawn = (x: number, y: number): boolean => isCovered(symbolAt(lawn, { x, y }) ?? '-');
  eachVisible(lawn, visible, (at) => {
    const { x, y } = at;
    const symbol = symbolAt(lawn, at)!;
    if (isCovered(symbol)) {
      paint.stamp(grassAt(at), x, y);
      const sign = SIGNS[symbol];
      if (sign && (except?.x !== x || except.y !== y)) paint.stamp(sign, x, y);
      return;
    }
    paint.stamp(sandArt((x + y) % 2 === 1, symbol === '0' && scatter(x, y) < 0.25), x, y);
    paint.stamp(
      turfEdgeArt(isLawn(x, y - 1), isLawn(x + 1, y), isLawn(x, y + 1), isLawn(x - 1, y)),
      x,
      y,
    );
    if (symbol !== '0') paint.stamp(numberArt(Number(symbol)), x, y);
  });
}
