import { expect, test } from 'vitest';
import type { Options, WorkMeter } from '../../engine/contract/game.ts';
import { startRun } from '../../engine/run/run.ts';
import { findGame, GAMES } from '../../games/index.ts';
import { findMoment, lookalikeOf } from './moment.ts';

const stillClock: WorkMeter = { now: () => 0, report: () => {} };
const runOf = (id: string, options: object) => startRun(findGame(id), options as Options);

test.each([0, 1, 2, 3])(
  'the game that is shown for seed %i has another, and the same options',
  (seed) => {
    const { setup } = runOf('zapador', { seed, mode: 'classic', width: 12, height: 9, mines: 20 });
    const shown = runOf('zapador', lookalikeOf(setup)).setup;
    expect(shown.seed).not.toBe(seed);
    expect({ ...shown, seed }).toEqual(setup);
  },
);

test.each(GAMES.map(({ id }) => id))(
  "%s: a day's challenge is not the game that is shown",
  (id) => {
    const { setup } = runOf(id, { daily: '2026-03-01' });
    const shown = runOf(id, lookalikeOf(setup)).setup;
    expect(shown.seed).not.toBe(setup.seed);
    expect([shown.mode, shown.level, shown.daily]).toEqual([setup.mode, setup.level, undefined]);
  },
);

test.each([
  ['lumbricina', { level: 2 }],
  ['block-puzzle', { level: 2 }],
  ['zapador', { level: 1 }],
  ['gloton', { level: 2 }],
  ['bombardero', { level: 2, mode: 'party' }],
])('%s is shown in the middle of the chosen level', async (id, options) => {
  const run = runOf(id, { seed: 1, ...options });
  const fresh = run.look();
  const sight = await findMoment(run, {}, stillClock);
  expect([sight.status, sight.level]).toEqual(['playing', options.level]);
  expect(sight.detail).not.toEqual(fresh.detail);
});

test('a warehouse played at random has the steps of its stretch, and is not solved', async () => {
  const run = runOf('almacenero', { mode: 'classic', level: 1 });
  const sight = await findMoment(run, { seconds: 5, randomEvery: 50 }, stillClock);
  expect(sight.status).toBe('playing');
  expect(sight.stats).toMatchObject({ steps: 10 });
});

test('slow play is cut short', async () => {
  let now = 0;
  const run = runOf('zapador', { mode: 'classic', width: 100, height: 100, mines: 1000 });
  await findMoment(run, {}, { now: () => (now += 150), report: () => {} });
  expect(run.status).toBe('playing');
  expect(run.actionCount).toBeLessThan(20);
});
