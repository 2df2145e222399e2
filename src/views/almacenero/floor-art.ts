import { box, disc, line, oval, shape, variants, type Art } from '../../stage/art.ts';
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

const FIRST_CRACK = 'M20 26 L38 37 L41 52 L60 58 L76 78 M38 37 L50 30';
const SECOND_CRACK = 'M86 16 L68 29 L66 45 L41 52 L31 69 L12 80 M31 69 L42 88 M66 45 L89 52';
const LAST_CRACK =
  'M20 26 L2 16 M86 16 L98 4 M12 80 L1 92 M76 78 L97 98 M89 52 L100 46 M42 88 V100';

function cracked(width: number, path: string): Art {
  return (pen) => {
    pen.translate(0, 2.5);
    line(pen, BROKEN.edge, width, path);
    pen.translate(0, -2.5);
    line(pen, BROKEN.crack, width, path);
  };
}

export const crackedOnceArt: Art = cracked(3.6, FIRST_CRACK);

export const crackedTwiceArt: Art = (pen) => {
  shape(pen, FLOOR.joint, 'M38 37 L68 29 L66 45 L76 78 L31 69 L41 52 Z', 5);
  cracked(5, FIRST_CRACK + SECOND_CRACK)(pen);
  shape(pen, BROKEN.crack, 'M40 46 L56 48 L54 57 L39 56 Z', 2);
};

export const potholeArt: Art = (pen) => {
  cracked(3.6, LAST_CRACK)(pen);
  shape(pen, BROKEN.edge, 'M18 26 L46 16 L82 20 L88 54 L78 84 L42 89 L13 78 L17 52 Z', 4);
  shape(
    pen,
    BROKEN.side,
    'M18 22 L38 20 L48 12 L82 17 L81 36 L88 50 L78 80 L42 85 L13 74 L19 50 Z',
    4,
  );
  shape(pen, BROKEN.pit, 'M20 40 L39 37 L49 30 L80 35 L88 52 L78 80 L42 85 L13 74 L19 52 Z', 3);
  shape(pen, BROKEN.side, 'M28 72 L35 63 L44 74 Z M58 75 L64 69 L70 73 Z', 2);
};

/** S4, by the symbols of `wear`. The third pass is under its crate, and shows around it. */
export const WEAR: Readonly<Record<string, Art>> = {
  '1': crackedOnceArt,
  '2': crackedTwiceArt,
  '3': cracked(5, FIRST_CRACK + SECOND_CRACK + LAST_CRACK),
  x: potholeArt,
};
