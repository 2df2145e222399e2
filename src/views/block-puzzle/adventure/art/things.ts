import {
  BELL,
  CAGE,
  COLUMN_ROCKET,
  ROW_ROCKET,
  SWALLOW,
} from '../../../../games/block-puzzle/adventure/rules/board.ts';
import {
  type Art,
  box,
  disc,
  INK,
  line,
  oval,
  shape,
  stacked,
  WHITE,
} from '../../../../stage/drawing/art.ts';
import { ALARM, IRON, SAFFRON, TIN } from '../../art/palette.ts';

const NAVY = '#1F2F5C';
const BRASS = { face: '#F2B529', edge: '#A86E0E' };

/** Marked tiles are round, and no block is. */
const medallion =
  (face: string): Art =>
  (pen) => {
    disc(pen, INK, 50, 51, 49);
    disc(pen, SAFFRON, 50, 48, 46);
    disc(pen, face, 50, 48, 40);
  };

export const birdArt: Art = (pen) => {
  shape(
    pen,
    NAVY,
    'M50 38Q28 22 12 52Q30 44 45 55L36 82L50 68L64 82L55 55Q70 44 88 52Q72 22 50 38',
    1.5,
  );
  shape(pen, '#F2862E', 'M46 20L50 11L54 20Z', 1);
  disc(pen, NAVY, 50, 29, 12);
  oval(pen, WHITE, 50, 52, 5.5, 10);
  oval(pen, ALARM, 50, 39, 6.5, 5);
  for (const x of [45, 55]) disc(pen, WHITE, x, 27, 2.8);
};

export const swallowArt: Art = stacked(medallion(TIN), birdArt);

export const barsArt: Art = (pen) => {
  const bars = 'M7 90V46Q7 6 50 6T93 46V90M34 9V90M66 9V90M7 62H93';
  line(pen, IRON.edge, 10, bars);
  line(pen, '#C98B4A', 5, bars);
  box(pen, IRON.edge, 1, 82, 98, 17, 5);
  box(pen, '#C98B4A', 4, 84, 92, 10, 3);
};

export const cageArt: Art = stacked(medallion('#BFD9E8'), birdArt, barsArt);

export const brassArt: Art = (pen) => {
  disc(pen, TIN, 50, 75, 8);
  disc(pen, BRASS.edge, 50, 20, 6);
  shape(pen, BRASS.face, 'M25 68Q34 58 34 42Q35 24 50 24T66 42Q66 58 75 68Z', 3);
  line(pen, BRASS.edge, 4, 'M30 61H70');
  line(pen, TIN, 4, 'M42 46Q41 36 46 32');
};

export const bellArt: Art = stacked(medallion('#7A2238'), brassArt);

/** It points both ways, as it fires. */
export const rowRocketArt: Art = (pen) => {
  box(pen, INK, 2, 2, 96, 97, 13);
  box(pen, '#3C3470', 4, 3, 92, 88, 12);
  shape(pen, SAFFRON, 'M30 26L7 47L30 68ZM70 26L93 47L70 68Z', 2);
  box(pen, ALARM, 29, 32, 42, 30, 3);
  line(pen, TIN, 6, 'M38 58L45 36M55 58L62 36');
};

const columnRocketArt: Art = (pen) => {
  pen.save();
  pen.transform(0, 1, 1, 0, 0, 0);
  rowRocketArt(pen);
  pen.restore();
};

export const THING_ARTS: Readonly<Record<string, Art>> = {
  [SWALLOW]: swallowArt,
  [CAGE]: cageArt,
  [BELL]: bellArt,
  [ROW_ROCKET]: rowRocketArt,
  [COLUMN_ROCKET]: columnRocketArt,
};
