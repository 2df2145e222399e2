import type { FruitKind } from '../../../games/caputxeta/rules/types.ts';
import { type Art, disc, line, oval, shape, variants, WHITE } from '../../../stage/drawing/art.ts';
import { mounted } from '../../../stage/maze/marks.ts';
import { FRUIT_COLOURS, LEAF, STALK } from './palette.ts';

const SHINE = 'rgba(255, 255, 255, 0.6)';
const BUNCH = [
  [50, 81],
  [38, 62],
  [62, 62],
  [26, 41],
  [74, 41],
  [50, 41],
] as const;

export const FRUIT_SHAPES: Readonly<Record<FruitKind, Art>> = {
  cherry(pen) {
    line(pen, LEAF, 5, 'M31 58Q38 30 56 16Q68 34 69 62');
    oval(pen, LEAF, 69, 18, 14, 7, 10);
    for (const x of [30, 69]) {
      disc(pen, FRUIT_COLOURS.cherry, x, 64 + x / 10, 18);
      disc(pen, SHINE, x - 6, 58 + x / 10, 4.5);
    }
  },
  pear(pen) {
    line(pen, STALK, 5, 'M50 22l3-13');
    oval(pen, LEAF, 67, 15, 13, 6, -15);
    shape(pen, FRUIT_COLOURS.pear, 'M50 20q13 0 16 22c22 22 14 49-16 49S12 64 34 42q3-22 16-22z');
    shape(pen, '#A9BE38', 'M74 52q14 36-24 39 26-10 24-39z');
    oval(pen, SHINE, 36, 62, 4.5, 9, 15);
  },
  grapes(pen) {
    line(pen, STALK, 5, 'M50 30l-4-18');
    oval(pen, LEAF, 66, 19, 17, 8, -12);
    for (const [x, y] of BUNCH) {
      disc(pen, '#6F3BB0', x, y + 1, 14);
      disc(pen, FRUIT_COLOURS.grapes, x, y - 1, 12);
      disc(pen, SHINE, x - 4, y - 5, 3);
    }
  },
  melon(pen) {
    shape(pen, LEAF, 'M6 44l86-16a44 44 0 1 1-86 16z', 1);
    shape(pen, '#E4F2B0', 'M13 42l72-13a37 37 0 1 1-72 13z');
    shape(pen, FRUIT_COLOURS.melon, 'M18 41l62-11a32 32 0 1 1-62 11z');
    for (const seed of [-1, 0, 1]) {
      oval(pen, WHITE, 52 + 14 * seed, 52 - 3 * seed - 4 * seed ** 2, 3, 5.5, -10 - 30 * seed);
    }
  },
  /** It gives a life, and wears a heart that says so. */
  apple(pen) {
    line(pen, STALK, 6, 'M50 28l-3-17');
    oval(pen, LEAF, 65, 14, 15, 7, -20);
    shape(
      pen,
      FRUIT_COLOURS.apple,
      'M50 28C86 8 100 54 78 84q-12 12-28 5-16 7-28-5C0 54 14 8 50 28z',
    );
    shape(pen, WHITE, 'M50 74C27 59 32 43 42 44q6 1 8 7 2-6 8-7c10-1 15 15-8 30z', 1);
  },
};

export const fruitArt = variants((kind: FruitKind) => mounted(FRUIT_SHAPES[kind]));
