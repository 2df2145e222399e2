import {
  type Art,
  box,
  cutOut,
  disc,
  eye,
  INK,
  line,
  type Pen,
  shape,
  turned,
  variants,
  WHITE,
} from '../../../../stage/drawing/art.ts';
import { SEATS } from '../../../../stage/party/seats.ts';
import { drawFace, type Mood } from '../../art/worm.ts';

/**
 * What each seat's worm repeats along its back, heading right. They echo the seats' signs, and
 * alternate light on dark with dark on light, so that they differ in greyscale on small tiles.
 */
const PATTERNS: readonly Art[] = [
  (pen) => disc(pen, WHITE, 50, 50, 17),
  (pen) => line(pen, '#C9D6FF', 12, 'M40 31l19 19-19 19'),
  (pen) => box(pen, INK, 37, 17, 26, 66, 5),
  (pen) => shape(pen, '#0F5A43', 'M16 50L50 32l34 18-34 18z', 2),
];

/** A pattern is so small that finer turns would not show. */
const TURNS = 32;
const TURN_STEP = (2 * Math.PI) / TURNS;
const TURNED_PATTERNS = PATTERNS.map((art) =>
  Array.from({ length: TURNS }, (_, steps) => turned(art, steps * TURN_STEP)),
);

export function patternArt(seat: number, turn: number): Art {
  return TURNED_PATTERNS[seat]!.at(Math.round(turn / TURN_STEP))!;
}

/** What each wears at the back of its head, heading right. */
const HATS: readonly Art[] = [
  (pen) => {
    const bow = 'M-4 50L-18 16H12zM-4 50L-18 84H12z';
    shape(pen, INK, bow, 7);
    shape(pen, WHITE, bow, 2);
    disc(pen, INK, -4, 50, 12);
    disc(pen, WHITE, -4, 50, 7);
  },
  (pen) => {
    const horns = 'M18 28L-4-10l46 18zM18 72L-4 110l46-18z';
    shape(pen, INK, horns, 7);
    shape(pen, SEATS[1]!.light, horns, 2);
  },
  (pen) => {
    line(pen, INK, 8, 'M30 24Q26 4 12-4M30 76Q26 96 12 104');
    for (const y of [-5, 105]) {
      disc(pen, INK, 10, y, 15);
      disc(pen, SEATS[2]!.main, 10, y, 9);
    }
  },
  (pen) => {
    const leaves = 'M24 40Q-14 34-12-8Q30-4 24 40zM24 60Q-14 66-12 108Q30 104 24 60z';
    shape(pen, INK, leaves, 6);
    shape(pen, SEATS[3]!.light, leaves, 1);
  },
];

function drawSkull(pen: Pen, seat: number): void {
  HATS[seat]!(pen);
  disc(pen, INK, 51, 50, 52);
  disc(pen, SEATS[seat]!.main, 51, 50, 45);
}

export const headArt = variants(
  (seat: number, mood: Mood, gaze: number, hasTeeth: boolean): Art =>
    (pen) => {
      drawSkull(pen, seat);
      if (mood !== 'blinking') for (const y of [29, 71]) disc(pen, INK, 48, y, 20.5);
      drawFace(pen, mood, gaze, hasTeeth);
    },
);

function placed(pen: Pen, art: Art, x: number, y: number, degrees: number, scale: number): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate((degrees * Math.PI) / 180);
  pen.scale(scale, scale);
  pen.translate(-50, -50);
  art(pen);
  pen.restore();
}

/** The whole worm, looking at us. */
export const portraitArt = variants((seat: number) =>
  cutOut((pen) => {
    const body = 'M14 84H48q16 0 16-16V50';
    line(pen, INK, 29, body);
    line(pen, SEATS[seat]!.main, 23, body);
    placed(pen, PATTERNS[seat]!, 16, 84, 0, 0.32);
    placed(pen, PATTERNS[seat]!, 39, 84, 0, 0.32);
    placed(pen, PATTERNS[seat]!, 61, 77, -55, 0.32);
    placed(pen, (head) => drawSkull(head, seat), 62, 38, 90, 0.55);
    for (const x of [51, 73]) {
      disc(pen, INK, x, 35, 11.5);
      eye(pen, x, 35, 10, 0.3, 0.3);
    }
    line(pen, SEATS[seat]!.text, 3.5, 'M54 52q8 7 16 0');
  }),
);
