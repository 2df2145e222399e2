import type { BombarderoDetail } from '../../games/bombardero/types.ts';
import { box, cutOut, disc, line, oval, shape, SHADOW, variants } from '../../stage/art.ts';
import type { Art } from '../../stage/art.ts';
import { mounted } from '../../stage/maze/marks.ts';
import { eachTile, fillWalls, symbolAt, traceWalls, type Ground } from '../../stage/maze/walls.ts';
import { scatter } from '../../stage/motion.ts';
import type { Painter } from '../../stage/painter.ts';
import { BEDROCK, DAYLIGHT, FLAME, ROCKS, SAND, TIMBER } from './palette.ts';

const FACETS = [
  'M20 22l30-6 6 22-14 14-22-4zM62 46l18-4v22l-24 2z',
  'M22 20h22l-4 20-18 4zM54 22l26 4-2 30-18 10-14-14z',
  'M24 30l22-12 32 6-6 22-34 4zM24 58l26 2-4 8H24z',
  'M20 24l18-4 10 26-8 20-20-4zM56 20h22l2 20-18 4z',
];
/** A straight stretch of at least this many tiles has rails. */
const RAILWAY = '.......';

export function rockOf(level: number): number {
  return (level - 1) % ROCKS.length;
}

/** Split faces on top of a wall. The bedrock is the border, which never breaks. */
const facetArt = variants((kind: number, rock: number | 'bedrock'): Art => (pen) => {
  const { crack, facet } = rock === 'bedrock' ? BEDROCK : ROCKS[rock]!;
  pen.translate(0, 4);
  shape(pen, crack, FACETS[kind]!, 4);
  pen.translate(0, -5);
  shape(pen, facet, FACETS[kind]!, 4);
});

/** A wall by itself, for the instructions and the editor. */
export const blockArt = variants((rock: number | 'bedrock'): Art => (pen) => {
  const { side, top } = rock === 'bedrock' ? BEDROCK : ROCKS[rock]!;
  box(pen, side, 0, 0, 100, 100, 14);
  box(pen, top, 0, 0, 100, 84, 14);
  facetArt(0, rock)(pen);
});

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

const lanternArt = cutOut((pen) => {
  box(pen, TIMBER.dark, 38, 4, 24, 92, 3);
  box(pen, TIMBER.face, 38, 0, 24, 80, 3);
  box(pen, BEDROCK.side, 33, 22, 34, 42, 8);
  box(pen, DAYLIGHT.sun, 38, 30, 24, 27, 6);
  oval(pen, FLAME.middle, 50, 46, 5, 8);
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
  oval(pen, SAND.grit, 50, 52, 42, 34);
  const chips =
    'M16 30l12-6 5 10-12 4zM64 18l12 3-3 10-10-3zM68 66l14-4 2 12-12 3zM26 70l9-2 2 9-9 1zM46 46l8-2 1 7-7 1z';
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

function drawFloor(paint: Painter, quarry: BombarderoDetail, rock: number): void {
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
  fillWalls(pen, SHADOW, walls, { inset: 0.04, radius: 0.2, down: 0.14 });
  fillWalls(pen, ROCKS[rock]!.side, walls, { inset: 0.04, radius: 0.18, down: 0.05 });
  fillWalls(pen, ROCKS[rock]!.top, walls, { inset: 0.05, radius: 0.18, down: -0.12 });
  fillWalls(pen, BEDROCK.side, border, { inset: 0.02, radius: 0.18, down: 0.05 });
  fillWalls(pen, BEDROCK.top, border, { inset: 0.03, radius: 0.18, down: -0.12 });

  eachTile(quarry, (x, y) => {
    if (!isWall(x, y)) return;
    const kind = Math.floor(scatter(x, y, 2) * FACETS.length);
    const isBedrock = isBorder(quarry, x, y);
    if (y === 0 && x % 4 === 2) paint.stamp(lanternArt, x, y);
    else if (!isBedrock && scatter(x, y, 5) < 0.13) paint.stamp(crystalArt(rock), x, y);
    else paint.stamp(facetArt(kind, isBedrock ? 'bedrock' : rock), x, y);
  });
}
