import { expect, test } from 'vitest';
import { startRun } from '../../../engine/run/run.ts';
import { botPlays, startOn } from '../../testing.ts';
import { bombardero } from '../index.ts';

test.each(['casual', 'good', 'best'] as const)(
  'the %s bot mostly clears level 1',
  async (skill) => {
    let cleared = 0;
    for (let seed = 0; seed < 4; seed++) {
      const run = startRun(bombardero, { seed });
      await botPlays(run, skill, () => run.status !== 'playing' || run.tick > 30_000);
      if (run.status === 'cleared') cleared++;
    }
    expect(cleared).toBeGreaterThanOrEqual(3);
  },
);

test('the bot gives up when walls keep it from its goal', async () => {
  const run = await botPlays(startOn(bombardero, 'P.#M'), 'best', ({ tick }) => tick > 1000);
  expect(run.look()).toMatchObject({ status: 'playing', tick: 0 });
});
