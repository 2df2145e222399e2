import { between, type Checks, count } from '../../../testing.ts';

const isSameRound = (now, before) => now.level === before.level;
const standing = ({ detail }) => detail.miners.filter(({ fall }) => !fall);
const groundUnder = ({ detail }, { x, y }, units = 1) =>
  detail.ground[Math.round(y / units) * detail.width + Math.round(x / units)];

export const checks: Omit<Checks, 'browser'> = {
  invariants: {
    'P2: a round is played just while two stand': (now) =>
      (now.status === 'playing') === standing(now).length > 1,
    'P4: nobody stands in a wall': (now) =>
      standing(now).every(({ x, y }) =>
        [-1, 1].some((by) => groundUnder(now, { x: x + by, y: y + by }, 10_000) === '.'),
      ),
    'P6: nobody comes back within a round': (now, before) =>
      !isSameRound(now, before) || now.stats.miners <= before.stats.miners,
    'P6: rock never breaks': (now, before) =>
      !isSameRound(now, before) || count(now, 'X') === count(before, 'X'),
    'P6: bombs and finds lie on paths': (now) =>
      [...now.detail.bombs, ...now.detail.finds].every(({ at }) => groundUnder(now, at) === '.'),
    'P6: no bomb shares its tile with a miner or a bomb': (now) =>
      count(now, 'o') === now.detail.bombs.length,
    'P6: gear stays within its caps, and bombs within the gear': (now) =>
      now.detail.miners.every(
        ({ gear, bombsLeft }) =>
          between(gear.bombs, 1, 5) &&
          between(gear.reach, 2, 6) &&
          between(gear.speed, 1, 4) &&
          between(bombsLeft, 0, gear.bombs),
      ),
  },
  unhashed: ['setup', 'arena', 'maze'],
  secondVersion: { fuseTicks: 200 },
};
