import type { Extent } from '../../../stage/board.ts';
import { type Art, disc, line, oval, type Pen, WHITE } from '../../../stage/drawing/art.ts';
import { scatter } from '../../../stage/drawing/motion.ts';
import type { Scenery, Setting } from '../../../stage/scenery.ts';
import { below, enterBoard, fill } from '../../../stage/scenery/shapes.ts';
import { CORAL, DAY, DUSK } from '../art/palette.ts';
import {
  drawBanks,
  drawSeabed,
  drawSeagrass,
  drawWater,
  ROCKY_BANK,
  SEABED,
  SKY,
} from '../art/pool.ts';
import * as props from './props.ts';

/** In the dark theme the sea is dimmed, and the pool is the part of it that has light. */
const DEEP = { veil: 'rgba(20, 28, 52, 0.72)', ground: '#3B4A60' };
/** In tiles: what the seagrass and the rocks keep clear of creatures. */
const WEEDS = 2.2;
const ROCKS = 1.7;

const fizzArt: Art = (pen) => {
  disc(pen, 'rgba(255, 255, 255, 0.6)', 46, 58, 7);
  disc(pen, 'rgba(255, 255, 255, 0.6)', 58, 38, 4);
};
const rippleArt: Art = (pen) => line(pen, 'rgba(255, 255, 255, 0.5)', 4, 'M22 50q14 10 28 0t28 0');

function drawClouds(pen: Pen, { left, top, width }: Extent): void {
  for (let x = left + 1, row = 0; x < left + width; x += 3.7, row++) {
    const y = -SKY - 0.6 - 0.5 * (row % 2);
    if (y < top) continue;
    oval(pen, WHITE, x, y, 0.9, 0.24);
    disc(pen, WHITE, x - 0.15, y - 0.2, 0.36);
  }
}

/** On the sand that an upright screen has under the pool. */
function drawStarfish(pen: Pen, sand: Extent): void {
  for (let y = sand.top + 0.5; y < sand.top + sand.height; y += 1.5) {
    for (let x = sand.left + 0.6; x < sand.left + sand.width; x += 4.3) {
      const at = `M${x + 3 * scatter(x, y)} ${y + 0.3 * scatter(x, y, 1)}`;
      const arms = [0, 1, 2, 3, 4].map((arm) => {
        const angle = x + (arm * 2 * Math.PI) / 5;
        return `${at}l${0.26 * Math.cos(angle)} ${0.26 * Math.sin(angle)}`;
      });
      line(pen, scatter(x, y, 2) < 0.5 ? CORAL : DAY.dune, 0.17, arms.join(''));
    }
  }
}

/** The pool's own sky, water and sand, out to the edges of the screen. */
function paint(pen: Pen, { screen, board, isDark }: Setting): Extent[] {
  if (!board) return [screen];
  const { visible } = board;
  const tones = isDark ? DUSK : DAY;
  const bank = -visible.left;
  const pool = { width: visible.width - 2 * bank, height: visible.height - SKY - SEABED };
  const sea = enterBoard(pen, screen, board);
  drawWater(pen, tones, pool, sea);
  if (!isDark) drawClouds(pen, sea);
  drawSeagrass(pen, tones, pool.height, sea.left, sea.left + sea.width);
  if (bank > ROCKY_BANK) drawBanks(pen, tones, pool, bank);
  drawSeabed(pen, tones, pool, sea);
  drawStarfish(pen, below(sea, pool.height + SEABED));
  if (isDark) fill(pen, DEEP.veil, sea);
  const tile = board.width / visible.width;
  const side = {
    top: board.top + (SKY + 0.3) * tile,
    width: board.left - ROCKS * tile,
    height: (pool.height - WEEDS) * tile,
  };
  return [0, screen.width - side.width].map((left) => ({ ...side, left }));
}

const sea: Scenery = {
  ground: { light: DAY.waters[1]!, dark: DEEP.ground },
  texture: [fizzArt, rippleArt],
  props: [props.fishArt, props.jellyfishArt, props.shoalArt, props.seahorseArt, props.rayArt],
  paint,
  isSeamless: true,
};

export const sceneryOf = (): Scenery => sea;
