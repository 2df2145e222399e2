import { type Art, disc, eye, line, oval, shape } from '../../../stage/drawing/art.ts';
import { CORAL } from '../art/palette.ts';

// None is round or in a bubble's full colour, so that none is taken for one.

const PEARL = '#FFF6EA';

export const fishArt: Art = (pen) => {
  shape(pen, '#EE9A5C', 'M30 50L8 34v32zM42 34q10-16 24-2z', 3);
  oval(pen, '#F7B274', 56, 50, 32, 20);
  line(pen, PEARL, 6, 'M44 35q-5 15 0 30M61 34q-5 16 0 32');
  eye(pen, 74, 46, 6, 0.6, 0);
};

export const jellyfishArt: Art = (pen) => {
  for (const x of [32, 44, 56, 68])
    line(pen, '#DDB4E0', 4, `M${x} 48q-7 10 0 20t0 ${14 + (x % 8)}`);
  shape(pen, '#EDC9EC', 'M22 48a28 34 0 0 1 56 0q-7 7-14 0-7 7-14 0-7 7-14 0-7 7-14 0z', 2);
  for (const x of [41, 59]) eye(pen, x, 35, 5, 0, 0.3);
};

export const shoalArt: Art = (pen) => {
  for (const [x, y] of [
    [20, 44],
    [48, 24],
    [50, 54],
    [78, 40],
    [70, 74],
  ] as const) {
    oval(pen, '#6FB5C6', x, y, 12, 6.5);
    shape(pen, '#6FB5C6', `M${x + 8} ${y}l11-7v14z`, 1);
    disc(pen, PEARL, x - 6, y - 1, 1.8);
  }
};

export const seahorseArt: Art = (pen) => {
  shape(pen, CORAL, 'M60 42l16-5v22l-16-4zM46 14l8-9 3 10 9-2-3 12z', 2);
  line(pen, '#F2CB6B', 8, 'M44 29L26 34M54 60q8 14 2 25-10 8-15-3');
  oval(pen, '#F2CB6B', 51, 51, 14, 19);
  disc(pen, '#F2CB6B', 50, 25, 13);
  line(pen, '#D9A845', 2.5, 'M40 46h9M39 53h10M42 60h8');
  eye(pen, 47, 24, 5, -0.7, 0);
};

export const rayArt: Art = (pen) => {
  line(pen, '#86A9CC', 3, 'M58 62q14 22 34 22');
  shape(pen, '#9BBBDA', 'M30 26q24-14 58 2Q68 40 60 64 36 66 14 84q-2-38 16-58z', 3);
  line(pen, PEARL, 4, 'M56 38h.1M48 50h.1M34 58h.1');
  eye(pen, 41, 30, 4.5, -0.5, -0.5);
  eye(pen, 29, 41, 4.5, -0.5, -0.5);
};
