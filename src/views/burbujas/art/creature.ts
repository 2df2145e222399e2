import type { Colour } from '../../../games/burbujas/rules/types.ts';
import {
  type Art,
  disc,
  INK,
  line,
  oval,
  type Pen,
  shape,
  variants,
  WHITE,
} from '../../../stage/drawing/art.ts';
import { TINTS } from './palette.ts';

export type Mood = 'asleep' | 'awake' | 'glad';

type Creature = (pen: Pen, mood: Mood) => void;

function peeper(pen: Pen, mood: Mood, x: number, y: number): void {
  if (mood === 'asleep') return line(pen, INK, 2.6, `M${x - 4} ${y}q4 4 8 0`);
  disc(pen, INK, x, y, mood === 'glad' ? 4.6 : 4);
  disc(pen, WHITE, x - 1.2, y - 1.4, 1.4);
}

function mouth(pen: Pen, mood: Mood, x: number, y: number): void {
  if (mood === 'glad') shape(pen, INK, `M${x - 5} ${y - 1}h10a5 6 0 0 1-10 0`);
  else if (mood === 'awake') line(pen, INK, 2.2, `M${x - 3.5} ${y}q3.5 3.5 7 0`);
}

/** Draws the left half of something, and its mirror image. */
function bothSides(pen: Pen, draw: () => void): void {
  draw();
  pen.save();
  pen.transform(-1, 0, 0, 1, 100, 0);
  draw();
  pen.restore();
}

const crab: Creature = (pen, mood) => {
  const { body } = TINTS.r;
  bothSides(pen, () => {
    line(pen, body, 4.5, 'M32 62L20 66M35 68L26 76M33 55Q23 53 23 44M42 48V40');
    shape(pen, body, 'M21 26L24 37L32 30Q37 45 24 47Q10 43 21 26', 1);
    disc(pen, body, 42, 38, 7);
  });
  oval(pen, body, 50, 60, 21, 15);
  for (const x of [42, 58]) peeper(pen, mood, x, 38);
  mouth(pen, mood, 50, 59);
};

const whale: Creature = (pen, mood) => {
  const { body, marks } = TINTS.b;
  line(pen, body, 3.6, 'M40 33Q39 22 31 24M40 33Q41 21 49 23');
  shape(
    pen,
    body,
    'M16 57Q17 38 40 38Q55 38 62 52Q69 56 71 46Q62 43 63 33Q72 34 75 40Q79 35 87 37Q86 46 79 48Q78 75 43 75Q17 75 16 57',
  );
  shape(pen, marks, 'M46 62Q57 60 57 71Q47 72 46 62', 1);
  peeper(pen, mood, 35, 53);
  mouth(pen, mood, 28, 63);
};

const turtle: Creature = (pen, mood) => {
  const { body, marks } = TINTS.g;
  oval(pen, body, 29, 67, 6, 10, 35);
  oval(pen, body, 55, 69, 6.5, 11, -25);
  disc(pen, body, 73, 48, 13.5);
  shape(pen, marks, 'M17 59Q18 27 41 27Q63 27 64 59Z', 1.5);
  line(pen, body, 2.6, 'M34 38H47L51 49H30ZM34 38L29 32M47 38L52 32M30 49L22 55M51 49L59 55');
  line(pen, body, 5.5, 'M16 60H65');
  peeper(pen, mood, 75, 44);
  mouth(pen, mood, 76, 53);
};

const starfish: Creature = (pen, mood) => {
  const { body, marks } = TINTS.y;
  shape(pen, body, 'M50 19L60 38L81 42L66 57L69 77L50 68L31 77L34 57L19 42L40 38Z', 4);
  for (const [x, y] of [
    [50, 27],
    [73, 44],
    [65, 71],
    [35, 71],
    [27, 44],
  ] as const) {
    disc(pen, marks, x, y, 2.3);
  }
  for (const x of [42, 58]) peeper(pen, mood, x, 48);
  mouth(pen, mood, 50, 57);
};

const octopus: Creature = (pen, mood) => {
  const { body, marks } = TINTS.v;
  bothSides(pen, () => line(pen, body, 7.5, 'M37 56Q30 71 20 62M45 58Q46 79 34 77'));
  oval(pen, body, 50, 41, 22, 23);
  disc(pen, marks, 58, 26, 3.4);
  disc(pen, marks, 65, 33, 2.2);
  for (const x of [41, 59]) peeper(pen, mood, x, 44);
  mouth(pen, mood, 50, 53);
};

const CREATURES: Readonly<Record<Colour, Creature>> = {
  r: crab,
  b: whale,
  g: turtle,
  y: starfish,
  v: octopus,
};

export const creatureArt = variants(
  (colour: Colour, mood: Mood): Art =>
    (pen) =>
      CREATURES[colour](pen, mood),
);
