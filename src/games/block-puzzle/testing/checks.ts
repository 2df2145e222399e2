import { type Checks, columnsOf, lines, scoreIs } from '../../testing.ts';

export const checks: Checks = {
  invariants: {
    'K4: no full line stays': (now) =>
      [...now.board, ...columnsOf(now)].every((line) => line.includes('.')),
    'K5: points come only with lines': (now, before) =>
      Math.sign(now.score - before.score) === Math.sign(now.stats.lines - before.stats.lines),
  },
  unhashed: ['setup', 'width', 'height'],
  secondVersion: { pointsPerBlock: 12 },
  browser: {
    opening: 'place 1 1',
    byMouse: true,
    clear: {
      options: { pieces: '#,#', board: lines('.....', '.....', '.....', '####.', '.....') },
      script: 'place 4 3',
      status: 'playing',
    },
    loss: {
      options: {
        pieces: '#,###/###/###',
        board: lines('.....', '.....', '.....', '.....', '.....'),
      },
      script: 'place 2 2',
      cause: 'no-room',
    },
    unclocked: {
      options: {
        pieces: '#,#,###/###/###',
        board: lines('.....', '.....', '.....', '####.', '.....'),
      },
      first: { x: 4, y: 3 },
      isHalfway: scoreIs(50),
      last: { x: 2, y: 2 },
      ending: 'You lost',
    },
  },
};
