import { expect, test } from 'vitest';
import { startRun } from '../../../engine/run/run.ts';
import { botPlays, startOn } from '../../testing.ts';
import { lumbricina } from '../index.ts';
import { facing } from '../testing/play.ts';

async function clears(skill, level, games) {
  let cleared = 0;
  for (let seed = 1; seed <= games; seed++) {
    const run = await botPlays(startRun(lumbricina, { seed, level }), skill, isCleared);
    if (isCleared(run)) cleared++;
  }
  return cleared;
}

const isCleared = (run) => run.status === 'cleared';

test('a casual player clears level 1 eight times in ten, and level 5 less often', async () => {
  const first = await clears('casual', 1, 100);
  expect(first).toBeGreaterThanOrEqual(80);
  expect(await clears('casual', 5, 100)).toBeLessThan(first - 10);
});

test('a good player clears level 5 at least half the time', async () => {
  expect(await clears('good', 5, 20)).toBeGreaterThanOrEqual(10);
});

test('the best bot goes round four times, swapped keys and all', async () => {
  const run = await botPlays(startRun(lumbricina, { seed: 1 }), 'best', ({ level }) => level > 20);
  expect(run.look()).toMatchObject({ status: 'playing', level: 21 });
});

test('the best bot grows long in a marathon', async () => {
  const run = startRun(lumbricina, { mode: 'marathon', level: 3 });
  const isLong = () => run.look().stats.length >= 60;
  await botPlays(run, 'best', isLong);
  expect(isLong()).toBe(true);
});

test('it steers round a black pill', async () => {
  const run = await botPlays(facing('kr'), 'best', ({ score }) => score > 0);
  expect(run.look()).toMatchObject({ status: 'playing', score: 100 });
});

test('it gives up on a red pill that is out of reach', async () => {
  const run = await botPlays(startOn(lumbricina, 'r##....#\n###....#'), 'best');
  expect(run.look()).toMatchObject({ status: 'playing', stats: { length: 3 } });
});
