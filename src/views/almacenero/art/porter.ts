import type { Direction } from '../../../engine/board/grid.ts';
import {
  type Art,
  box,
  disc,
  eye,
  INK,
  line,
  oval,
  type Pen,
  SHADOW,
  shape,
  variants,
  WHITE,
} from '../../../stage/drawing/art.ts';
import { CREAM, GLASS, PORTER, YELLOW } from './palette.ts';

export type Stance = 'standing' | 'pushing' | 'cheering' | 'dismayed';

/** Which foot is forward: −1 or 1, and 0 at rest. */
type Stride = number;

export const porterArt = variants(
  (facing: Direction, stance: Stance, stride: Stride): Art =>
    (pen) => {
      pen.save();
      if (facing === 'left') pen.transform(-1, 0, 0, 1, 100, 0);
      oval(pen, SHADOW, 48, 91, 31, 7);
      if (facing === 'left' || facing === 'right') drawSideways(pen, stance === 'pushing', stride);
      else if (facing === 'up') drawFromBehind(pen, stance === 'pushing', stride);
      else if (stance === 'pushing') drawPushingDown(pen, stride);
      else drawFromFront(pen, stance, stride);
      pen.restore();
    },
);

/** A limb bends at its middle: each is given as where it starts, bends and ends. */
type Limb = readonly [number, number, number, number, number, number];

function drawArm(pen: Pen, [x, y, bendX, bendY, handX, handY]: Limb): void {
  line(pen, PORTER.sleeve, 12, `M${x} ${y} Q${bendX} ${bendY} ${handX} ${handY}`);
  disc(pen, PORTER.gloves, handX, handY, 7.5);
}

function drawLeg(pen: Pen, [x, y, bendX, bendY, footX, footY]: Limb, toe: number = 0): void {
  line(pen, PORTER.trousers, 13, `M${x} ${y} Q${bendX} ${bendY} ${footX} ${footY - 3}`);
  box(pen, PORTER.boots, footX - 9 + toe, footY - 4, 18, 10, [6, 6, 3, 3]);
}

/** Draws the left one of a pair of limbs with −1, and the right one with 1. */
function inPairs(draw: (side: number) => void): void {
  [-1, 1].forEach(draw);
}

function drawLegs(pen: Pen, stride: Stride, apart: number, ground: number): void {
  inPairs((side) => {
    const x = 50 + side * apart;
    drawLeg(pen, [
      50 + side * 10,
      ground - 18,
      x,
      ground - 10,
      x,
      ground - (side === stride ? 7 : 0),
    ]);
  });
}

function drawFromFront(pen: Pen, stance: Stance, stride: Stride): void {
  drawLegs(pen, stride, 11, 88);
  box(pen, PORTER.jacket, 27, 42, 46, 36, [16, 16, 9, 9]);
  box(pen, CREAM, 35, 52, 30, 29, [4, 4, 8, 8]);
  box(pen, PORTER.nose, 42, 67, 16, 8, 2);
  const handY = { cheering: 20, dismayed: 28, standing: 69, pushing: 69 }[stance];
  const reach = { cheering: 40, dismayed: 27, standing: 30, pushing: 30 }[stance];
  drawFace(pen, 27, stance);
  inPairs((side) => {
    const bendX = 50 + side * (stance === 'standing' ? 30 : 40);
    drawArm(pen, [50 + side * 21, 53, bendX, 52, 50 + side * reach, handY + 4 * side * stride]);
  });
}

function drawPushingDown(pen: Pen, stride: Stride): void {
  drawLegs(pen, stride, 17, 84);
  box(pen, PORTER.jacket, 23, 36, 54, 40, [20, 20, 12, 12]);
  box(pen, CREAM, 37, 60, 26, 21, [4, 4, 8, 8]);
  inPairs((side) => drawArm(pen, [50 + side * 23, 50, 50 + side * 45, 70, 50 + side * 28, 95]));
  drawFace(pen, 40 + Math.abs(stride), 'pushing');
}

function drawFromBehind(pen: Pen, isPushing: boolean, stride: Stride): void {
  drawLegs(pen, stride, isPushing ? 17 : 11, 88);
  inPairs((side) => {
    const hand: [number, number] = isPushing
      ? [50 + side * 29, -4]
      : [50 + side * 30, 68 + 4 * side * stride];
    drawArm(pen, [
      50 + side * 20,
      50,
      50 + side * (isPushing ? 44 : 30),
      isPushing ? 34 : 52,
      ...hand,
    ]);
  });
  const y = isPushing ? 24 : 27;
  inPairs((side) => disc(pen, PORTER.skin, 50 + side * 23, y + 4, 5.5));
  disc(pen, PORTER.beard, 50, y, 23);
  shape(
    pen,
    PORTER.cap,
    `M25 ${y} Q22 ${y - 31} 50 ${y - 31} Q78 ${y - 31} 75 ${y} Q50 ${y + 9} 25 ${y} Z`,
  );
  disc(pen, PORTER.visor, 50, y - 22, 3.5);
  box(pen, PORTER.jacket, 27, y + 17, 46, 61 - y, [16, 16, 9, 9]);
  line(pen, CREAM, 4, `M38 ${y + 20} L60 68 M62 ${y + 20} L40 68 M29 69 H71 M44 78 L50 69 L56 78`);
}

function drawFace(pen: Pen, y: number, stance: Stance): void {
  pen.save();
  pen.translate(50, y);
  inPairs((side) => disc(pen, PORTER.skin, side * 24, 3, 5.5));
  disc(pen, PORTER.skin, 0, 0, 24);
  shape(pen, PORTER.beard, 'M-24 2 Q-26 30 0 30 Q26 30 24 2 Q20 14 0 10 Q-20 14 -24 2 Z');
  if (stance === 'cheering') line(pen, INK, 3, 'M-15 2 Q-10 -5 -5 2 M15 2 Q10 -5 5 2');
  else inPairs((side) => eye(pen, side * 10, 0, 6.5, 0, stance === 'pushing' ? 1 : 0.2));
  if (stance === 'dismayed') oval(pen, INK, 0, 20, 5, 6);
  else if (stance === 'pushing') box(pen, WHITE, -7, 16, 14, 5, 2.5);
  else shape(pen, WHITE, `M-8 16 H8 Q0 ${stance === 'cheering' ? 32 : 27} -8 16 Z`);
  oval(pen, PORTER.nose, 0, 8, 6, 5);
  shape(pen, PORTER.cap, 'M-25 -9 Q-28 -32 0 -32 Q28 -32 25 -9 Z');
  box(pen, PORTER.visor, -27, -15, 54, 8.5, 4.5);
  disc(pen, YELLOW, 0, -22, 4);
  if (stance === 'dismayed') shape(pen, GLASS, 'M33 -24 Q43 -9 33 -8 Q25 -10 33 -24 Z');
  pen.restore();
}

function drawSideways(pen: Pen, isPushing: boolean, stride: Stride): void {
  if (isPushing) {
    drawArm(pen, [56, 56, 78, 62, 95, 54]);
    drawLeg(pen, [36, 68, 26, 80, 10 + 7 * Math.abs(stride), 88], 2);
    drawLeg(pen, [38, 68, 56, 72, 42 + 7 * stride, 88], 3);
  } else {
    inPairs((side) =>
      drawLeg(pen, [49, 70, 49 + side * 5, 78, 48 + side * (stride ? 15 : 6), 88], 3),
    );
  }
  pen.save();
  // The whole trunk tips forward from the hips.
  pen.translate(isPushing ? 36 : 48, 74);
  pen.rotate(isPushing ? 0.6 : 0);
  box(pen, PORTER.jacket, -19, -33, 38, 37, [15, 15, 9, 9]);
  box(pen, CREAM, 7, -24, 14, 31, [3, 9, 7, 3]);
  line(pen, CREAM, 4, 'M-18 -6 H10 M-18 -6 L-25 0');
  pen.translate(isPushing ? -5 : 1, isPushing ? -52 : -47);
  pen.rotate(isPushing ? -0.45 : 0);
  drawProfile(pen, isPushing);
  pen.restore();
  drawArm(pen, isPushing ? [48, 60, 68, 78, 94, 70] : [45, 54, 43, 62, 46 + 12 * stride, 70]);
}

function drawProfile(pen: Pen, isStraining: boolean): void {
  disc(pen, PORTER.skin, 0, 0, 23);
  shape(pen, PORTER.beard, 'M-22 -9 H-5 Q-4 13 12 11 L23 10 Q25 29 6 28 Q-27 24 -22 -9 Z');
  disc(pen, PORTER.skin, -10, 3, 5.5);
  eye(pen, 11, 0, 6.5, 1, 0);
  if (isStraining) box(pen, WHITE, 11, 16, 11, 4.5, 2);
  else shape(pen, WHITE, 'M10 16 H22 Q17 25 10 16 Z');
  oval(pen, PORTER.nose, 23, 6, 6.5, 5.5);
  shape(pen, PORTER.cap, 'M-24 -7 Q-28 -31 -2 -31 Q22 -31 23 -9 Z');
  box(pen, PORTER.visor, -4, -15, 38, 8, 4);
}
