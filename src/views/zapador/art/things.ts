import {
  type Art,
  box,
  cutOut,
  disc,
  INK,
  label,
  line,
  oval,
  shape,
  variants,
  WHITE,
} from '../../../stage/drawing/art.ts';
import { BLAST, MINE, PENNANT, SIGN } from './palette.ts';

export const pennantArt: Art = cutOut((pen) => {
  oval(pen, PENNANT.mound, 36, 83, 19, 7);
  line(pen, PENNANT.pole, 8, 'M35 82V14');
  shape(pen, PENNANT.cloth, 'M40 15l43 20-43 21z', 4);
  shape(pen, PENNANT.fold, 'M40 41l43-5-43 20z', 3);
});

export const doubtArt: Art = cutOut((pen) => {
  box(pen, SIGN.post, 44, 55, 12, 34, 4);
  box(pen, SIGN.rim, 21, 11, 58, 58, 15);
  box(pen, SIGN.board, 21, 9, 58, 54, 15);
  label(pen, INK, '?', 50, 37, 52);
});

export const mineArt: Art = cutOut((pen) => {
  line(pen, MINE.iron, 11, 'M50 14v70M15 49h70M25 24l50 50M75 24L25 74');
  disc(pen, MINE.iron, 50, 49, 29);
  line(pen, MINE.shine, 5, 'M30 44a21 21 0 0 1 15-15');
  disc(pen, MINE.button, 50, 49, 11);
  disc(pen, '#FF9A8F', 47, 46, 3.5);
});

const STAR =
  'M50-12l14 30 32-14-10 34 28 14-30 14 12 34-34-12-12 26-14-28-34 14 12-32-28-16 30-12L4 4l32 12z';

export const blastArt: Art = (pen) => {
  shape(pen, BLAST.outer, STAR, 4);
  pen.translate(12, 12);
  pen.scale(0.76, 0.76);
  shape(pen, BLAST.inner, STAR, 4);
};

/** Crosses out a pennant that stood on no mine. */
export const crossArt: Art = (pen) => {
  line(pen, WHITE, 20, 'M22 22l56 56M78 22L22 78');
  line(pen, INK, 10, 'M22 22l56 56M78 22L22 78');
};

export const spadeArt: Art = cutOut((pen) => {
  pen.translate(50, 50);
  pen.rotate(Math.PI / 4);
  line(pen, SIGN.post, 9, 'M0-46V6M-11-48h22');
  shape(pen, '#9A9DAD', 'M-18 4h36v20q0 18-18 26q-18-8-18-26z', 3);
  shape(pen, '#CDCFD8', 'M-18 4H0v46q-18-8-18-26z', 2);
});

export const tickArt: Art = cutOut((pen) => {
  disc(pen, WHITE, 50, 48, 38);
  line(pen, '#23722F', 12, 'M32 49l13 13 24-27');
});

const CHANCE_PLATES = [
  { upTo: 0, plate: WHITE, ink: '#23722F' },
  { upTo: 24, plate: '#FFF1B8', ink: INK },
  { upTo: 49, plate: '#FFC276', ink: INK },
  { upTo: 99, plate: '#B5351F', ink: WHITE },
  { upTo: 100, plate: INK, ink: WHITE },
];

/** A chance of a mine in hundredths, on a plate that darkens with it. */
export const chanceArt = variants((hundredths: number): Art => (pen) => {
  const { plate, ink } = CHANCE_PLATES.find(({ upTo }) => hundredths <= upTo)!;
  box(pen, plate, 6, 22, 88, 56, 18);
  label(pen, ink, String(hundredths), 50, 50, hundredths === 100 ? 44 : 50);
});
