import type { Direction } from '../../../../engine/board/grid.ts';
import {
  box,
  disc,
  INK,
  line,
  oval,
  type Pen,
  shape,
  variants,
} from '../../../../stage/drawing/art.ts';
import { mounted } from '../../../../stage/maze/marks.ts';
import { SEATS } from '../../../../stage/party/seats.ts';
import { minerIn, type Mood } from '../../art/miner.ts';
import { HORN, MINER } from '../../art/palette.ts';

type Colours = (typeof SEATS)[number];

/** A round helmet, a pointed cap, a square hat and a pair of horns: each has its own outline. */
const HATS: readonly ((pen: Pen, colours: Colours) => void)[] = [
  (pen, { main, shade, light }) => {
    box(pen, main, 17, -6, 66, 36, [33, 33, 0, 0]);
    line(pen, light, 4, 'M27 14q3-9 11-12');
    box(pen, shade, 11, 24, 78, 9, 4);
  },
  (pen, { main, shade, light }) => {
    shape(pen, main, 'M19 28 50-11 81 28z', 3);
    line(pen, light, 4, 'M30 19 46-2');
    box(pen, shade, 15, 24, 70, 9, 4);
  },
  (pen, { main, shade, light }) => {
    box(pen, main, 22, -11, 56, 40, 4);
    box(pen, shade, 22, 14, 56, 12);
    line(pen, light, 4, 'M30 7V-4');
    box(pen, main, 5, 24, 90, 9, 4);
  },
  (pen, { main, shade, light }) => {
    shape(pen, HORN, 'M26 26Q-4 24 1-10 10 8 30 9zM74 26Q104 24 99-10 90 8 70 9z', 2);
    box(pen, main, 21, 2, 58, 28, [26, 26, 0, 0]);
    line(pen, light, 4, 'M31 18q2-6 7-8');
    box(pen, shade, 18, 24, 64, 9, 4);
  },
];

const BEARDS = ['#E8A23C', '#F4F1EA', '#3A3040', '#8A5E35'];

function drawLamp(pen: Pen, heading: Direction, isProfile: boolean): void {
  if (isProfile) {
    box(pen, INK, 66, 11, 12, 15, 4);
    oval(pen, MINER.lamp, 79, 18, 5, 8);
  } else if (heading === 'down') {
    disc(pen, INK, 50, 17, 9.5);
    disc(pen, MINER.lamp, 50, 17, 6.5);
  }
}

export const seatMinerArt = variants(
  (seat: number, heading: Direction, swing: number, mood: Mood) => {
    const colours = SEATS[seat]!;
    const hat = (pen: Pen, _: Direction, isProfile: boolean): void => {
      HATS[seat]!(pen, colours);
      drawLamp(pen, heading, isProfile);
    };
    const outfit = { overalls: colours.main, shirt: colours.light, beard: BEARDS[seat]!, hat };
    return minerIn(outfit, heading, swing, mood);
  },
);

/** What stays where a miner fell. */
export const lostHatArt = variants((seat: number) =>
  mounted((pen) => {
    pen.translate(50, 54);
    pen.rotate(-0.3);
    pen.scale(0.72, 0.72);
    pen.translate(-50, -14);
    HATS[seat]!(pen, SEATS[seat]!);
  }),
);
