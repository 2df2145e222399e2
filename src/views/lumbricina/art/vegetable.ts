import {
  type Art,
  cutOut,
  disc,
  eye,
  INK,
  line,
  oval,
  shape,
  WHITE,
} from '../../../stage/drawing/art.ts';
import { LEAF } from './palette.ts';

// What lies about on the frame. None of it is round with a sign, so none is taken for a pill.

export const lettuceArt: Art = cutOut((pen) => {
  for (let leaf = 0; leaf < 6; leaf++) {
    const angle = (leaf * Math.PI) / 3;
    disc(pen, LEAF.dark, 50 + 30 * Math.cos(angle), 50 + 30 * Math.sin(angle), 26);
  }
  disc(pen, LEAF.light, 50, 50, 33);
  line(pen, LEAF.dark, 5, 'M34 54a17 17 0 0 1 28-17M66 48a17 17 0 0 1-24 17');
  disc(pen, '#C8E89A', 50, 50, 9);
});

const carrotArt: Art = cutOut((pen) => {
  line(pen, LEAF.dark, 10, 'M78 42l26-20M80 46l32 2');
  line(pen, LEAF.light, 10, 'M78 44l32-11');
  shape(pen, '#F58432', 'M-8 66l76-36q14 12 8 28z', 6);
  line(pen, '#CF6119', 4, 'M22 52l3 7M40 62l-2-8M54 36l4 10');
});

const radishArt: Art = cutOut((pen) => {
  oval(pen, LEAF.dark, 74, 24, 22, 11, -50);
  oval(pen, LEAF.light, 82, 42, 22, 11, -10);
  line(pen, '#FFF1F1', 6, 'M28 68q-8 12-20 12');
  disc(pen, '#FFF1F1', 38, 60, 19);
  disc(pen, '#D9416B', 45, 52, 23);
  oval(pen, '#F07C9B', 42, 41, 9, 5, -25);
});

const peasArt: Art = cutOut((pen) => {
  shape(pen, LEAF.dark, 'M-4 40q54-24 108 4q-8 30-54 30T-4 40z', 4);
  for (const x of [22, 41, 60, 79]) disc(pen, '#B5E07E', x, 50, 10.5);
});

const aubergineArt: Art = cutOut((pen) => {
  line(pen, '#6A3F8F', 40, 'M20 56q28 8 52-10');
  line(pen, '#9569BA', 7, 'M16 47q16 4 30 1');
  shape(pen, LEAF.dark, 'M70 22l22 8 6 26-14-4-6 10-4-16-14-4z', 3);
  line(pen, LEAF.dark, 8, 'M90 34l12-8');
});

const snailArt: Art = cutOut((pen) => {
  line(pen, '#F7E7B8', 20, 'M8 72h62q12 0 12-24');
  line(pen, '#F7E7B8', 5, 'M78 44l-4-18M86 44l6-17');
  disc(pen, '#B5643A', 42, 48, 28);
  line(pen, '#F0B27A', 5, 'M42 48a5 5 0 0 1 9 3a11 11 0 0 1-20 2a17 17 0 0 1 28-16');
  eye(pen, 74, 24, 7, 0.6, 0.4);
  eye(pen, 92, 25, 7, 0.6, 0.4);
});

const ladybirdArt: Art = cutOut((pen) => {
  disc(pen, INK, 70, 46, 13);
  oval(pen, '#E5392E', 48, 50, 24, 20, -10);
  line(pen, INK, 3, 'M26 54l44-8');
  for (const [x, y] of [
    [40, 42],
    [55, 39],
    [44, 61],
    [58, 57],
  ] as const)
    disc(pen, INK, x, y, 4);
  disc(pen, WHITE, 76, 40, 3);
  disc(pen, WHITE, 78, 49, 3);
});

export const HARVEST: readonly Art[] = [
  carrotArt,
  radishArt,
  snailArt,
  peasArt,
  aubergineArt,
  carrotArt,
  ladybirdArt,
];
