import { between, type Checks, count, lines, scoreIs } from '../../testing.ts';

export const checks: Checks = {
  invariants: {
    'L4: the worm never overlaps itself': (now) => count(now, 'H*') === now.stats.length,
    'L5: one red pill': (now) => count(now, 'r') === 1,
    'L6: a bonus pill just while it has steps': (now) =>
      count(now, 'bgvykwo') === Math.sign(now.stats.bonusSteps) && now.stats.bonusSteps <= 50,
    'L8: speed from 3 to 20': (now) => between(now.stats.speed, 3, 20),
  },
  unhashed: ['setup', 'width', 'height'],
  secondVersion: { bonusSteps: 40 },
  browser: {
    opening: 'move up; wait 170',
    clear: {
      options: { board: lines('#########', '#...b...#', '#.......#', '#......r#', '#########') },
      script: 'move up; wait 175',
      status: 'cleared',
    },
    loss: {
      options: { board: lines('#########', '#...r...#', '#.......#', '#.......#', '#########') },
      script: 'move up; wait 190',
      cause: 'wall',
    },
    // A worm never rests, so it has the longest lane that there can be: eight seconds of play.
    // This seed puts no other pill in it.
    unclocked: {
      options: {
        board: lines('X'.repeat(100), `${'.'.repeat(48)}r${'.'.repeat(51)}`, 'X'.repeat(100)),
        seed: 4,
      },
      isHalfway: scoreIs(100),
      last: 'ArrowUp',
      ending: 'ran into a stone',
    },
  },
};
