import { type Checks, count } from '../../../testing.ts';

const tileUnder = ({ width }, { x, y }) =>
  Math.round(y / 10_000) * width + ((Math.round(x / 10_000) + width) % width);
const walkers = ({ eater, ghosts, runaways }) => [eater, ...ghosts, ...runaways];
const HEADINGS = { '^': 'up', v: 'down', '<': 'left', '>': 'right' };
const locks = ({ detail }) => detail.fittings.replace(/[^XYZ]/g, '').length;

export const checks: Omit<Checks, 'browser'> = {
  invariants: {
    'G2: one eater, and no walker in a wall': (now, before) =>
      count(now, 'P') === 1 && count(now, '#') === count(before, '#'),
    'G7: lost with the last life': (now) => (now.stats.lives === 0) === (now.status === 'lost'),
    'GA1: won just when no food is left': (now) =>
      (now.stats.food === 0) === (now.status === 'won'),
    'GA4: runaways count as food': ({ stats, detail }) =>
      stats.food === detail.ground.replace(/[^.o]/g, '').length + detail.runaways.length,
    'GA5: whoever is in a door goes its way': ({ detail }) =>
      walkers(detail).every(
        (walker) =>
          (HEADINGS[detail.fittings[tileUnder(detail, walker)]] ?? walker.heading) ===
          walker.heading,
      ),
    'GA7: nobody is in a lock, and none comes back': (now, before) =>
      count(now, 'XYZ') === locks(now) && locks(now) <= locks(before),
  },
  unhashed: ['setup', 'layout'],
  secondVersion: { runawayPoints: 300 },
};
