import type { Point } from '../../../engine/board/grid.ts';
import type { Pill } from '../../../games/lumbricina/rules/types.ts';
import { around } from '../../../stage/drawing/areas.ts';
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
import { overshoot, progress } from '../../../stage/drawing/motion.ts';
import type { Painter } from '../../../stage/drawing/painter.ts';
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

const APPEAR_MS = 260;

/** It pops into place. `age` is in milliseconds. */
export function drawPill(paint: Painter, pill: Pill, at: Point, age: number): void {
  const share = progress(age, 0, APPEAR_MS);
  paint.stamp(pillArt(pill), at.x, at.y, share < 1 ? { scale: overshoot(share) } : undefined);
}

/** A ring around the bonus pill, which runs out with its steps. */
export function drawTimeLeft(paint: Painter, at: Point, share: number): void {
  const pen = paint.penWithin(around(at.x + 0.5, at.y + 0.5, 0.64));
  pen.beginPath();
  pen.arc(at.x + 0.5, at.y + 0.5, 0.58, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
  pen.strokeStyle = '#FFF3D6';
  pen.lineWidth = 0.1;
  pen.lineCap = 'round';
  pen.stroke();
}
