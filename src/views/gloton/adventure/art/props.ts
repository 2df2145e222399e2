import {
  type Art,
  box,
  cutOut,
  disc,
  line,
  oval,
  type Pen,
  shape,
} from '../../../../stage/drawing/art.ts';
import { storeArt } from '../../art/pantry.ts';

// What stands on each room's walls, and round its board. Nothing here may look like his food.

function rollingPin(pen: Pen): void {
  line(pen, '#7A4A32', 9, 'M18 62L82 22');
  line(pen, '#DDB78A', 22, 'M35 51l30-18');
}

function whisk(pen: Pen): void {
  line(pen, '#D5D0EC', 4, 'M46 46C30 10 66 0 76 14S78 52 46 46Q56 18 74 14Q72 36 46 46');
  line(pen, '#5F7FA8', 10, 'M44 48L28 66');
}

function mitt(pen: Pen): void {
  line(pen, '#6FA39A', 14, 'M44 50L28 36');
  box(pen, '#6FA39A', 38, 12, 34, 50, [17, 17, 4, 4]);
  box(pen, '#EFE0C8', 35, 56, 40, 13, 4);
}

function fish(pen: Pen): void {
  shape(pen, '#4E7FAE', 'M62 42l20-15v30z', 3);
  oval(pen, '#6B9CC9', 43, 42, 27, 16);
  disc(pen, '#22385A', 29, 38, 3.5);
  line(pen, '#4E7FAE', 3.5, 'M40 32q6 10 0 20');
}

function milk(pen: Pen): void {
  shape(pen, '#F2F6FA', 'M42 16h16v10l8 12v30H34V38l8-12z', 3);
  box(pen, '#D9667A', 38, 9, 24, 10, 3);
  box(pen, '#4E7FAE', 31, 44, 38, 13);
}

function iceCube(pen: Pen): void {
  box(pen, '#6FB3D2', 27, 20, 46, 48, 10);
  box(pen, '#D8F2FA', 27, 18, 46, 38, 10);
  line(pen, '#8FCBE2', 4, 'M38 38l9-9M46 44l15-15');
}

function plant(top: (pen: Pen) => void): Art {
  return (pen) => {
    for (const side of [-1, 1]) oval(pen, '#A5D178', 50 + 15 * side, 34, 15, 7, -35 * side);
    line(pen, '#A5D178', 5, 'M50 46V20');
    top(pen);
    shape(pen, '#B9653F', 'M35 48h30l-5 21H40z', 2);
    box(pen, '#D4855A', 30, 43, 40, 10, 3);
  };
}

function wateringCan(pen: Pen): void {
  line(pen, '#8FA9BD', 7, 'M38 58L18 32M66 34c20-4 20 24 2 24');
  box(pen, '#8FA9BD', 34, 26, 36, 42, 6);
  box(pen, '#C5D5E2', 34, 36, 36, 7);
}

function barrel(pen: Pen): void {
  shape(pen, '#96633F', 'M33 14h34q14 28 0 56H33q-14-28 0-56z', 2);
  line(pen, '#744A30', 3, 'M43 14q-5 28 0 56M57 14q5 28 0 56');
  line(pen, '#45404F', 6, 'M28 28h44M28 56h44');
}

function candle(pen: Pen): void {
  box(pen, '#E6DCC8', 41, 32, 18, 32, 3);
  shape(pen, '#F0A04B', 'M50 8q13 16 0 21q-13-5 0-21z', 1);
  box(pen, '#45404F', 29, 60, 42, 9, [2, 2, 8, 8]);
}

function crate(pen: Pen): void {
  box(pen, '#744A30', 27, 20, 46, 46, 3);
  line(pen, '#A9795F', 7, 'M28 21h44v44H28zl44 44');
}

const cut = (...arts: Art[]): Art[] => arts.map((art) => cutOut(art));

/** By chapter. */
export const PROPS: readonly (readonly Art[])[] = [
  [...cut(rollingPin, whisk, mitt), storeArt(6), storeArt(4)],
  cut(fish, milk, iceCube),
  [
    ...cut(
      plant((pen) => oval(pen, '#A5D178', 50, 18, 7, 13)),
      plant((pen) => shape(pen, '#B79CEB', 'M39 6l6 6 5-7 5 7 6-6q2 20-11 20T39 6z', 2)),
      wateringCan,
    ),
    storeArt(0),
  ],
  [...cut(barrel, candle, crate), storeArt(3)],
];
