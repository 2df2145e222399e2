import type { Colour } from '../../../games/burbujas/rules/types.ts';
import {
  type Art,
  box,
  disc,
  INK,
  label,
  line,
  shape,
  variants,
  WHITE,
} from '../../../stage/drawing/art.ts';
import { creatureArt, type Mood } from './creature.ts';
import { ALARM, GOLD, TINTS } from './palette.ts';

export const SWELL = 1.1;

function scaled(scale: number, art: Art): Art {
  return (pen) => {
    pen.save();
    pen.transform(scale, 0, 0, scale, 50 - 50 * scale, 50 - 50 * scale);
    art(pen);
    pen.restore();
  };
}

function filled(colour: Colour, mood: Mood): Art {
  return (pen) => {
    disc(pen, TINTS[colour].rim, 50, 50.5, 48);
    disc(pen, TINTS[colour].film, 50, 48, 45);
    creatureArt(colour, mood)(pen);
    line(pen, 'rgba(255, 255, 255, 0.7)', 4.5, 'M17 27A39 39 0 0 1 34 13');
  };
}

export const bubbleArt = variants((colour: Colour): Art => filled(colour, 'awake'));

/** U6: small and asleep, inside the outline of the bubble that it will be. */
export const freshArt = variants((colour: Colour): Art => (pen) => {
  disc(pen, 'rgba(255, 255, 255, 0.55)', 50, 50, 45);
  pen.setLineDash([9, 11.2]);
  line(pen, TINTS[colour].rim, 4, 'M50 5A45 45 0 1 0 50.01 5');
  pen.setLineDash([]);
  scaled(0.68, filled(colour, 'asleep'))(pen);
});

export const swollenArt = variants((colour: Colour): Art => scaled(SWELL, filled(colour, 'glad')));

/** Side by side these merge into one border around a whole group. */
export const haloArt = variants(
  (colour: string, radius: number): Art =>
    (pen) =>
      disc(pen, colour, 50, 50, radius),
);

export const ringArt = variants((colour: Colour): Art => (pen) => {
  pen.setLineDash([14, 17.4]);
  line(pen, TINTS[colour].film, 9, 'M50 0A50 50 0 1 0 50.01 0');
});

/** Out of its bubble a pale creature needs an edge, to show on the water. */
export const freedArt = variants((colour: Colour): Art => (pen) => {
  const { a: scale } = pen.getTransform();
  pen.shadowColor = TINTS[colour].rim;
  for (const [x, y] of [
    [-3, 0],
    [3, 0],
    [0, -3],
    [0, 4],
  ] as const) {
    pen.shadowOffsetX = x * scale;
    pen.shadowOffsetY = y * scale;
    creatureArt(colour, 'glad')(pen);
  }
  pen.shadowColor = 'transparent';
  creatureArt(colour, 'glad')(pen);
});

export const worthArt = variants((text: string): Art => (pen) => {
  const size = Math.min(48, 215 / text.length);
  const width = Math.min(148, text.length * size * 0.6 + 28);
  box(pen, INK, 50 - width / 2, 18, width, 62, 24);
  label(pen, GOLD, text, 50, 49, size);
});

export const warningArt: Art = (pen) => {
  shape(pen, WHITE, 'M50 20L79 70H21Z', 11);
  shape(pen, ALARM, 'M50 20L79 70H21Z', 6);
  line(pen, WHITE, 8, 'M50 34V51M50 64v0.1');
};

/** On a bubble that has no neighbour of its colour, when no move is left. */
export const loneArt: Art = (pen) => {
  disc(pen, WHITE, 78, 78, 21);
  line(pen, ALARM, 7, 'M70 70L86 86M86 70L70 86');
};

export const waveArt: Art = (pen) => {
  disc(pen, WHITE, 50, 50, 38);
  disc(pen, '#1E9DB8', 50, 50, 32);
  shape(
    pen,
    WHITE,
    'M25 64Q35 62 38 48Q43 29 60 31Q71 33 72 44Q60 38 57 48Q56 62 75 64Q52 78 25 64',
    1,
  );
};
