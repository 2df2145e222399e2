import type { Point } from '../../../engine/board/grid.ts';
import { isCovered } from '../../../games/zapador/rules/board.ts';
import type { ZapadorDetail } from '../../../games/zapador/rules/types.ts';
import type { Extent } from '../../../stage/board.ts';
import {
  type Art,
  box,
  disc,
  label,
  line,
  type Pen,
  variants,
  WHITE,
} from '../../../stage/drawing/art.ts';
import { scatter } from '../../../stage/drawing/motion.ts';
import type { Painter } from '../../../stage/drawing/painter.ts';
import { LAWN, NUMBERS, SAND } from './palette.ts';
import { doubtArt, pennantArt } from './things.ts';

/** Plain, with a tuft, or with daisies: `kind` is 0 to 2. */
export const grassArt = variants((isDark: boolean, kind: number): Art => (pen) => {
  box(pen, isDark ? LAWN.dark : LAWN.light, 0, 0, 100, 100);
  if (kind === 1) line(pen, '#6DB047', 5, 'M24 78l-6-13M32 78V60M40 78l6-13');
  if (kind === 2) {
    daisy(pen, 72, 30, 5.5);
    daisy(pen, 30, 68, 4);
  }
});

function daisy(pen: Pen, x: number, y: number, petal: number): void {
  for (let i = 0; i < 5; i++) {
    const angle = (i * 2 * Math.PI) / 5;
    disc(
      pen,
      WHITE,
      x + petal * 1.25 * Math.sin(angle),
      y - petal * 1.25 * Math.cos(angle),
      petal * 0.85,
    );
  }
  disc(pen, '#FFC93C', x, y, petal * 0.8);
}

export const sandArt = variants((isDark: boolean, hasGrains: boolean): Art => (pen) => {
  box(pen, isDark ? SAND.dark : SAND.light, 0, 0, 100, 100);
  if (!hasGrains) return;
  disc(pen, SAND.grain, 30, 62, 3.5);
  disc(pen, SAND.grain, 42, 72, 2.5);
  disc(pen, SAND.grain, 70, 36, 3);
});

/** The cut edge of the turf, lapping over an open tile from the sides where there is lawn. */
const turfEdgeArt = variants(
  (up: boolean, right: boolean, down: boolean, left: boolean): Art =>
    (pen) => {
      if (up) box(pen, 'rgba(110, 76, 30, 0.2)', 0, 0, 100, 19);
      pen.translate(50, 50);
      [up, right, down, left].forEach((hasLawn, side) => {
        const depth = side === 0 ? 12.5 : 7;
        for (let x = -37.5; hasLawn && x < 50; x += 25) {
          box(pen, LAWN.edge, x - 12.5, -50, 25, depth, [0, 0, 12, 12]);
        }
        pen.rotate(Math.PI / 2);
      });
    },
);

export const numberArt = variants((count: number): Art => (pen) => {
  label(pen, NUMBERS[count - 1]!, String(count), 50, 53, 72);
});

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
