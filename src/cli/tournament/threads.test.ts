import { expect, test } from 'vitest';
import { playFixtures } from './threads.ts';

test('a bot that hangs in a built-in function loses that game, which keeps its replay', async () => {
  const source = `export default ({ tick }) => {
    if (tick === 20) Array.prototype.reverse.call({ length: 2 ** 53 - 1 });
  };`;
  const [hung, next] = await playFixtures({
    terms: { game: 'lumbricina', options: {}, pace: { maxTicks: 50 }, seconds: 1 },
    entrants: [{ source }, { source: 'export default () => null;' }],
    fixtures: [0, 1].map((entry) => ({ seed: 0, seats: [entry] })),
    jobs: 1,
    hangSeconds: 6,
    onOutcome: async (outcome) => outcome,
  });
  expect(hung!.failures).toMatchObject([{ code: 'too-slow', tick: 20 }]);
  expect([hung, next].map((each) => JSON.parse(each!.replay).tick)).toEqual([20, 50]);
});
