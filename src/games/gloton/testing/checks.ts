import { type Checks, count, lines, scoreIs, thrice, WON } from '../../testing.ts';
import { LEVELS } from '../rules/levels.ts';

export const checks: Checks = {
  invariants: {
    'G2: one eater, and no walker in a wall': (now, before) =>
      count(now, 'P') === 1 && (now.level > before.level || count(now, '#') === count(before, '#')),
    'G3: four ghosts at most': (now) => count(now, 'Gg') <= 4,
    'G7: eaten food stays eaten': (now, before) =>
      now.level > before.level || now.stats.food <= before.stats.food,
    'G7: lost with the last life': (now) => (now.stats.lives === 0) === (now.status === 'lost'),
  },
  unhashed: ['setup', 'layout'],
  secondVersion: { levels: LEVELS.map((level) => ({ ...level, trance: 400 })) },
  browser: {
    opening: 'move left; wait 40',
    clear: {
      options: { board: lines('######', '#P..##', '###.##', '######') },
      script: 'move right; wait 20; move down; wait 40',
      status: 'won',
    },
    loss: {
      options: { board: lines('#######', '#P..G.#', '#######') },
      script: thrice('move right; wait 40'),
      cause: 'caught',
    },
    unclocked: {
      options: { board: lines('#####', '#P..#', '###.#', '#####') },
      first: 'ArrowRight',
      isHalfway: scoreIs(20),
      last: 'ArrowDown',
      ending: WON,
    },
  },
};
