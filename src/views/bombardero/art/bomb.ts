import {
  type Art,
  box,
  disc,
  INK,
  label,
  line,
  type Pen,
  shape,
  variants,
  WHITE,
} from '../../../stage/drawing/art.ts';
import { mounted, PALE_CARD } from '../../../stage/maze/marks.ts';
import { BOMB, FLAME } from './palette.ts';

/** The fuse burns down in this many stages. */
export const FUSE_STAGES = 12;

export function star(
  pen: Pen,
  colour: string,
  x: number,
  y: number,
  radius: number,
  turn: number,
): void {
  const points = Array.from({ length: 16 }, (_, index) => {
    const angle = ((index + turn) * Math.PI) / 8;
    const reach = index % 2 ? radius * 0.62 : radius;
    return `${x + reach * Math.cos(angle)} ${y + reach * Math.sin(angle)}`;
  });
  shape(pen, colour, `M${points.join('L')}z`, radius / 16);
}

/** `stage` counts down to 1. A bomb that throbs swells at every other stage. */
export function drawBomb(
  pen: Pen,
  stage: number,
  iron: string,
  shine: string,
  throbs: boolean,
): void {
  const length = stage / FUSE_STAGES;
  const [tipX, tipY] = [52 + 38 * length ** 2, 14 - 34 * length + 24 * length ** 2];
  line(pen, BOMB.cord, 5, `M52 20Q52 ${14 - 17 * length} ${tipX} ${tipY}`);
  box(pen, BOMB.shine, 41, 16, 22, 14, 3);
  disc(pen, iron, 50, 58, 34 + (throbs ? stage % 2 : 0) * 4);
  line(pen, shine, 5, 'M25 52q2-12 13-18');
  star(pen, FLAME.middle, tipX, tipY, stage % 2 ? 14 : 11, stage);
  disc(pen, FLAME.core, tipX, tipY, 5.5);
}

/** `seconds` is written on it, unless it is 0. */
export const bombArt = variants((stage: number, seconds: number) =>
  mounted((pen) => {
    if (seconds === 1) drawBomb(pen, stage, BOMB.hot, FLAME.middle, true);
    else drawBomb(pen, stage, BOMB.iron, BOMB.shine, false);
    if (seconds > 0) label(pen, WHITE, String(seconds), 51, 60, 46);
  }, PALE_CARD),
);

/** Hazard stripes on a tile that a bomb will hit. They are bolder in its last second. */
export const dangerArt = variants((isImminent: boolean): Art => (pen) => {
  pen.globalAlpha = isImminent ? 0.55 : 0.24;
  box(pen, FLAME.outer, 7, 7, 86, 86, 16);
  pen.clip();
  pen.globalAlpha = isImminent ? 0.9 : 0.5;
  line(pen, isImminent ? FLAME.core : FLAME.outer, 10, 'M0 50L50 0M0 100L100 0M50 100l50-50');
  pen.strokeStyle = BOMB.hot;
  pen.globalAlpha = 0.9;
  pen.lineWidth = 8;
  pen.stroke();
});

/** Chalk corners on the tile where the next bomb would go. */
export const aimArt: Art = (pen) => {
  pen.globalAlpha = 0.42;
  line(pen, INK, 5.5, 'M26 39V26h13M61 26h13v13M74 61v13H61M39 74H26V61');
};

/** One of a flame's three sheets. Drawn a sheet at a time, neighbouring flames join into one. */
export const flameArt = variants((sheet: number, flicker: number): Art => (pen) => {
  const colour = [FLAME.outer, FLAME.middle, FLAME.core][sheet]!;
  star(pen, colour, 50, 50, [66, 52, 32][sheet]!, flicker + sheet / 2);
});

export const flamePortrait: Art = (pen) => {
  pen.transform(0.78, 0, 0, 0.78, 11, 11);
  for (const sheet of [0, 1, 2]) flameArt(sheet, 0)(pen);
};
