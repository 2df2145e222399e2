// A Lumbricina bot that takes the shortest safe way to the red pill.
//
//   npx recuadro bot lumbricina --bot examples/bot.ts --games 20
import type { Action, Observation } from 'recuadro';

type Direction = 'up' | 'down' | 'left' | 'right';

const DEADLY = '#XH*k';
const SWAPPED = { up: 'up', down: 'down', left: 'right', right: 'left' } as const;

export default function decide({ board, detail, stats }: Observation<'lumbricina'>): {
  action?: Action<'lumbricina'>;
  ticks: number;
} {
  const tiles = board.join('');
  const steps = { up: -detail.width, down: detail.width, left: -1, right: 1 };

  // A map visits what is added to it meanwhile, so this walks outwards from the pill.
  const distances = new Map([[tiles.indexOf('r'), 0]]);
  for (const [tile, distance] of distances) {
    for (const next of Object.values(steps).map((step) => tile + step)) {
      const isSafe = !DEADLY.includes(tiles[next] ?? '#');
      if (isSafe && !distances.has(next)) distances.set(next, distance + 1);
    }
  }

  const after = (dir: Direction): number =>
    distances.get(tiles.indexOf('H') + steps[dir]) ?? Infinity;
  const directions = Object.keys(steps) as Direction[];
  const best = directions.reduce((one, other) => (after(other) < after(one) ? other : one));

  // Ask to be called again just after the worm's next step.
  const ticks = detail.banner + Math.ceil((100 - detail.progress) / stats.speed);
  if (best === detail.heading) return { ticks };
  // A green pill swaps left and right.
  return { action: { type: 'move', dir: stats.inverted ? SWAPPED[best] : best }, ticks };
}
