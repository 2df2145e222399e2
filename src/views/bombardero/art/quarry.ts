import type { BombarderoDetail } from '../../../games/bombardero/rules/types.ts';
import {
  type Art,
  box,
  cutOut,
  disc,
  line,
  oval,
  type Pen,
  SHADOW,
  shape,
  variants,
} from '../../../stage/drawing/art.ts';
import { scatter } from '../../../stage/drawing/motion.ts';
import type { Painter } from '../../../stage/drawing/painter.ts';
import { mounted } from '../../../stage/maze/marks.ts';
import {
  eachTile,
  fillWalls,
  type Ground,
  symbolAt,
  traceWalls,
} from '../../../stage/maze/walls.ts';
import { BEDROCK, DAYLIGHT, FLAME, ROCKS, SAND, type Stone, TIMBER } from './palette.ts';

/** Each stone's outline, and the face of it that catches the light. */
const STONES = [
  ['M6 14L34 0l48 3 14 26-3 38-26 10-50-3L2 50z', 'M16 18L36 8l36 3-10 24-34 10z'],
  ['M3 26L18 3l40-3 37 14 3 40-14 22-48 1L6 66z', 'M14 28l10-17 30-3 6 20-22 16z'],
  ['M4 10L46 1l36 2 15 20-5 50-40 4-40-4L2 44z', 'M14 17l32-8 30 3-24 18-38 10z'],
  ['M2 20L24 2l60-1 12 36-4 32-30 8-42-1L5 60z', 'M13 24l15-13 26-1-4 32-32 4z'],
] as const;
const CRACKS = ['M72 44l-8 12 4 12', 'M78 30l-6 14 8 8', 'M40 52l16 2 8 12', 'M70 12l-4 18 10 10'];
/** A straight stretch of at least this many tiles has rails. */
const RAILWAY = '.......';

export function rockOf(level: number): number {
  return (level - 1) % ROCKS.length;
}

/** One stone of a wall. The bedrock is the border, which never breaks. */
export const stoneArt = variants((kind: number, rock: number | 'bedrock'): Art => (pen) => {
  drawStone(pen, kind, rock === 'bedrock' ? BEDROCK : ROCKS[rock]!);
});

export function drawStone(pen: Pen, kind: number, { side, top, facet, crack }: Stone): void {
  const [outline, face] = STONES[kind % STONES.length]!;
  if (kind >= STONES.length) pen.transform(-1, 0, 0, 1, 100, 0);
  pen.translate(0, 18);
  shape(pen, side, outline, 4);
  pen.translate(0, -18);
  shape(pen, crack, outline, 4);
  shape(pen, top, outline, 1);
  shape(pen, facet, face, 2);
  line(pen, crack, 3, CRACKS[kind % CRACKS.length]!);
}

const crystalArt = variants((rock: number) =>
  cutOut((pen) => {
    const { gem } = ROCKS[rock]!;
    shape(
      pen,
      gem,
      'M42 62V26l9-13 9 13v36zM36 62L24 42l2-11 10 6 4 25zM64 62l3-22 11-5 1 11-9 16z',
    );
    shape(pen, 'rgba(42, 36, 51, 0.18)', 'M51 13l9 13v36h-9z');
  }),
);

export const lanternArt = cutOut((pen) => {
  line(pen, TIMBER.face, 4, 'M42 24C38 4 62 4 58 24');
  box(pen, DAYLIGHT.sun, 34, 34, 32, 36, 10);
  shape(pen, FLAME.middle, 'M50 42q12 16 0 22-12-6 0-22z');
  shape(pen, TIMBER.face, 'M42 22h16l12 13H30zM33 69h34v6H33z', 2);
});

export const sandArt: Art = (pen) => box(pen, SAND.base, 0, 0, 100, 100);

const gritArt = variants((kind: number): Art => (pen) => {
  oval(pen, SAND.patch, 50, 52, 30 + kind * 3, 20);
  for (let i = 0; i < 3; i++) {
    oval(
      pen,
      SAND.grit,
      20 + 60 * scatter(kind, i),
      24 + 56 * scatter(i, kind, 1),
      5 - i,
      3.5 - i / 2,
    );
  }
});

const railArt: Art = (pen) => {
  for (const x of [17, 67]) box(pen, SAND.patch, x, 20, 16, 66, 3);
  for (const y of [33, 68]) box(pen, SAND.rail, 0, y, 100, 5);
};

/** Small and flat, since it can be walked over. */
const rubbleArt = variants((rock: number): Art => (pen) => {
  const { top, crack } = ROCKS[rock]!;
  shape(pen, SAND.patch, 'M4 40l22-8 8-24 22 14 30-8-4 26 14 22-26 6-14 24-18-18-26 6 6-22z', 3);
  pen.globalAlpha = 0.75;
  const chips =
    'M10 34l14-12 14 6-2 12-20 3zM66 16l14 6-4 8-11-3zM58 72l10-12 18 4 2 13-20 4zM22 72l9-4 4 9-11 2zM52 44l8-3 2 7-8 2z';
  shape(pen, crack, chips, 2);
  pen.translate(0, -3);
  shape(pen, top, chips, 2);
});

/** Daylight, between pit props. */
export const passageArt = mounted((pen) => {
  box(pen, DAYLIGHT.sky, 10, 8, 80, 86);
  disc(pen, DAYLIGHT.sun, 62, 36, 12);
  shape(pen, DAYLIGHT.grass, 'M10 70q22-18 44-4t36-4v32H10z');
  shape(pen, SAND.base, 'M46 66h8l18 28H28z');
  for (const x of [2, 84]) box(pen, TIMBER.dark, x, 6, 14, 90, 3);
  box(pen, TIMBER.face, -4, 0, 108, 16, 4);
});

/** Points down at the passage. */
export const arrowArt = mounted((pen) => {
  shape(pen, DAYLIGHT.arrow, 'M41 24h18v24h15L50 76 26 48h15z', 4);
});

export function drawFloor(
  paint: Painter,
  quarry: Ground & { unbroken: string },
  rock: number,
): void {
  const { width, height, unbroken } = quarry;
  const isRailway = (x: number, y: number): boolean => {
    const row = unbroken.slice(y * width, (y + 1) * width);
    const from = row.indexOf(RAILWAY, Math.max(0, x + 1 - RAILWAY.length));
    return from >= 0 && from <= x;
  };
  box(paint.pen, SAND.base, -1, -1, width + 2, height + 2);
  eachTile(quarry, (x, y) => {
    if (symbolAt(quarry, x, y) === '#') return;
    const luck = scatter(x, y);
    if (unbroken[y * width + x] === '#') paint.stamp(rubbleArt(rock), x, y);
    else if (isRailway(x, y)) paint.stamp(railArt, x, y);
    else if (luck < 0.4) paint.stamp(gritArt(Math.floor(luck * 10)), x, y);
  });
}

function isBorder({ width, height }: Ground, x: number, y: number): boolean {
  return x <= 0 || y <= 0 || x >= width - 1 || y >= height - 1;
}

export function drawQuarry(paint: Painter, quarry: BombarderoDetail, rock: number): void {
  const { pen } = paint;
  const isWall = (x: number, y: number): boolean => symbolAt(quarry, x, y) === '#';
  const walls = traceWalls(quarry, isWall);
  const border = traceWalls(quarry, (x, y) => isWall(x, y) && isBorder(quarry, x, y));
  drawFloor(paint, quarry, rock);
  fillWalls(pen, SHADOW, walls, { inset: 0.02, radius: 0.26, down: 0.11 });
  fillWalls(pen, ROCKS[rock]!.side, walls, { inset: 0.06, radius: 0.26 });
  fillWalls(pen, BEDROCK.side, border, { inset: 0.04, radius: 0.26 });

  eachTile(quarry, (x, y) => {
    if (!isWall(x, y)) return;
    const kind = Math.floor(scatter(x, y, 2) * 2 * STONES.length);
    const isBedrock = isBorder(quarry, x, y);
    paint.stamp(stoneArt(kind, isBedrock ? 'bedrock' : rock), x, y);
    if (y === 0 && x % 4 === 2) paint.stamp(lanternArt, x, y);
    if (!isBedrock && scatter(x, y, 5) < 0.13) paint.stamp(crystalArt(rock), x, y);
  });
}
