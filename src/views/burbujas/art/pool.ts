import type { Size } from '../../../engine/board/grid.ts';
import type { Extent } from '../../../stage/board.ts';
import { box, disc, line, oval, type Pen, shape, WHITE } from '../../../stage/drawing/art.ts';
import { scatter } from '../../../stage/drawing/motion.ts';
import { isDark } from '../../../stage/preferences.ts';
import { CORAL, DAY, DUSK } from './palette.ts';

type Tones = typeof DAY;

/** In tiles, over and under the pool. */
export const SKY = 1.1;
export const SEABED = 0.85;
const SURFACE = -0.16;
/** A bank narrower than this has no room for rocks. */
export const ROCKY_BANK = 0.7;

/** Sky, water and sand: everything that never moves. */
export function drawPool(pen: Pen, pool: Size, visible: Extent): void {
  const tones = isDark.peek() ? DUSK : DAY;
  drawWater(pen, tones, pool, visible);
  drawSeagrass(pen, tones, pool.height, visible.left, visible.left + visible.width);
  drawShoal(pen, tones, pool);
  if (-visible.left > ROCKY_BANK) drawBanks(pen, tones, pool, -visible.left);
  drawSeabed(pen, tones, pool, visible);
}

export function drawWater(pen: Pen, tones: Tones, pool: Size, visible: Extent): void {
  const { left, top, width, height } = visible;
  box(pen, tones.sky, left, top, width, height);
  fillBelow(pen, WHITE, visible, SURFACE - 0.09, 0.07, 1);
  tones.waters.forEach((water, depth) => {
    if (depth === 0) fillBelow(pen, water, visible, SURFACE, 0.07, 1);
    else fillBelow(pen, water, visible, pool.height * (0.12 + depth * 0.2), 0.16, 3 + depth);
  });
}

/** Fills everything under a wavy line, which is the same line whatever part of it is drawn. */
function fillBelow(
  pen: Pen,
  colour: string,
  area: Extent,
  y: number,
  swing: number,
  length: number,
): void {
  const { top, height } = area;
  const left = Math.floor(area.left / length) * length;
  const width = area.width + length;
  const waves = `q${length / 4} ${2 * swing} ${length / 2} 0t${length / 2} 0`;
  shape(
    pen,
    colour,
    `M${left} ${y}${waves.repeat(Math.ceil(width / length))}V${top + height}H${left}Z`,
  );
}

/** It and the shoal are faint enough never to be taken for bubbles. */
export function drawSeagrass(
  pen: Pen,
  tones: Tones,
  height: number,
  from: number,
  to: number,
): void {
  for (let tuft = Math.floor(from / 1.1) - 1; tuft * 1.1 < to + 1; tuft++) {
    const x = 0.4 + tuft * 1.1;
    const tall = Math.min(height / 3, 0.8 + 3.2 * scatter(x, 1) ** 2);
    drawWeed(pen, scatter(x, 2) > 0.55 ? tones.weed : tones.far, x, height + 0.2, tall);
  }
}

function drawShoal(pen: Pen, tones: Tones, { width, height }: Size): void {
  if (Math.min(width, height) < 8) return;
  for (let fish = 0; fish < 7; fish++) {
    const x = width * 0.52 + fish * 0.5;
    const y = height * 0.57 + (fish % 3) * 0.42 - fish * 0.08;
    oval(pen, tones.far, x, y, 0.24, 0.11);
    shape(pen, tones.far, `M${x + 0.15} ${y}l0.24-0.14v0.28Z`);
  }
}

function drawWeed(pen: Pen, colour: string, x: number, y: number, tall: number): void {
  for (const [lean, share] of [
    [-0.35, 0.7],
    [0.05, 1],
    [0.4, 0.55],
  ] as const) {
    const rise = tall * share;
    const up = `c${lean - 0.35} ${-rise / 3} ${lean + 0.2} ${-rise * 0.6} ${lean} ${-rise}`;
    const down = `c0.5 ${rise * 0.45} ${-0.1} ${rise * 0.6} ${0.18 - lean} ${rise}`;
    shape(pen, colour, `M${x + lean / 3} ${y}${up}${down}Z`);
  }
}

export function drawBanks(pen: Pen, tones: Tones, { width, height }: Size, bank: number): void {
  for (const side of [0, 1]) {
    pen.save();
    if (side === 1) pen.transform(-1, 0, 0, 1, width, 0);
    for (let y = 0.2 + side * 0.5, step = 0; y < height; y += 1.35, step++) {
      const reach = bank * (0.3 + (0.45 * y) / height + 0.2 * scatter(y, side));
      const hasLife = step % 3 === 2 - side;
      if (hasLife && step % 2 === 0) drawCoral(pen, reach - bank - 0.35, y + 0.2);
      else if (hasLife) drawWeed(pen, '#4FAE8B', reach - bank - 0.45, y + 0.5, 1.5);
      const lean = 24 * scatter(y, side, 1) - 6;
      oval(pen, tones.ledge, -bank - 0.3, y + 0.85, reach + 0.35, 1, lean);
      oval(pen, tones.rock, -bank - 0.36, y + 1.02, reach + 0.35, 0.98, lean);
      disc(pen, tones.ledge, reach - bank - 0.4, y + 0.85, 0.07);
      disc(pen, tones.ledge, reach - bank - 0.58, y + 0.68, 0.045);
    }
    pen.restore();
  }
}

function drawCoral(pen: Pen, x: number, y: number): void {
  line(pen, CORAL, 0.14, `M${x} ${y + 0.2}v-1m0 0.65q-0.3 0-0.3-0.4m0.3 0.25q0.32 0 0.3-0.45`);
}

export function drawSeabed(pen: Pen, tones: Tones, { height }: Size, visible: Extent): void {
  fillBelow(pen, tones.dune, visible, height + 0.05, 0.05, 2.6);
  fillBelow(pen, tones.sand, visible, height + 0.22, -0.06, 3.4);
  for (
    let step = Math.floor(visible.left / 0.9);
    step * 0.9 < visible.left + visible.width;
    step++
  ) {
    const x = 0.45 + step * 0.9;
    const luck = scatter(x, 3);
    const y = height + 0.42 + 0.2 * scatter(x, 4);
    if (luck < 0.75) {
      oval(pen, luck < 0.25 ? tones.ledge : tones.dune, x, y, 0.06 + luck / 8, 0.06);
    } else {
      shape(pen, CORAL, `M${x} ${y + 0.1}l-0.2-0.17a0.22 0.22 0 0 1 0.4 0Z`, 0.02);
      line(pen, WHITE, 0.025, `M${x - 0.09} ${y - 0.12}l0.09 0.18v-0.22m0 0.22l0.09-0.18`);
    }
  }
}
