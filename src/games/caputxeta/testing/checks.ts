import { between, type Checks, count, lines, scoreIs, thrice, WON } from '../../testing.ts';

export const checks: Checks = {
  invariants: {
    'C2: one Caputxeta, and no walker in a tree': (now, before) =>
      count(now, 'C') === 1 && (now.level > before.level || count(now, '#') === count(before, '#')),
    'C4: five fruits at most, and lives to 9': (now) =>
      count(now, '1234') <= 5 && between(now.stats.lives, 0, 9),
    'C5: lost with the last life': (now) => (now.stats.lives === 0) === (now.status === 'lost'),
    'C6: in play she is short of the target': (now) =>
      now.status !== 'playing' || now.stats.levelPoints < now.stats.target,
  },
  unhashed: ['setup', 'layout', 'difficulty'],
  secondVersion: { firstTarget: 300 },
  browser: {
    opening: 'move left; wait 40',
    clear: {
      options: { board: lines('#######', '#C44###', '###44.#', '#######') },
      script: 'move right; wait 25; move down; wait 25; move right; wait 40',
      status: 'won',
    },
    loss: {
      options: { board: lines('######', '#WWWC#', '######') },
      script: thrice('move up; wait 500'),
      cause: 'caught',
    },
    unclocked: {
      options: { board: lines('#####', '#C44#', '###4#', '###4#', '#####') },
      first: 'ArrowRight',
      isHalfway: scoreIs(200),
      last: 'ArrowDown',
      ending: WON,
    },
  },
};
