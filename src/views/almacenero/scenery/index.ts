import { type Art, box, disc, line, type Pen } from '../../../stage/drawing/art.ts';
import { scatter } from '../../../stage/drawing/motion.ts';
import type { Scenery, Setting } from '../../../stage/scenery.ts';
import * as props from './props.ts';

/** Warm, unlike the floor within the walls, so that inside and outside are never confused. */
const DAY = { joint: '#DCCDB4', slabs: ['#EDE2CD', '#E8DCC4', '#F0E6D3'], lane: '#F2CE63' };
const NIGHT = { joint: '#201D29', slabs: ['#2B2735', '#282431', '#2F2A39'], lane: '#66562F' };

const specksArt: Art = (pen) => {
  disc(pen, '#CDBD9F', 40, 46, 3.5);
  disc(pen, '#CDBD9F', 58, 58, 2.5);
};
const scuffArt: Art = (pen) => line(pen, 'rgba(170, 150, 120, 0.3)', 4, 'M30 56l26-6M44 64l24-5');

/** The yard's slabs, and a lane painted on either side of the building. */
function paint(pen: Pen, { screen, board, unit, isDark }: Setting): void {
  const { joint, slabs, lane } = isDark ? NIGHT : DAY;
  const [width, height, gap] = [1.5 * unit, 0.75 * unit, unit / 36];
  box(pen, joint, 0, 0, screen.width, screen.height);
  for (let row = 0; row * height < screen.height; row++) {
    for (let x = (-(row % 2) * width) / 2; x < screen.width; x += width) {
      const slab = slabs[Math.floor(scatter(x, row) * slabs.length)]!;
      box(pen, slab, x, row * height, width - gap, height - gap, 2 * gap);
    }
  }
  if (!board) return;
  for (const y of [board.top - 0.2 * unit, board.top + board.height + 0.13 * unit]) {
    for (let x = 0; x < screen.width; x += 0.6 * unit) {
      box(pen, lane, x, y, 0.38 * unit, 0.07 * unit, gap);
    }
  }
}

const yard: Scenery = {
  ground: { light: DAY.slabs[0]!, dark: NIGHT.slabs[0]! },
  texture: [specksArt, scuffArt],
  props: [
    props.forkliftArt,
    props.rackArt,
    props.drumsArt,
    props.trolleyArt,
    props.sacksArt,
    props.coneArt,
    props.signArt,
  ],
  paint,
  isSeamless: true,
};

export const sceneryOf = (): Scenery => yard;
