import type { Direction } from '../../../engine/board/grid.ts';
import {
  type Art,
  box,
  disc,
  INK,
  line,
  oval,
  type Pen,
  shape,
  variants,
  WHITE,
} from '../../../stage/drawing/art.ts';
import { mounted, stride } from '../../../stage/maze/marks.ts';
import { GIRL, WICKER } from './palette.ts';

export type Mood = 'merry' | 'startled';

/** The two tones of her hood and cape. */
interface Cloak {
  readonly hood: string;
  readonly fold: string;
}

function basket(pen: Pen, x: number, y: number): void {
  line(pen, WICKER.weave, 4, `M${x - 10} ${y}q10-24 20 0`);
  oval(pen, WICKER.cloth, x, y, 12, 5);
  box(pen, WICKER.face, x - 14, y, 28, 17, [2, 2, 9, 9]);
  line(pen, WICKER.weave, 2.5, `M${x - 11} ${y + 8}h22`);
}

function face(pen: Pen, cloak: Cloak, x: number, mood: Mood): void {
  oval(pen, cloak.fold, x, 37, 27, 25);
  oval(pen, GIRL.skin, x, 39, 23, 21);
  shape(pen, GIRL.hair, `M${x - 23} 38q0-22 23-22t23 22q-13-3-19-13q-9 11-27 13z`, 1);
  for (const side of [-1, 1]) {
    disc(pen, GIRL.cheek, x + 15 * side, 49, 4.5);
    if (mood === 'startled') disc(pen, WHITE, x + 10 * side, 41, 7.5);
    oval(pen, INK, x + 10 * side, 41, 3.7, mood === 'startled' ? 3.7 : 5.2);
  }
  if (mood === 'startled') oval(pen, GIRL.fold, x, 53, 4, 5);
  else line(pen, GIRL.fold, 2.8, `M${x - 5} 51q5 5 10 0`);
}

function inProfile(pen: Pen, cloak: Cloak, swing: number, mood: Mood): void {
  for (const side of [-1, 1]) oval(pen, GIRL.shoe, 53 + side * (5 + 10 * swing), 95, 9, 6);
  shape(pen, GIRL.dress, 'M46 58h18l8 29H40z', 2);
  shape(pen, cloak.fold, `M38 52h22Q56 76 46 86L${14 - 6 * Math.abs(swing)} ${82 - 5 * swing}z`, 3);
  shape(
    pen,
    cloak.hood,
    `M54 2C32 2 24 10 6 ${12 + 3 * swing}q8 12 13 26 6 28 35 28a32 32 0 0 0 0-64z`,
    1,
  );
  face(pen, cloak, 61, mood);
}

function faceOn(pen: Pen, cloak: Cloak, isFromBehind: boolean, swing: number, mood: Mood): void {
  for (const side of [-1, 1]) oval(pen, GIRL.shoe, 50 + 11 * side, 93 + 4 * swing * side, 8, 7);
  shape(pen, isFromBehind ? cloak.hood : cloak.fold, 'M34 54h32l16 31q-32 8-64 0z', 3);
  if (isFromBehind) oval(pen, cloak.fold, 50, 60, 24, 13);
  else shape(pen, GIRL.dress, 'M46 62h8l11 26H35z', 2);
  shape(pen, cloak.hood, 'M50-6C38 4 16 12 16 38q2 28 34 28t34-28C84 12 62 4 50-6z', 1);
  if (isFromBehind) line(pen, cloak.fold, 4, 'M50 4q7 22 0 46');
  else face(pen, cloak, 50, mood);
}

function girl(pen: Pen, cloak: Cloak, heading: Direction, swing: number, mood: Mood): void {
  stride(pen, heading, swing, 1.12);
  if (heading === 'left' || heading === 'right') inProfile(pen, cloak, swing, mood);
  else faceOn(pen, cloak, heading === 'up', swing, mood);
}

export function girlIn(cloak: Cloak, heading: Direction, swing: number, mood: Mood): Art {
  return mounted((pen) => {
    girl(pen, cloak, heading, swing, mood);
    basket(pen, heading === 'up' ? 20 : 78, 71 - 2 * swing);
  });
}

export const girlArt = variants((heading: Direction, swing: number, mood: Mood) =>
  girlIn(GIRL, heading, swing, mood),
);

/** For the story, where her basket is often somewhere else. */
export function emptyHandedArt(heading: Direction, mood: Mood): Art {
  return mounted((pen) => girl(pen, GIRL, heading, 0, mood));
}
