import { between, type Checks, count, lines, scoreIs, thrice, WON } from '../../testing.ts';

const board = lines('#####', '#@*.#', '##*.#', '#####');

export const checks: Checks = {
  invariants: {
    'T2: one walker': (now) => count(now, '@') === 1,
    'T4: the lamp has from 0 to 12 steps left': (now) => between(now.stats.light, 0, 12),
  },
  unhashed: ['setup', 'width', 'height'],
  secondVersion: { lampSteps: 20 },
  browser: {
    opening: 'move right; move right',
    clear: { options: { board }, script: 'move right; move down', status: 'won' },
    loss: {
      options: { board: lines('######', '#@..*#', '######') },
      script: thrice('move right; move right; move left; move left'),
      cause: 'dark',
    },
    unclocked: {
      options: { board },
      first: 'ArrowRight',
      isHalfway: scoreIs(10),
      last: 'ArrowDown',
      ending: WON,
    },
  },
};
