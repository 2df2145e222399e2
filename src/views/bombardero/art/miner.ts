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
import { crossedEye, mounted, stride } from '../../../stage/maze/marks.ts';
import { MINER, TIMBER } from './palette.ts';

export type Mood = 'keen' | 'dazed' | 'sooty' | 'glad';

/** What tells one miner from another. */
export interface Outfit {
  readonly overalls: string;
  readonly shirt: string;
  readonly beard: string;
  hat(pen: Pen, heading: Direction, isProfile: boolean): void;
}

function body(pen: Pen, outfit: Outfit, isProfile: boolean, swing: number, mood: Mood): void {
  for (const side of [-1, 1]) {
    const x = isProfile ? 52 + side * (5 + 10 * swing) : 50 + 13 * side;
    oval(pen, MINER.boot, x, isProfile ? 93 : 92 + 4 * swing * side, 12, 7);
  }
  box(pen, outfit.overalls, 29, 56, 42, 34, 13);
  for (const side of isProfile ? [-1] : [-1, 1]) {
    const shoulder = isProfile ? 44 : 50 + 20 * side;
    const x = isProfile ? 42 - 13 * swing : 50 + (mood === 'glad' ? 40 : 28) * side;
    const y = mood === 'glad' ? 46 : 78 - (isProfile ? 0 : 5 * swing * side);
    line(pen, outfit.shirt, 12, `M${shoulder} 65L${x} ${y}`);
    disc(pen, MINER.skin, x, y + 2, 7);
  }
}

function face(pen: Pen, outfit: Outfit, isProfile: boolean, mood: Mood): void {
  const middle = isProfile ? 63 : 50;
  box(pen, mood === 'sooty' ? MINER.soot : MINER.skin, 23, 20, 55, 44, 20);
  if (isProfile) shape(pen, outfit.beard, 'M24 30h12q0 22 18 22h25q2 22-22 21T24 44z', 1);
  else shape(pen, outfit.beard, 'M23 42q6 10 14 9h26q8 1 15-9q2 30-28 32T23 42z', 1);
  for (const x of isProfile ? [54, 70] : [39, 61]) {
    if (mood === 'dazed') crossedEye(pen, x, 41, 4.5);
    if (mood === 'sooty') disc(pen, WHITE, x, 41, 7.5);
    if (mood !== 'dazed') oval(pen, INK, x, 41, 3.8, mood === 'sooty' ? 3.5 : 5.2);
  }
  oval(pen, MINER.nose, isProfile ? 76 : 50, 50, 7.5, 6);
  if (mood === 'keen' || mood === 'glad') shape(pen, WHITE, `M${middle - 7} 60h14q-7 8-14 0z`, 1);
  else oval(pen, INK, middle, 63, 4, 5);
}

function helmet(pen: Pen, heading: Direction, isProfile: boolean): void {
  box(pen, MINER.helmet, 20, -2, 60, 32, [30, 30, 0, 0]);
  box(pen, MINER.brim, 15, 24, isProfile ? 77 : 70, 8, 4);
  if (isProfile) {
    line(pen, WHITE, 4, 'M30 16q3-8 11-10');
    box(pen, INK, 68, 5, 14, 18, 4);
    oval(pen, MINER.lamp, 83, 14, 6, 10);
  } else if (heading === 'down') {
    disc(pen, INK, 50, 13, 11.5);
    disc(pen, MINER.lamp, 50, 13, 8.5);
  } else {
    box(pen, MINER.brim, 45, -2, 10, 28, 4);
  }
}

/** From behind: his hair, and the pick on his back. */
function back(pen: Pen, outfit: Outfit): void {
  box(pen, outfit.beard, 23, 20, 55, 40, 18);
  for (const x of [22, 78]) disc(pen, MINER.skin, x, 41, 6);
  line(pen, TIMBER.face, 6, 'M38 86l22-28');
  line(pen, '#D5DAE6', 7, 'M46 52q18 0 27 18');
}

export function minerIn(outfit: Outfit, heading: Direction, swing: number, mood: Mood): Art {
  return mounted((pen) => {
    const isProfile = heading === 'left' || heading === 'right';
    stride(pen, heading, swing, 1.04);
    pen.translate(0, -3);
    body(pen, outfit, isProfile, swing, mood);
    if (heading === 'up') back(pen, outfit);
    else face(pen, outfit, isProfile, mood);
    outfit.hat(pen, heading, isProfile);
  });
}

export const minerArt = variants((heading: Direction, swing: number, mood: Mood) =>
  minerIn({ ...MINER, hat: helmet }, heading, swing, mood),
);
