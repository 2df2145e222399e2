import { type Checks, count, hasActed, lines, WON } from '../../testing.ts';

export const MINES = lines('...*.', '.....', '.....', '*....', '.....');

export const checks: Checks = {
  invariants: {
    'Z5: marks are counted': (now) =>
      now.status !== 'playing' || count(now, 'F') === now.stats.marks,
    'Z6: mines show only once it is over': (now) =>
      count(now, '*') === (now.status === 'playing' ? 0 : now.stats.mines),
    'Z9: only a win scores': (now) => now.status === 'won' || now.score === 0,
  },
  unhashed: ['width', 'height', 'spread', 'deal', 'firstOpen'],
  secondVersion: { spreads: { original: 8, classic: 8 } },
  browser: {
    opening: 'open 4 4; wait 120',
    byMouse: true,
    clear: {
      options: { board: MINES },
      script: 'open 0 0; open 4 4; open 4 0; wait 250; open 0 4',
      status: 'won',
    },
    loss: { options: { board: MINES }, script: 'open 0 0; open 3 0', cause: 'mine' },
    unclocked: {
      options: { board: lines('..*..', '..*..', '..*..', '..*..', '..*..') },
      first: { x: 0, y: 0 },
      isHalfway: hasActed,
      last: { x: 4, y: 0 },
      ending: WON,
    },
  },
};
