import {
  type Art,
  box,
  cutOut,
  disc,
  eye,
  INK,
  line,
  oval,
  type Pen,
  shape,
} from '../../../stage/drawing/art.ts';
import { rosette } from '../../../stage/scenery/shapes.ts';
import { LEAF, PLANK, SOIL } from '../art/palette.ts';

const CLAY = { face: '#D9814F', rim: '#EBA273' };

export const pumpkinArt: Art = cutOut((pen) => {
  line(pen, LEAF.dark, 3, 'M52 30q14-22 28-12t8 14q-8 2-6-6');
  rosette(pen, LEAF.dark, [24, 28], { count: 5, reach: 10, radius: 10 });
  for (const x of [28, 72]) oval(pen, '#E5791F', x, 62, 23, 29);
  for (const x of [39, 61]) oval(pen, '#F58E2E', x, 63, 19, 31);
  oval(pen, '#FFA845', 50, 63, 13, 32);
  line(pen, '#6B7F35', 8, 'M50 35q-1-9 5-14');
});

export const canArt: Art = cutOut((pen) => {
  line(pen, '#3B87A8', 6, 'M72 46c28-8 28 34 2 32M40 40c0-24 30-24 30 0');
  line(pen, '#3B87A8', 9, 'M36 74L14 42');
  oval(pen, '#F2C14E', 11, 37, 12, 6, -35);
  shape(pen, '#58A9C9', 'M36 40h38l4 46H32z', 4);
  box(pen, '#8CCBE0', 31, 48, 48, 6);
  rosette(pen, '#FFF6E2', [55, 71], { count: 5, reach: 6, radius: 4 });
  disc(pen, '#F2C14E', 55, 71, 3.5);
});

export const sunflowerArt: Art = cutOut((pen) => {
  oval(pen, LEAF.dark, 22, 76, 22, 12, -40);
  oval(pen, LEAF.light, 80, 76, 21, 11, 35);
  for (let petal = 0; petal < 14; petal++) {
    const angle = (petal * Math.PI) / 7;
    const [x, y] = [50 + 26 * Math.cos(angle), 44 + 26 * Math.sin(angle)];
    oval(pen, petal % 2 ? '#FFD23F' : '#F7B92B', x, y, 15, 7, (petal * 180) / 7);
  }
  disc(pen, '#7A4A2B', 50, 44, 18);
  rosette(pen, '#9A683F', [50, 44], { count: 8, reach: 10, radius: 2.4 });
});

/** A small raised bed of four plants. */
function plot(plant: (pen: Pen, x: number, y: number) => void): Art {
  return cutOut((pen) => {
    box(pen, PLANK.face, 2, 4, 96, 92, 9);
    box(pen, SOIL.base, 9, 11, 82, 78, 4);
    for (const y of [31, 68]) {
      line(pen, SOIL.furrow, 4, `M14 ${y + 14}h72`);
      for (const x of [30, 70]) plant(pen, x, y);
    }
  });
}

export const cabbagesArt = plot((pen, x, y) => {
  rosette(pen, LEAF.dark, [x, y], { count: 6, reach: 10, radius: 8 });
  disc(pen, LEAF.light, x, y, 11);
  line(pen, '#C8E89A', 2.5, `M${x - 5} ${y + 2}a6 6 0 0 1 9-7`);
});

export const carrotsArt = plot((pen, x, y) => {
  oval(pen, SOIL.furrow, x, y + 10, 13, 4);
  box(pen, '#F58432', x - 8, y, 16, 11, [8, 8, 2, 2]);
  line(pen, LEAF.dark, 5, `M${x - 10} ${y - 13}l10 13l10-13`);
  line(pen, LEAF.light, 5, `M${x} ${y}v-17`);
});

export const strawberriesArt: Art = cutOut((pen) => {
  rosette(pen, LEAF.dark, [50, 30], { count: 7, reach: 19, radius: 12 });
  rosette(pen, LEAF.light, [50, 30], { count: 3, reach: 11, radius: 10 });
  shape(pen, CLAY.face, 'M29 62h42l-6 30H35z', 3);
  box(pen, CLAY.rim, 22, 52, 56, 13, 4);
  for (const [x, y] of [
    [24, 38],
    [70, 34],
    [48, 44],
  ] as const) {
    shape(pen, '#E5505A', `M${x - 5} ${y}h10l-5 10z`, 4);
    line(pen, LEAF.light, 3, `M${x - 4} ${y - 4}h8`);
  }
  rosette(pen, '#FFF6E2', [46, 14], { count: 5, reach: 4.5, radius: 3.4 });
  disc(pen, '#FFD23F', 46, 14, 2.6);
});

export const hedgehogArt: Art = cutOut((pen) => {
  for (const x of [32, 62]) oval(pen, '#C9A27A', x, 82, 8, 5);
  shape(pen, '#F3DBB8', 'M56 44q22 6 38 24-14 14-44 12z', 2);
  const spines = 'M10 78L2 64l9-4-4-14 12 1 1-15 12 5 6-13 10 10 11-8 3 13 11 1-9 14 1 14-7 12z';
  shape(pen, '#7F5A40', spines, 3);
  line(pen, '#A57D5A', 3, 'M22 62l-5-5M34 52l-3-8M48 50l1-8M34 70l-5-5M48 66l-2-7');
  eye(pen, 75, 60, 5.5, 0.6, 0);
  disc(pen, INK, 94, 67, 4);
});

export const trowelArt: Art = cutOut((pen) => {
  line(pen, '#7C7E8E', 5, 'M48 52l16-16');
  line(pen, '#C9573F', 12, 'M66 34l18-18');
  shape(pen, '#B9BDC9', 'M38 42l20 20Q42 86 14 86q0-28 24-44z', 2);
  line(pen, '#7C7E8E', 3, 'M50 50L32 68');
});
