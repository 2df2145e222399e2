import {
  cutOut,
  disc,
  eye,
  INK,
  line,
  oval,
  shape,
  variants,
  WHITE,
  type Art,
} from '../../stage/drawing/art.ts';
import { WORM } from './palette.ts';

export type Mood = 'awake' | 'blinking' | 'hungry' | 'dizzy' | 'dazed';

/** The face, heading right. `gaze` is −1 toward its left hand, 1 toward its right. */
export const faceArt = variants((mood: Mood, gaze: number, hasTeeth: boolean): Art => (pen) => {
  disc(pen, WORM.outline, 52, 50, 50);
  disc(pen, WORM.skin, 50, 50, 46);
  if (mood === 'hungry' || hasTeeth) {
    oval(pen, '#8E2F4C', 79, 50, 14, 20);
    if (hasTeeth) shape(pen, WHITE, 'M68 36l14 5-14 6 14 3-14 4 14 5-14 5z', 1.5);
  } else {
    line(pen, '#8E2F4C', 4.5, 'M80 40q8 10 0 20');
  }
  for (const y of [29, 71]) {
    if (mood === 'blinking') {
      line(pen, INK, 5, `M46 ${y - 10}q9 10 0 20`);
    } else if (mood === 'dazed') {
      disc(pen, WHITE, 48, y, 18);
      line(pen, INK, 5.5, `M40 ${y - 8}l16 16m0-16l-16 16`);
    } else if (mood === 'dizzy') {
      disc(pen, WHITE, 48, y, 18);
      line(pen, '#1B7535', 4.5, `M48 ${y}a3 3 0 0 1 6 0a7 7 0 0 1-14 0a10.5 10.5 0 0 1 20-3`);
    } else {
      eye(pen, 48, y, 18, gaze === 0 ? 1 : 0.4, gaze);
    }
  }
});

/** The whole worm, for the instructions and the start screen. */
export const wormPortrait: Art = cutOut((pen) => {
  const body = 'M4 84c16 10 30 4 30-12s-6-34 22-36';
  line(pen, WORM.ring, 30, body);
  line(pen, WORM.skin, 23, body);
  line(pen, WORM.ring, 3, 'M17 77l-2 21M22 70l23 5M22 56l22 1');
  disc(pen, WORM.ring, 66, 37, 29);
  disc(pen, WORM.skin, 66, 35, 26);
  eye(pen, 57, 29, 10.5, 0.6, 0.2);
  eye(pen, 78, 29, 10.5, 0.6, 0.2);
  line(pen, '#8E2F4C', 3.5, 'M60 46q8 8 16 0');
});
