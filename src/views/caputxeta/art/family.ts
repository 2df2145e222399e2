import { box, disc, INK, line, oval, type Pen, shape } from '../../../stage/drawing/art.ts';
import { mounted } from '../../../stage/maze/marks.ts';
import { CREAM, GIRL, STALK } from './palette.ts';
import { coatOf, wolfHead } from './wolf.ts';

const SILVER = '#DDDCE8';
const QUILT = '#7FA8DC';

function woman(pen: Pen, dress: string, hair: string): void {
  for (const x of [42, 58]) oval(pen, GIRL.shoe, x, 97, 7, 4);
  shape(pen, dress, 'M40 44h20l13 49H27z', 3);
  line(pen, dress, 8, 'M40 49L24 66M60 49l16 17');
  for (const x of [23, 77]) disc(pen, GIRL.skin, x, 68, 5);
  box(pen, CREAM, 39, 64, 22, 25, [2, 2, 9, 9]);
  disc(pen, hair, 50, 3, 9);
  disc(pen, hair, 50, 24, 21);
  oval(pen, GIRL.skin, 50, 29, 17, 16);
  shape(pen, hair, 'M31 26q2-19 19-19t19 19q-13-2-19-11-6 9-19 11z');
  for (const side of [-1, 1]) {
    oval(pen, INK, 50 + 7 * side, 29, 2.2, 3);
    disc(pen, GIRL.cheek, 50 + 12 * side, 36, 3);
  }
  line(pen, GIRL.fold, 2, 'M46 38q4 4 8 0');
}

export const motherArt = mounted((pen) => woman(pen, '#3E9A8E', GIRL.hair));

export const grannyArt = mounted((pen) => {
  woman(pen, '#8E6BC4', SILVER);
  shape(pen, '#F2B8C6', 'M33 47h34L50 64z', 2);
  for (const x of [37, 51]) line(pen, INK, 1.5, `M${x} 29a6 6 0 1 0 12 0a6 6 0 1 0-12 0`);
});

export const broomArt = mounted((pen) => {
  line(pen, STALK, 5, 'M30 96L62 30');
  shape(pen, '#E8C15E', 'M56 30L58 0l28 14-20 21z', 2);
});

/** The wolf, tucked up in a nightcap. */
export const bedArt = mounted((pen) => {
  box(pen, '#9C6B45', 8, 14, 84, 80, [30, 30, 3, 3]);
  box(pen, CREAM, 16, 32, 68, 30, 10);
  pen.save();
  pen.transform(0.62, 0, 0, 0.62, 19, 18);
  wolfHead(pen, coatOf('grey'));
  for (const x of [30, 43, 57, 70]) disc(pen, '#F2B8C6', x, 22, 8);
  oval(pen, '#F2B8C6', 50, 13, 21, 13);
  pen.restore();
  box(pen, QUILT, 10, 66, 80, 26, 5);
  box(pen, CREAM, 10, 63, 80, 8, 4);
  for (const x of [24, 41, 59, 76]) disc(pen, CREAM, x, 81, 3);
});

/** With its doors thrown open. */
export const wardrobeArt = mounted((pen) => {
  box(pen, '#9C6B45', 18, 0, 64, 98, [10, 10, 2, 2]);
  box(pen, '#4A3030', 23, 9, 54, 83, 3);
  shape(pen, '#B9824A', 'M22 9L0 3v95l22-6zM78 9l22-6v95l-22-6z', 1);
  for (const x of [5, 95]) disc(pen, CREAM, x, 52, 2.2);
});
