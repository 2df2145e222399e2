import {
  type Art,
  box,
  disc,
  INK,
  line,
  SHADOW,
  shape,
  stacked,
  WHITE,
} from '../../../stage/drawing/art.ts';
import { CREAM, DONE, RED, WOOD, YELLOW } from './palette.ts';

function crateOf(wood: typeof WOOD): Art {
  return (pen) => {
    box(pen, SHADOW, 6, 60, 91, 39, 12);
    // Its dark edge sets it off from the floor without colour, and at any size.
    box(pen, wood.dark, 4.5, 0.5, 91, 94.5, 12);
    box(pen, wood.frame, 8, 4, 84, 85, 9);
    box(pen, wood.lid, 8, 4, 84, 23, [9, 9, 0, 0]);
    line(pen, wood.frame, 2, 'M15 11 H85 M15 19 H85');
    box(pen, wood.dark, 19, 36, 62, 44, 3);
    box(pen, wood.panel, 19, 40, 62, 40, 3);
    line(pen, wood.dark, 1.5, 'M34 41 V79 M50 41 V79 M66 41 V79');
    line(pen, wood.frame, 11, 'M20 78 L80 38');
    for (const x of [14, 86]) for (const y of [33, 83]) disc(pen, wood.dark, x, y, 2);
  };
}

export const crateArt: Art = crateOf(WOOD);

export const sealArt: Art = (pen) => {
  disc(pen, DONE.dark, 50, 60, 21);
  disc(pen, WHITE, 50, 57, 21);
  line(pen, DONE.dark, 7, 'M40 58 L47 65 L60 50');
};

/** On its destination in classic, from where it may still be pushed on. */
export const placedArt: Art = crateOf(DONE);

/** S3: strapped to the floor. */
export const strappedArt: Art = stacked(placedArt, (pen) => {
  box(pen, CREAM, 43, 2, 14, 92, 2);
  box(pen, CREAM, 6, 50, 88, 14, 2);
  for (const x of [1, 89]) box(pen, DONE.dark, x, 47, 10, 20, 4);
});

export const sealedArt: Art = stacked(strappedArt, sealArt);

/** Marks a crate that can no longer reach any destination. */
export const warningArt: Art = (pen) => {
  const triangle = 'M76 -2 L96 32 H56 Z';
  shape(pen, INK, triangle, 8);
  shape(pen, YELLOW, triangle, 4.5);
  line(pen, INK, 6, 'M76 9 V19 M76 28.5 V29');
};

/** Marks the crate that lost the level. */
export const lostArt: Art = (pen) => {
  disc(pen, WHITE, 80, 14, 24);
  disc(pen, RED, 80, 14, 20);
  line(pen, WHITE, 7, 'M72 6 L88 22 M88 6 L72 22');
};

/** A hint's push, to the right. */
export const arrowArt: Art = (pen) => {
  const arrow = 'M28 43 H50 V31 L74 50 L50 69 V57 H28 Z';
  shape(pen, INK, arrow, 8);
  shape(pen, YELLOW, arrow, 3.5);
};

/** A tile that the chosen crate can be pushed to. */
export const targetArt: Art = (pen) => {
  disc(pen, WHITE, 50, 50, 15);
  disc(pen, INK, 50, 50, 10);
};
