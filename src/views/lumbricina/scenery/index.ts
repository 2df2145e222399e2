import { type Art, box, disc, line, oval, type Pen } from '../../../stage/drawing/art.ts';
import { scatter } from '../../../stage/drawing/motion.ts';
import type { Scenery, Setting } from '../../../stage/scenery.ts';
import { fill, grown, rosette } from '../../../stage/scenery/shapes.ts';
import { HARVEST } from '../art/vegetable.ts';
import * as props from './props.ts';

const DAY = { grass: '#CBE3A0', mown: '#C3DE96', path: '#EFE0B9', pebble: '#DDC99B' };
const NIGHT = { grass: '#22332A', mown: '#26392D', path: '#3E3A35', pebble: '#4B453D' };

const tuftArt: Art = (pen) => line(pen, '#9CC670', 6, 'M38 62l-7-15M50 62V40M62 62l7-15');
const cloverArt: Art = (pen) =>
  rosette(pen, '#A9CF7C', [50, 50], { count: 3, reach: 10, radius: 9 });
const daisyArt: Art = (pen) => {
  rosette(pen, '#FFFBF0', [50, 50], { count: 5, reach: 10, radius: 7 });
  disc(pen, '#F7C948', 50, 50, 6);
};

/** Mown stripes, and the gravel walk round the bed. */
function paint(pen: Pen, { screen, board, unit, isDark }: Setting): void {
  const tones = isDark ? NIGHT : DAY;
  for (let y = 0; y < screen.height; y += 1.6 * unit) {
    box(pen, tones.mown, 0, y, screen.width, 0.8 * unit);
  }
  if (!board) return;
  const walk = grown(board, 0.3 * unit);
  fill(pen, tones.path, walk, 0.4 * unit);
  pen.clip();
  for (let y = walk.top; y < walk.top + walk.height; y += unit / 4) {
    for (let x = walk.left; x < walk.left + walk.width; x += unit / 3) {
      const [right, down] = [scatter(x, y) * unit, scatter(x, y, 1) * unit];
      oval(pen, tones.pebble, x + right / 3, y + down / 4, unit / 22, unit / 32);
    }
  }
}

const garden: Scenery = {
  ground: { light: DAY.grass, dark: NIGHT.grass },
  texture: [tuftArt, cloverArt, tuftArt, daisyArt],
  props: [
    props.cabbagesArt,
    props.pumpkinArt,
    props.sunflowerArt,
    props.carrotsArt,
    props.canArt,
    props.strawberriesArt,
    props.hedgehogArt,
    HARVEST[2]!,
    props.trowelArt,
  ],
  paint,
};

export const sceneryOf = (): Scenery => garden;
