import { type Art, box, disc, type Pen } from '../../../stage/drawing/art.ts';
import type { Scenery, Setting } from '../../../stage/scenery.ts';
import { fill, grown, rosette } from '../../../stage/scenery/shapes.ts';
import { SHELF } from '../art/palette.ts';
import * as props from './props.ts';

const LAMPLIT = { paper: '#D3CFEC', stripe: '#C8C3E6' };
const UNLIT = { paper: '#201F3A', stripe: '#262545' };

const sprigArt: Art = (pen) => {
  rosette(pen, 'rgba(255, 255, 255, 0.45)', [50, 50], { count: 4, reach: 8, radius: 5.5 });
};
const dotArt: Art = (pen) => disc(pen, 'rgba(122, 112, 184, 0.4)', 50, 50, 5);

/** Striped wallpaper, and the frame of the cupboard. */
function paint(pen: Pen, { screen, board, unit, isDark }: Setting): void {
  const { stripe } = isDark ? UNLIT : LAMPLIT;
  for (let x = 0; x < screen.width; x += 0.7 * unit) {
    box(pen, stripe, x, 0, 0.26 * unit, screen.height);
    box(pen, stripe, x + 0.32 * unit, 0, 0.04 * unit, screen.height);
  }
  if (board) fill(pen, isDark ? SHELF.side : SHELF.rim, grown(board, 0.08 * unit), 0.2 * unit);
}

const pantry: Scenery = {
  ground: { light: LAMPLIT.paper, dark: UNLIT.paper },
  texture: [sprigArt, dotArt],
  props: [
    props.windowArt,
    props.cheeseArt,
    props.jamsArt,
    props.pansArt,
    props.teaArt,
    props.breadArt,
  ],
  paint,
};

export const sceneryOf = (): Scenery => pantry;
