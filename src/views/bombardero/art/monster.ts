import { type Direction, DX, DY } from '../../../engine/board/grid.ts';
import {
  type Art,
  disc,
  eye,
  INK,
  line,
  oval,
  type Pen,
  shape,
  variants,
  WHITE,
} from '../../../stage/drawing/art.ts';
import { crossedEye, mounted, stride } from '../../../stage/maze/marks.ts';
import { HORN, MONSTERS } from './palette.ts';

interface Breed {
  /** What grows on its head. */
  crest(pen: Pen, shade: string): void;
  /** Each eye's place and size. */
  readonly eyes: readonly (readonly [number, number, number])[];
}

const BREEDS: readonly Breed[] = [
  {
    crest: (pen) =>
      shape(pen, HORN, 'M20 36Q8 22 16 6q6 14 22 16zM80 36Q92 22 84 6q-6 14-22 16z', 2),
    eyes: [[50, 44, 18]],
  },
  {
    crest: (pen, shade) => shape(pen, shade, 'M14 46L8 22l20 4 4-19 18 12L68 7l4 19 20-4-6 24z', 3),
    eyes: [
      [37, 46, 12],
      [63, 46, 12],
    ],
  },
  {
    crest(pen, shade) {
      line(pen, shade, 6, 'M38 24Q36 12 26 9M62 24Q64 12 74 9');
      for (const x of [24, 76]) disc(pen, HORN, x, 9, 7);
    },
    eyes: [
      [30, 49, 9.5],
      [50, 40, 11],
      [70, 49, 9.5],
    ],
  },
];

const breedArt = variants((breed: number, heading: Direction, swing: number, isBeaten: boolean) =>
  mounted((pen) => {
    const { hide, shade } = MONSTERS[breed]!;
    const [aside, ahead] = [Math.abs(DX[heading]), DY[heading]];
    stride(pen, heading, swing);
    oval(pen, shade, 32 + 8 * swing * aside, 90 - 3 * swing, 13, 8);
    oval(pen, shade, 68 - 8 * swing * aside, 90 + 3 * swing, 13, 8);
    BREEDS[breed]!.crest(pen, shade);
    oval(pen, shade, 50, 55, 41, 37);
    oval(pen, hide, 50, 51, 39, 33);
    pen.translate(9 * aside, ahead < 0 ? -11 : 2 * ahead);
    shape(pen, INK, 'M31 66q19 6 38 0q-4 15-19 15T31 66z', 1);
    shape(pen, WHITE, 'M36 68l10 2-5 7zM64 68l-10 2 5 7z', 1);
    for (const [x, y, radius] of BREEDS[breed]!.eyes) {
      if (isBeaten) crossedEye(pen, x, y, radius / 2);
      else eye(pen, x, y, radius, aside, ahead);
    }
  }),
);

export function monsterArt(id: number, heading: Direction, swing: number): Art {
  return breedArt(id % BREEDS.length, heading, swing, false);
}

export function beatenMonsterArt(id: number): Art {
  return breedArt(id % BREEDS.length, 'down', 0, true);
}
