import { POTHOLE } from '../../../games/almacenero/rules/board.ts';
import {
  type Art,
  box,
  disc,
  line,
  oval,
  shape,
  stacked,
  variants,
} from '../../../stage/drawing/art.ts';
import { BAY, BROKEN, FLOOR } from './palette.ts';

export const slabArt = variants((isOther: boolean): Art => (pen) => {
  box(pen, FLOOR.joint, 0, 0, 100, 100);
  box(pen, isOther ? FLOOR.other : FLOOR.slab, 1, 1, 98, 97.5, 5);
});

/** Marks of use. None is a line, which could be taken for a crack. */
export const SCUFFS: readonly Art[] = [
  (pen) => {
    disc(pen, FLOOR.speck, 24, 70, 3.5);
    disc(pen, FLOOR.speck, 34, 78, 2.2);
    disc(pen, FLOOR.speck, 74, 30, 2.6);
  },
  (pen) => {
    oval(pen, FLOOR.speck, 66, 68, 14, 7);
    oval(pen, FLOOR.speck, 47, 76, 4, 2.5);
  },
  (pen) => {
    oval(pen, FLOOR.speck, 36, 56, 5, 9, 20);
    oval(pen, FLOOR.speck, 31, 71, 4, 3.5, 20);
    oval(pen, FLOOR.speck, 60, 38, 5, 9, 28);
    oval(pen, FLOOR.speck, 53, 52, 4, 3.5, 28);
  },
];

/** A destination: a bay painted on the floor. Its corners show around whoever stands on it. */
export const bayArt: Art = (pen) => {
  box(pen, BAY.fill, 8, 8, 84, 84, 12);
  line(pen, BAY.paint, 7, 'M9 30 V19 Q9 9 19 9 H30 M70 9 H81 Q91 9 91 19 V30');
  line(pen, BAY.paint, 7, 'M9 70 V81 Q9 91 19 91 H30 M70 91 H81 Q91 91 91 81 V70');
  shape(pen, BAY.paint, 'M50 33 L67 50 L50 67 L33 50 Z', 4);
  shape(pen, BAY.fill, 'M50 44 L56 50 L50 56 L44 50 Z', 2);
};

/** Each crack is a thin wedge, widest where the floor gave. */
const FIRST_CRACKS =
  'M48 47 L34 40 L33 25 L14 12 L30 27 L30 43 L46 53 L59 58 L63 73 L87 84 L67 70 L62 53 Z ' +
  'M33 40 L21 46 L9 42 L21 49 L35 44 Z M47 48 L55 37 L53 26 L58 37 L52 51 Z';
const SECOND_CRACKS =
  'M47 46 L57 33 L72 27 L88 6 L76 32 L62 40 L55 55 L43 66 L38 80 L15 95 L32 75 L35 60 Z ' +
  'M70 28 L83 40 L97 42 L80 45 L67 34 Z M39 72 L51 83 L52 97 L46 85 L35 78 Z';
const LAST_CRACKS =
  'M20 30 L-2 22 L18 38 Z M82 58 L102 68 L80 66 Z M16 62 L-2 74 L18 70 Z M78 84 L99 100 L72 90 Z';

function cracked(path: string): Art {
  return (pen) => {
    pen.translate(0, 2.5);
    shape(pen, BROKEN.edge, path, 0.8);
    pen.translate(0, -2.5);
    shape(pen, BROKEN.crack, path, 0.8);
  };
}

export const crackedOnceArt: Art = cracked(FIRST_CRACKS);

export const crackedTwiceArt: Art = (pen) => {
  shape(pen, BROKEN.sunk, 'M31 26 L52 17 L74 28 L82 46 L68 70 L50 83 L34 77 L19 46 Z', 6);
  cracked(FIRST_CRACKS)(pen);
  cracked(SECOND_CRACKS)(pen);
  shape(pen, BROKEN.pit, 'M38 44 L53 39 L62 52 L52 61 L39 58 Z', 2);
};

export const potholeArt: Art = (pen) => {
  const lip = 'M12 26 L26 23 L33 11 L52 16 L68 9 L76 22 L90 28 L85 46';
  const foot = 'L92 64 L80 72 L76 87 L54 83 L38 91 L28 79 L11 74 L16 54 Z';
  pen.translate(0, 3);
  shape(pen, BROKEN.edge, lip + foot, 4);
  pen.translate(0, -3);
  shape(pen, BROKEN.side, lip + foot, 3);
  shape(pen, BROKEN.crack, `M15 42 L26 36 L34 24 L52 29 L68 22 L76 35 L86 41 L85 46 ${foot}`, 2.5);
  shape(pen, BROKEN.pit, `M17 52 L28 47 L36 36 L52 41 L67 34 L75 46 L86 50 ${foot}`, 2.5);
  shape(pen, BROKEN.side, 'M88 86 L94 83 L95 91 Z M5 10 L13 7 L11 14 Z M14 90 L18 88 L19 92 Z', 2);
};

/** S4, by the symbols of `wearStages`. The last pass is under its crate, and shows around it. */
const WEAR: Readonly<Record<string, Art>> = {
  '1': crackedOnceArt,
  '2': crackedTwiceArt,
  '3': stacked(crackedTwiceArt, cracked(LAST_CRACKS)),
  [POTHOLE]: potholeArt,
};

/** Turned by quarters, so that a row of cracks is no pattern. A pothole's far side stays on top. */
export const wearArt = variants((symbol: string, quarters: number): Art => (pen) => {
  pen.translate(50, 50);
  if (symbol === POTHOLE) pen.scale(quarters % 2 ? -1 : 1, 1);
  else pen.rotate((quarters * Math.PI) / 2);
  pen.translate(-50, -50);
  WEAR[symbol]!(pen);
});
