import { between, type Checks, count } from '../../../testing.ts';

const isSameRound = (now, before) => now.level === before.level;

export const checks: Omit<Checks, 'browser'> = {
  invariants: {
    'P7: one girl, and no walker in a tree': (now, before) =>
      count(now, 'C') === 1 &&
      (!isSameRound(now, before) || count(now, '#') === count(before, '#')),
    'P7: five fruits are out': (now) => now.detail.fruits.length === 5,
    'P7: each seat has one part, and there are two wolves or more': ({ seats, detail }) =>
      detail.wolves.length >= 2 &&
      seats.every(
        (_, seat) => [detail.girl, ...detail.wolves].filter((it) => it.seat === seat).length === 1,
      ),
    'P7: within a round nobody loses points': (now, before) =>
      !isSameRound(now, before) ||
      now.seats.every(({ score }, seat) => score >= before.seats[seat].score),
    'P7: a round is played just while it has time left': ({ status, stats }) =>
      between(stats.ticksLeft, 0, 4500) && (status === 'playing') === stats.ticksLeft > 0,
  },
  unhashed: ['setup', 'layout'],
  secondVersion: { catchPoints: 150 },
};
