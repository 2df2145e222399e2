import type { Pill } from '../../../games/lumbricina/rules/types.ts';
import {
  box,
  cutOut,
  disc,
  label,
  line,
  type Pen,
  shape,
  variants,
} from '../../../stage/drawing/art.ts';
import { PILL_COLOURS } from './palette.ts';

type Sign = (pen: Pen, ink: string, face: string) => void;

/** Each pill has a sign, so that none is told by its colour alone. */
const SIGNS: Readonly<Record<Pill, Sign>> = {
  red: (pen, ink) => line(pen, ink, 13, 'M50 28v38M31 47h38'),
  blue: (pen, ink) => line(pen, ink, 11, 'M30 31l15 16-15 16M54 31l15 16-15 16'),
  green: (pen, ink) => {
    line(pen, ink, 10, 'M32 47h36');
    shape(pen, ink, 'M20 47l16-14v28zM80 47l-16-14v28z', 2);
  },
  violet: (pen, ink) => line(pen, ink, 14, 'M30 47h40'),
  gold: (pen, ink) => shape(pen, ink, 'M35 27h30L50 47l15 20H35l15-20z', 3.5),
  black: (pen, ink, face) => {
    disc(pen, ink, 50, 42, 23);
    box(pen, ink, 37, 52, 26, 21, 6);
    disc(pen, face, 40, 44, 7);
    disc(pen, face, 60, 44, 7);
    line(pen, face, 3.5, 'M46 65v8M54 65v8');
  },
  white: (pen, ink) => shape(pen, ink, 'M50 22l7 17 19 2-14 12 4 18-16-9-16 9 4-18-14-12 19-2z', 2),
  orange: (pen, ink) => label(pen, ink, '×2', 49, 47, 50),
};

export const pillArt = variants((pill: Pill) =>
  cutOut((pen) => {
    const { face, rim, sign } = PILL_COLOURS[pill];
    disc(pen, rim, 50, 51, 45);
    disc(pen, face, 50, 47, 42);
    SIGNS[pill](pen, sign, face);
  }),
);
