import { type Checks, columnsOf, lines } from '../../testing.ts';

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
  },
};
