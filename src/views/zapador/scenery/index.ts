import { type Art, disc, line, oval, type Pen } from '../../../stage/drawing/art.ts';
import { scatter } from '../../../stage/drawing/motion.ts';
import type { Scenery, Setting } from '../../../stage/scenery.ts';
import { fill, grown, rosette } from '../../../stage/scenery/shapes.ts';
import * as props from './props.ts';

const DAY = { meadow: '#DCEBB2', patch: '#D0E5A2', sand: '#F6E9C6' };
const NIGHT = { meadow: '#1F3130', patch: '#243936', sand: '#413E3B' };

const tuftArt: Art = (pen) => line(pen, '#A9CD7A', 6, 'M40 62l-8-14M50 62l1-22M60 62l8-12');

function flowerArt(colour: string): Art {
  return (pen) => {
    rosette(pen, colour, [50, 50], { count: 5, reach: 8, radius: 6 });
    disc(pen, '#F2B632', 50, 50, 4.5);
  };
}

/** A rough meadow, and the sand that the lawn is laid on. */
function paint(pen: Pen, { screen, board, unit, isDark }: Setting): void {
  const tones = isDark ? NIGHT : DAY;
  for (let y = 0; y < screen.height + unit; y += 1.5 * unit) {
    for (let x = 0; x < screen.width + unit; x += 2.6 * unit) {
      const left = x + scatter(x, y) * 1.6 * unit;
      oval(pen, tones.patch, left, y, unit * (0.7 + scatter(x, y, 1) / 2), 0.4 * unit);
    }
  }
  if (board) fill(pen, tones.sand, grown(board, 0.26 * unit), 0.4 * unit);
}

const meadow: Scenery = {
  ground: { light: DAY.meadow, dark: NIGHT.meadow },
  texture: [tuftArt, flowerArt('#FFFBF0'), tuftArt, tuftArt, flowerArt('#F7B9C8')],
  props: [
    props.pondArt,
    props.shrubArt,
    props.moleArt,
    props.barrowArt,
    props.fenceArt,
    props.bucketArt,
    props.butterflyArt,
  ],
  paint,
};

export const sceneryOf = (): Scenery => meadow;
