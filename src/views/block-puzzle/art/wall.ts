import type { Size } from '../../../engine/board/grid.ts';
import type { Extent } from '../../../stage/board.ts';
import {
  type Art,
  ART_SIZE,
  box,
  disc,
  oval,
  type Pen,
  SHADOW,
  variants,
} from '../../../stage/drawing/art.ts';
import { scatter } from '../../../stage/drawing/motion.ts';
import type { Painter } from '../../../stage/drawing/painter.ts';
import { isDark } from '../../../stage/preferences.ts';
import { EAVES, type Layout } from '../layout.ts';
import { geckoArt, potArt } from './ornament.ts';
import { CLAY, COBALT, DAY, NIGHT, SAFFRON, TIN } from './palette.ts';

type Tones = typeof DAY;

const BORDER = 0.3;
const ROOF_TILE = 0.62;

/** A bed of mortar, combed and waiting for its tile. */
export const socketArt = variants((dark: boolean): Art => (pen) => {
  const tones = dark ? NIGHT : DAY;
  box(pen, tones.recess, 0, 0, 100, 100);
  box(pen, tones.socket, 4, 4, 92, 92, 12);
  disc(pen, tones.recess, 50, 50, 4);
});

export function drawWall(paint: Painter, board: Size, layout: Layout, visible: Extent): void {
  const { pen } = paint;
  const tones = isDark.peek() ? NIGHT : DAY;
  drawPlaster(pen, tones, visible);
  const step = roofTileIn(visible.width);
  drawEaves(pen, visible.left, visible.top, step, Math.round(visible.width / step));
  drawBorder(pen, tones, board);
  for (let y = 0; y < board.height; y++) {
    for (let x = 0; x < board.width; x++) paint.stamp(socketArt(isDark.peek()), x, y);
  }
  drawTray(pen, tones, layout.tray);
  layout.spots.forEach(({ left, top, width }, index) => {
    pen.save();
    pen.translate(left, top);
    pen.scale(width / ART_SIZE, width / ART_SIZE);
    (index === 0 ? potArt : geckoArt)(pen);
    pen.restore();
  });
}

/** Trowel marks, and a few bricks that show through. */
export function drawPlaster(pen: Pen, tones: Tones, { left, top, width, height }: Extent): void {
  box(pen, tones.plaster, left, top, width, height);
  for (let row = 0; row < height; row += 1.3) {
    for (let column = 0; column < width; column += 1.6) {
      const luck = scatter(column, row);
      const x = left + column + scatter(column, row, 1);
      const y = top + row + scatter(column, row, 2) * 0.7;
      // The scenery goes on with the wall, so nothing may be cut off at the edge.
      if (x < left + 0.75 || x > left + width - 1.1 || y > top + height - 0.3) continue;
      if (luck < 0.45) oval(pen, tones.patch, x, y, 0.3 + luck, 0.13, -8);
      if (luck < 0.85 || row < 1 || y > top + height - 1) continue;
      box(pen, tones.brick, x, y, 0.5, 0.2, 0.05);
      box(pen, tones.brick, x + 0.56, y, 0.5, 0.2, 0.05);
      box(pen, tones.brick, x + 0.28, y + 0.26, 0.5, 0.2, 0.05);
    }
  }
}

/** The width of a roof tile, such that whole ones span a wall. */
export function roofTileIn(width: number): number {
  return width / Math.round(width / ROOF_TILE);
}

export function drawEaves(pen: Pen, left: number, top: number, step: number, count: number): void {
  const drop = EAVES - 0.05;
  const round = [0, 0, step / 2, step / 2];
  box(pen, CLAY.edge, left, top, count * step, drop * 0.6);
  for (let i = 0; i < count; i++) {
    const x = left + i * step;
    box(pen, SHADOW, x + 0.02, top, step - 0.04, drop + 0.08, round);
    box(pen, i % 2 ? CLAY.face : '#CC7243', x + 0.02, top, step - 0.04, drop, round);
    box(pen, CLAY.light, x + 0.14, top, 0.07, drop * 0.6, [0, 0, 0.04, 0.04]);
  }
}

/** The painted border that frames a panel of tiles. */
export function drawBorder(
  pen: Pen,
  tones: Tones,
  { width, height }: Size,
  colour: string = COBALT,
): void {
  const outer = [width + 2 * BORDER, height + 2 * BORDER, 0.2] as const;
  box(pen, SHADOW, -BORDER, -BORDER + 0.07, ...outer);
  box(pen, colour, -BORDER, -BORDER, ...outer);
  box(pen, tones.recess, -0.04, -0.04, width + 0.08, height + 0.08, 0.06);
  const inset = BORDER / 2 + 0.02;
  for (const side of [0, 1]) {
    for (let x = 0; x <= width; x += 0.5) bead(x, x, side ? height + inset : -inset);
    for (let y = 0; y <= height; y += 0.5) bead(y, side ? width + inset : -inset, y);
  }

  function bead(along: number, x: number, y: number): void {
    const isJoint = Number.isInteger(along);
    disc(pen, isJoint ? SAFFRON : TIN, x, y, isJoint ? 0.04 : 0.065);
  }
}

export function drawTray(pen: Pen, tones: Tones, { left, top, width, height }: Extent): void {
  const arch = [0.55, 0.55, 0.08, 0.08];
  box(pen, tones.shade, left, top, width, height, arch);
  box(pen, tones.recess, left, top + 0.12, width, height - 0.12, arch);
  box(pen, SHADOW, left - 0.12, top + height, width + 0.24, 0.24, 0.08);
  box(pen, CLAY.face, left - 0.12, top + height - 0.03, width + 0.24, 0.2, 0.08);
}
