import type { Extent } from '../../../stage/board.ts';
import { type Art, disc, line, oval, type Pen } from '../../../stage/drawing/art.ts';
import { scatter } from '../../../stage/drawing/motion.ts';
import type { Scenery, Setting } from '../../../stage/scenery.ts';
import { below, fill, rosette } from '../../../stage/scenery/shapes.ts';
import { cloudArt, put } from '../art/clearing.ts';
import { daylightOf, DEEP_NIGHT } from '../art/daylight.ts';
import { CREAM, GOLD } from '../art/palette.ts';
import { treeArt } from '../art/wood.ts';
import { horizonIn } from '../layout.ts';
import { groveArt, owlArt, rabbitArt, toadstoolsArt } from './props.ts';

/** Laid over the wood in the dark theme. Night is dark enough as it is, and takes less. */
const veilAt = (hour: number): string => `rgba(12, 20, 48, ${0.76 - 0.4 * hour ** 2})`;

function drawSky(pen: Pen, sky: Extent, unit: number, isNight: boolean): void {
  const step = isNight ? unit / 2 : 1.9 * unit;
  for (let y = unit / 3; y < sky.height - unit / 2; y += step / 1.6) {
    for (let x = 0; x < sky.width; x += step) {
      const [left, top] = [x + scatter(x, y) * step, y + (scatter(x, y, 1) * unit) / 3];
      if (isNight) disc(pen, CREAM, left, top, unit * (0.01 + 0.018 * scatter(x, y, 2)));
      else if (scatter(x, y, 2) < 0.7) put(pen, cloudArt, left, top, 0.9 * unit);
    }
  }
}

/** The clearing's sky and hill go on to both sides, with the edge of the wood between them. */
function paintWood(pen: Pen, { screen, board, unit, isDark }: Setting, level: number): Extent {
  const { sky, hill, isNight, hour } = daylightOf(level);
  const horizon = board ? board.top + horizonIn(board.visible) * board.height : 0;
  const land = below(screen, horizon);
  fill(pen, sky, screen);
  drawSky(pen, { ...screen, height: horizon }, unit, isNight);
  fill(pen, hill, land);
  for (let x = 0; board && x < screen.width + unit; x += 0.5 * unit) {
    // A tree behind the board would show only its tip.
    if (x > board.left + unit / 8 && x < board.left + board.width - unit / 8) continue;
    const size = unit * (0.55 + 0.3 * scatter(x, 1));
    oval(pen, hill, x, horizon, unit, 0.14 * unit);
    put(pen, treeArt(scatter(x, 2) < 0.6 ? 'pine' : 'oak', level), x, horizon - size / 4, size);
  }
  if (isDark) fill(pen, veilAt(hour), screen);
  return below(screen, horizon + 0.2 * unit);
}

function woodAt(level: number): Scenery {
  const { hill, crown, isNight } = daylightOf(level);
  const tuftArt: Art = (pen) => line(pen, crown, 5, 'M40 60l-6-13M50 60V42M60 60l6-13');
  const bloomArt: Art = (pen) => {
    if (!isNight) rosette(pen, CREAM, [50, 50], { count: 5, reach: 8, radius: 6 });
    disc(pen, GOLD, 50, 50, 5);
  };
  return {
    ground: { light: hill, dark: '#2F4040' },
    texture: [tuftArt, tuftArt, bloomArt],
    props: [
      groveArt('oak', 'bush', level),
      groveArt('pine', 'flowering', level),
      isNight ? owlArt : rabbitArt,
      groveArt('flowering', 'pine', level),
      toadstoolsArt,
      groveArt('pine', 'pine', level),
    ],
    paint: (pen, setting) => paintWood(pen, setting, level),
    isSeamless: true,
  };
}

const WOODS = Array.from({ length: DEEP_NIGHT }, (_, index) => woodAt(index + 1));

export const sceneryOf = (level: number): Scenery => WOODS[Math.min(level, DEEP_NIGHT) - 1]!;
