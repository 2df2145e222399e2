import { type Checks, columnsOf, count } from '../../../testing.ts';

export const checks: Pick<Checks, 'invariants' | 'unhashed'> = {
  invariants: {
    'KA1: it is won just when no marked tile is left': (now) =>
      (now.status === 'won') === (count(now, 'oOB') === 0),
    'KA1: each marked tile is freed or on the board': (now) =>
      now.stats.freed + count(now, 'oOB') === now.stats.marked,
    'KA2: the list neither grows nor shrinks': ({ stats }, before) =>
      stats.used + stats.left === before.stats.used + before.stats.left,
    'KA4: stone stays': (now, before) => count(now, '=') === count(before, '='),
    'KA4: no full line keeps a block': (now) =>
      [...now.board, ...columnsOf(now)].every((line) => line.includes('.') || !line.includes('#')),
    'KA6: a bell goes only with two lines or more': (now, before) =>
      count(now, 'B') >= count(before, 'B') || now.stats.lines - before.stats.lines >= 2,
  },
  unhashed: ['width', 'height', 'pieces', 'marked'],
};
