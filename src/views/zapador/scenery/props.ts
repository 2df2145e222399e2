import {
  type Art,
  box,
  cutOut,
  disc,
  eye,
  INK,
  line,
  oval,
  shape,
} from '../../../stage/drawing/art.ts';
import { rosette } from '../../../stage/scenery/shapes.ts';
import { LAWN, PENNANT, SIGN } from '../art/palette.ts';

const EARTH = { heap: '#B98A5A', clod: '#9A6C42' };
const CREAM = PENNANT.pole;

export const moleArt: Art = cutOut((pen) => {
  box(pen, '#6B6280', 28, 22, 44, 56, [22, 22, 0, 0]);
  shape(pen, SIGN.board, 'M28 30a22 20 0 0 1 44 0z', 1);
  line(pen, SIGN.rim, 5, 'M24 31h52');
  for (const x of [41, 59]) eye(pen, x, 43, 5.5, 0, 0.2);
  oval(pen, '#F79CB0', 50, 53, 7, 5);
  shape(pen, EARTH.heap, 'M6 88q12-24 44-22 32-2 44 22z', 3);
  for (const x of [29, 71]) oval(pen, '#F79CB0', x, 67, 8, 6);
  for (const x of [24, 48, 70]) oval(pen, EARTH.clod, x, 82 - (x % 5), 5, 3);
});

export const shrubArt: Art = cutOut((pen) => {
  rosette(pen, LAWN.hedge, [50, 54], { count: 8, reach: 27, radius: 18 });
  disc(pen, LAWN.hedge, 50, 54, 24);
  rosette(pen, '#6BAE4B', [47, 47], { count: 5, reach: 16, radius: 16 });
  for (const [x, y] of [
    [30, 42],
    [56, 30],
    [72, 58],
    [44, 68],
  ] as const) {
    rosette(pen, '#FFD3DE', [x, y], { count: 5, reach: 4.6, radius: 3.6 });
    disc(pen, SIGN.rim, x, y, 2.5);
  }
});

export const barrowArt: Art = cutOut((pen) => {
  line(pen, SIGN.post, 5, 'M22 74l52-10 24-16M68 66l4 20');
  shape(pen, '#E8CF94', 'M14 40q28-34 60 0z', 2);
  shape(pen, '#4C8FC4', 'M8 42h72L68 64H28z', 3);
  line(pen, '#7DB6E0', 5, 'M7 41h74');
  disc(pen, '#4A4258', 22, 75, 14);
  disc(pen, CREAM, 22, 75, 5);
});

export const pondArt: Art = (pen) => {
  const bank = 'M6 56Q2 24 40 22q50-8 56 28 2 34-44 34Q10 86 6 56z';
  shape(pen, '#F1E0B4', bank, 6);
  shape(pen, '#8FD0E4', bank);
  line(pen, '#C9ECF4', 3, 'M20 44h12M52 73h18');
  oval(pen, '#6BAE4B', 26, 64, 10, 7);
  shape(pen, '#F58432', 'M46 36l-10 4 10 4z', 1);
  shape(pen, SIGN.board, 'M46 52q10-8 24-2l10-6q2 20-18 20-16 0-16-12z', 1);
  disc(pen, SIGN.board, 53, 39, 9);
  disc(pen, INK, 51, 37, 1.8);
  line(pen, SIGN.rim, 2.5, 'M58 54q6 5 12 0');
};

export const fenceArt: Art = cutOut((pen) => {
  line(pen, '#D9C7A3', 7, 'M2 48h96M2 72h96');
  for (const x of [8, 31, 54, 77]) shape(pen, CREAM, `M${x} 86V34l7-10 7 10v52z`, 2);
  for (const [x, colour] of [
    [27, '#F2789F'],
    [50, SIGN.board],
    [73, '#A583F0'],
  ] as const) {
    line(pen, LAWN.edge, 3, `M${x} 90V68m0 20l-7-8m7 8l7-8`);
    shape(pen, colour, `M${x - 6} 56l3 3 3-4 3 4 3-3v7a6 6 0 0 1-12 0z`, 1.5);
  }
});

export const bucketArt: Art = cutOut((pen) => {
  shape(pen, '#E8CF94', 'M4 90q40-26 92 0z', 3);
  line(pen, SIGN.post, 5, 'M76 66l8-46M76 17l17 3');
  shape(pen, '#B9BDC9', 'M67 58l20 4-4 20-16-3z', 2);
  line(pen, '#7C7E8E', 3, 'M16 46c0-30 42-30 42 0');
  shape(pen, '#E8705C', 'M16 48h42l-5 36H21z', 3);
  line(pen, '#F59C8B', 6, 'M14 47h46');
});

export const butterflyArt: Art = cutOut((pen) => {
  for (const side of [-1, 1]) {
    oval(pen, '#F2A93B', 50 + side * 17, 42, 18, 13, -side * 35);
    oval(pen, SIGN.board, 50 + side * 12, 62, 12, 10, side * 35);
    disc(pen, CREAM, 50 + side * 21, 39, 4.5);
  }
  line(pen, '#4A4258', 6, 'M50 38v28');
  line(pen, '#4A4258', 2, 'M43 25l7 13 7-13');
});
