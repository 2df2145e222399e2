import {
  type Art,
  box,
  disc,
  INK,
  label,
  line,
  oval,
  type Pen,
  SHADOW,
  shape,
  variants,
} from '../../../stage/drawing/art.ts';
import { BRICK, CREAM, GLASS, RED, WALL, WOOD, YELLOW } from './palette.ts';

const CORNER = 14;
const RIM = 7;
/** Where a wall's top ends and its brick face begins. */
const EAVES = 46;
const COURSE = 18;

/** A piece of wall, by which of its sides are open. Open below, it shows its face. */
export const wallArt = variants(
  (up: boolean, right: boolean, down: boolean, left: boolean): Art =>
    (pen) => {
      const corners = [up && left, up && right, down && right, down && left];
      const radii = corners.map((isOpen) => (isOpen ? CORNER : 0));
      pen.save();
      box(pen, WALL.rim, 0, 0, 100, 100, radii);
      pen.clip();
      if (down) drawBricks(pen);
      const [x, y] = [left ? RIM : 0, up ? RIM : 0];
      const [width, height] = [(right ? 100 - RIM : 100) - x, (down ? EAVES - RIM : 100) - y];
      box(
        pen,
        WALL.seam,
        x,
        y,
        width,
        height,
        radii.map((radius) => radius / 2),
      );
      pen.clip();
      drawSlates(pen);
      pen.restore();
    },
);

/** The rim that turns the inside of a corner: at the top, or down beside a face. */
export const innerRimArt = variants((isBesideFace: boolean, isRight: boolean): Art => (pen) => {
  const x = isRight ? 100 - RIM : 0;
  if (isBesideFace) box(pen, WALL.rim, x, EAVES - RIM, RIM, 100 - EAVES + RIM);
  else box(pen, WALL.rim, x, 0, RIM, RIM);
});

function drawSlates(pen: Pen): void {
  for (let course = 0; course < 4; course++) {
    for (let slate = -1; slate < 4; slate++) {
      const colour = (course * 3 + slate + 4) % 4 === 0 && course % 2 ? WALL.slate : WALL.top;
      box(pen, colour, 0.8 + 25 * slate + 12.5 * (course % 2), 25 * course, 23.4, 23, [0, 0, 9, 9]);
    }
  }
}

function drawBricks(pen: Pen): void {
  box(pen, BRICK.mortar, 0, EAVES, 100, 100 - EAVES);
  for (let course = 0; course < 3; course++) {
    for (let brick = -1; brick < 2; brick++) {
      const colour = (course + 2 * brick + 4) % 4 === 1 ? BRICK.light : BRICK.face;
      box(pen, colour, 1.5 + 50 * brick + 25 * (course % 2), EAVES + course * COURSE, 47, 15, 3);
    }
  }
  box(pen, SHADOW, 0, EAVES, 100, 6);
}

export const wallShadowArt: Art = (pen) => box(pen, 'rgba(42, 36, 51, 0.16)', 0, 0, 100, 13);

/** The plate that bears a level's number. */
export const plateArt = variants((level: number): Art => (pen) => {
  box(pen, SHADOW, 22, 55, 56, 40, 8);
  box(pen, CREAM, 22, 51, 56, 40, 8);
  label(pen, INK, String(level), 50, 71, 34);
});

const windowArt: Art = (pen) => {
  box(pen, CREAM, 16, 54, 68, 34, [14, 14, 2, 2]);
  box(pen, GLASS, 21, 59, 58, 25, [10, 10, 0, 0]);
  line(pen, CREAM, 3.5, 'M40 58 V85 M60 58 V85');
  box(pen, SHADOW, 12, 88, 76, 6, 3);
  box(pen, CREAM, 12, 85, 76, 6, 3);
};

const clockArt: Art = (pen) => {
  disc(pen, INK, 50, 73, 19);
  disc(pen, CREAM, 50, 73, 15);
  line(pen, INK, 3, 'M50 63 V73 L57 77');
};

const shutterArt: Art = (pen) => {
  box(pen, INK, 10, 53, 80, 47, [6, 6, 0, 0]);
  box(pen, '#AEB9C6', 15, 57, 70, 43, [3, 3, 0, 0]);
  line(pen, '#8793A6', 2.5, 'M17 65 H83 M17 73 H83 M17 81 H83');
  box(pen, YELLOW, 15, 89, 70, 11);
  shape(
    pen,
    INK,
    'M20 100 L28 89 H37 L29 100 Z M42 100 L50 89 H59 L51 100 Z M64 100 L72 89 H81 L73 100 Z',
  );
};

const noticesArt: Art = (pen) => {
  box(pen, CREAM, 20, 58, 24, 32, 3);
  line(pen, WALL.rim, 2.5, 'M26 68 H38 M26 75 H38 M26 82 H33');
  box(pen, WOOD.dark, 27, 55, 10, 7, 2);
  box(pen, CREAM, 57, 55, 26, 38, 6);
  box(pen, RED, 63, 66, 14, 24, [6, 6, 2, 2]);
  line(pen, INK, 3, 'M70 65 V61 H77');
};

/** What hangs on a wall's face. */
export const FITTINGS: readonly Art[] = [
  windowArt,
  shutterArt,
  windowArt,
  clockArt,
  windowArt,
  noticesArt,
];

/** The warehouse cat, asleep on top of a wall. */
export const catArt: Art = (pen) => {
  const [fur, stripe] = ['#F4EBDD', '#D9985A'];
  oval(pen, SHADOW, 52, 38, 36, 7);
  line(pen, stripe, 8, 'M80 32 Q92 42 84 54 Q80 62 87 66');
  oval(pen, fur, 58, 24, 28, 17);
  line(pen, stripe, 5, 'M56 10 V18 M66 10.5 L65 19 M76 14 L73 21');
  shape(pen, stripe, 'M17 20 L17 6 L28 14 Z M45 20 L45 6 L34 14 Z', 2);
  oval(pen, fur, 31, 27, 18, 14);
  line(pen, INK, 2, 'M20 26 Q23.5 30 27 26 M35 26 Q38.5 30 42 26');
  disc(pen, '#E37A95', 31, 32, 2.2);
};

/** What lies on top of thick walls, in the walls' own tones so that nobody tries to push it. */
export const ROOF_THINGS: readonly Art[] = [
  (pen) => {
    box(pen, WALL.rim, 16, 22, 68, 56, 8);
    box(pen, '#8FB0CC', 22, 28, 26, 44, 4);
    box(pen, '#8FB0CC', 52, 28, 26, 44, 4);
    line(pen, GLASS, 3, 'M28 46 L40 34 M58 46 L70 34');
  },
  (pen) => {
    disc(pen, WALL.rim, 50, 50, 28);
    disc(pen, WALL.seam, 50, 50, 22);
    for (const turn of [20, 110]) oval(pen, WALL.rim, 50, 50, 19, 6, turn);
  },
];
