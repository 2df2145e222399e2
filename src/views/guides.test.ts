import { expect, it } from 'vitest';
import { startRun } from '../engine/run/run.ts';
import { playScript } from '../engine/run/script.ts';
import { loadGuide } from './guides.ts';
import { loadView, VIEWS } from './index.ts';

it.each(VIEWS)('$id has three pictures, each of a game still in play', async (listing) => {
  const { game } = await loadView(listing);
  const { steps } = await loadGuide(listing.id);
  expect(steps).toHaveLength(3);
  for (const { options, script = '' } of steps) {
    const run = playScript(startRun(game, { seed: 1, ...options }), script);
    expect(run.status).toBe('playing');
  }
});

it('a party has no pictures', async () => {
  expect((await loadGuide('lumbricina-party')).steps).toEqual([]);
});
