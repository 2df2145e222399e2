import { between, type Checks, count } from '../../../testing.ts';

const groundUnder = ({ detail }, { x, y }) =>
  detail.ground[Math.round(y / 10_000) * detail.width + Math.round(x / 10_000)];
const inGround = ({ detail }, symbol: string) => count({ board: [detail.ground] }, symbol);
const lives = ({ detail }) => detail.monsters.reduce((sum, monster) => sum + monster.lives, 0);

export const checks: Omit<Checks, 'browser'> = {
  invariants: {
    'BA1: one miner, and no passage while a monster lives': (now) =>
      count(now, 'P') === 1 && (now.stats.monsters === 0 || now.detail.passage === null),
    'BA2: the stock is never negative': (now) => now.stats.bombs >= 0,
    'BA3: no rock goes but for the passage': (now, before) =>
      inGround(now, 'XE') >= inGround(before, 'XE'),
    'BA4: finds never appear': (now, before) =>
      now.detail.finds.length <= before.detail.finds.length,
    'BA5: reach only grows, up to 6': (now, before) =>
      between(now.detail.reach, before.detail.reach, 6),
    'BA9: armour never comes back': (now, before) => lives(now) <= lives(before),
    'BA10: only a mole is ever in a wall, and nothing in rock': (now) =>
      now.detail.monsters.every((monster) =>
        (monster.breed === 'mole' ? '.#' : '.').includes(groundUnder(now, monster)),
      ),
  },
  unhashed: ['layout', 'maze', 'burrows'],
  secondVersion: { fuseTicks: 200 },
};
