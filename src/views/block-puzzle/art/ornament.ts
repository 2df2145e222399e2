import { type Art, box, cutOut, disc, eye, line, oval, shape } from '../../../stage/drawing/art.ts';
import { CLAY, COBALT, IRON, LEAF, SAFFRON, TIN } from './palette.ts';

const SKIN = '#7DB85C';
const PETAL = { light: '#F0605A', dark: '#CF3338' };

/** The gecko that lives on every warm wall. */
export const geckoArt: Art = cutOut((pen) => {
  line(
    pen,
    LEAF.light,
    6,
    'M47 40L32 43L25 33M53 38L67 36L71 26M48 60L35 66L34 76M54 58L69 58L75 67',
  );
  for (const [x, y] of [
    [25, 32],
    [71, 25],
    [34, 77],
    [76, 68],
  ] as const) {
    for (const turn of [0, 1, 2, 3]) {
      const angle = Math.atan2(y - 50, x - 50) + (turn - 1.5) * 0.9;
      disc(pen, LEAF.light, x + 5 * Math.cos(angle), y + 5 * Math.sin(angle), 2.4);
    }
  }
  shape(pen, SKIN, 'M43 62Q46 88 62 95Q78 100 81 86Q80 80 75 82Q76 92 66 88Q56 82 59 60Z', 1);
  oval(pen, SKIN, 51, 49, 11, 21, -4);
  shape(pen, SKIN, 'M35 22Q36 4 47 3Q60 3 62 20Q61 33 49 33Q37 33 35 22');
  for (const y of [38, 47, 56, 65, 74]) disc(pen, SAFFRON, 48 + y / 16, y, 2.6);
  eye(pen, 39, 16, 6.5, 0.3, -0.6);
  eye(pen, 57, 15, 6.5, -0.3, -0.6);
}, 3);

/** A painted pot of geraniums, in its iron ring. */
export const potArt: Art = cutOut((pen) => {
  const leaves = [
    [24, 46],
    [76, 46],
    [38, 36],
    [63, 36],
    [50, 46],
    [17, 60],
    [84, 58],
  ] as const;
  leaves.forEach(([x, y], i) => disc(pen, i % 3 ? LEAF.dark : LEAF.light, x, y, i > 4 ? 8 : 12));
  for (const [x, y] of [
    [27, 28],
    [51, 16],
    [74, 29],
  ] as const) {
    for (let petal = 0; petal < 6; petal++) {
      const colour = petal % 2 ? PETAL.light : PETAL.dark;
      disc(pen, colour, x + 7 * Math.cos(petal * 1.05), y + 7 * Math.sin(petal * 1.05), 5.5);
    }
    disc(pen, TIN, x, y, 2.6);
  }
  shape(pen, COBALT, 'M30 60H70L64 94H36Z', 2);
  box(pen, CLAY.face, 24, 52, 52, 11, 4);
  line(pen, IRON.edge, 3, 'M27 67H73');
  line(pen, TIN, 3, 'M36 80q3.5-6 7 0t7 0t7 0t7 0');
}, 3);
