import type { Size } from '../../../engine/board/grid.ts';
import {
  type Art,
  box,
  cutOut,
  disc,
  line,
  oval,
  shape,
  variants,
} from '../../../stage/drawing/art.ts';
import { scatter } from '../../../stage/drawing/motion.ts';
import type { Painter } from '../../../stage/drawing/painter.ts';
import { LEAF, PLANK, SOIL, STONE } from './palette.ts';
import { HARVEST, lettuceArt } from './vegetable.ts';

const STONE_SHAPES = [
  'M14 46L30 16l38-4 20 30-4 36-34 10-34-12z',
  'M12 36l28-22 36 6 12 34-18 32-44-2-14-20z',
  'M16 24l36-12 32 16 4 42-26 18-38-4-12-28z',
];

export const stoneArt = variants((kind: number) =>
  cutOut((pen) => {
    const outline = STONE_SHAPES[kind]!;
    shape(pen, STONE.base, outline, 9);
    pen.translate(2, -4);
    pen.scale(0.96, 0.94);
    shape(pen, STONE.face, outline, 9);
    oval(pen, STONE.top, 42, 36, 20, 12, -20);
    disc(pen, STONE.base, 66, 60, 3.5);
    disc(pen, STONE.base, 56, 70, 2.5);
  }, 7),
);

export const soilArt = variants((isRidge: boolean): Art => (pen) => {
  box(pen, isRidge ? SOIL.ridge : SOIL.base, 0, 0, 100, 100);
});

const crumbsArt = variants((kind: number): Art => (pen) => {
  for (let i = 0; i < 3; i++) {
    const colour = i === 0 ? SOIL.grain : SOIL.crumb;
    oval(
      pen,
      colour,
      15 + 70 * scatter(kind, i),
      15 + 70 * scatter(i, kind, 1),
      5 - i,
      3.5 - i / 2,
    );
  }
});

/** Small, and without a shadow, so that it is never taken for something to eat or avoid. */
export const seedlingArt: Art = (pen) => {
  oval(pen, SOIL.crumb, 50, 66, 17, 6);
  line(pen, LEAF.dark, 4, 'M50 64V50');
  oval(pen, LEAF.light, 38, 46, 13, 7, 30);
  oval(pen, LEAF.dark, 62, 43, 14, 7.5, -35);
};

/** The line of a rake, which runs on from tile to tile. */
const furrowArt = variants((rises: boolean): Art => (pen) => {
  const wave = rises ? -9 : 9;
  line(pen, SOIL.furrow, 7, `M0 96q50 ${wave} 100 0`);
  line(pen, SOIL.crest, 4, `M0 88q50 ${wave} 100 0`);
});

/** One tile of the wooden frame. It runs on into the walls beside it. */
export const plankArt = variants((isUpright: boolean, isJoint: boolean): Art => (pen) => {
  if (isUpright) pen.transform(0, 1, 1, 0, 0, 0);
  box(pen, PLANK.face, 0, 0, 100, 100);
  box(pen, PLANK.top, 0, 12, 100, 14);
  box(pen, PLANK.top, 0, 74, 100, 14);
  box(pen, PLANK.edge, 0, 0, 100, 7);
  box(pen, PLANK.edge, 0, 93, 100, 7);
  if (!isJoint) return;
  box(pen, PLANK.edge, 47, 0, 6, 100);
  for (const x of [30, 70]) for (const y of [34, 66]) disc(pen, PLANK.nail, x, y, 4.5);
});

const wallShadowArt: Art = (pen) => box(pen, 'rgba(42, 36, 51, 0.2)', 0, 0, 100, 14);

function thingOnFrame({ width, height }: Size, x: number, y: number): Art | undefined {
  const isSide = x === 0 || x === width - 1;
  const isEnd = y === 0 || y === height - 1;
  if (isSide && isEnd) return lettuceArt;
  const along = isEnd ? x : y + 1;
  if (!(isSide || isEnd) || along % 4 !== 2 || (!isEnd && (y === 1 || y === height - 2)))
    return undefined;
  return HARVEST[(3 * x + 5 * y + Math.sign(y)) % HARVEST.length];
}

/** The soil, its wooden frame and the stones. A frame that is drawn thin has no room for things. */
export function drawBed(
  paint: Painter,
  bed: Size & { ground: string },
  isFrameWhole: boolean,
): void {
  const { width, height, ground } = bed;
  const at = (x: number, y: number): string | undefined =>
    x >= 0 && x < width ? ground[y * width + x] : undefined;
  const eachTile = (draw: (x: number, y: number) => void): void => {
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) draw(x, y);
  };

  eachTile((x, y) => {
    if (at(x, y) === '#') {
      const isUpright = at(x - 1, y) !== '#' && at(x + 1, y) !== '#';
      paint.stamp(plankArt(isUpright, (isUpright ? y + 1 : x) % 4 === 0), x, y);
      return;
    }
    paint.stamp(soilArt((x + y) % 2 === 0), x, y);
  });
  eachTile((x, y) => {
    if (at(x, y) === '#') return;
    if (at(x, y + 1) !== '#') paint.stamp(furrowArt(x % 2 === 0), x, y - 0.04);
    const luck = scatter(x, y);
    if (luck < 0.3) paint.stamp(crumbsArt(Math.floor(luck * 20)), x, y);
    if (luck > 0.62 && y % 3 === 2 && x % 2 === 0) paint.stamp(seedlingArt, x, y);
    if (at(x, y - 1) === '#') paint.stamp(wallShadowArt, x, y);
  });
  eachTile((x, y) => {
    const thing = at(x, y) === '#' && isFrameWhole && thingOnFrame(bed, x, y);
    const liesAcross = y === 0 || y === height - 1;
    if (thing) paint.stamp(thing, x, y, liesAcross ? undefined : { turn: -Math.PI / 2 });
    if (at(x, y) === 'X')
      paint.stamp(stoneArt(Math.floor(scatter(x, y, 2) * STONE_SHAPES.length)), x, y);
  });
}
