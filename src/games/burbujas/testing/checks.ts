import { type Checks, columnsOf, count, lines, scoreIs, WON } from '../../testing.ts';

export const checks: Checks = {
  invariants: {
    'U4: bubbles hang from the top': (now) =>
      columnsOf(now).every((column) => !/\.[^.]/.test(column)),
    'U8: bubbles are counted, and a level in play has some': (now) =>
      count(now, 'rbgyvRBGYV') === now.stats.bubbles &&
      (now.status !== 'playing' || now.stats.bubbles > 0),
  },
  unhashed: ['setup', 'width', 'height'],
  secondVersion: { largestWithoutBonus: 4 },
  browser: {
    opening: 'wait 40',
    byMouse: true,
    clear: {
      options: { board: lines('rrbbb', '.....', '.....', '.....') },
      script: 'pop 0 0; wait 30; pop 4 0; wait 30',
      status: 'won',
    },
    loss: {
      options: { level: 5, board: lines('rrbgb', '..gbg', '..bgb') },
      script: 'pop 0 0; wait 310',
      cause: 'overflow',
    },
    unclocked: {
      options: { mode: 'calm', board: lines('rrbbb', '.....', '.....', '.....') },
      first: { x: 0, y: 0 },
      isHalfway: scoreIs(72),
      last: { x: 4, y: 0 },
      ending: WON,
    },
  },
};
