import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Batch } from './batch.ts';

// An agent that was trained on `recuadro/…-v0` relies on all of this. A change makes it `-v1`.
const SAMPLE = new URL('samples/environments-v0.json', import.meta.url);
const ENVIRONMENTS: { game: string }[] = JSON.parse(readFileSync(SAMPLE, 'utf8'));
const STEPS = 50;

test.each(ENVIRONMENTS)('$game has the same spaces, observations and rewards', (pinned) => {
  const { game } = pinned;
  const batch = new Batch({ game, count: 1 });
  const { width, height, channels, actions } = batch.describe();
  const record = batch.reset([7]);
  const hash = createHash('sha256').update(actions.join()).update(record);
  for (let step = 0; step < STEPS; step++) {
    batch.step([(step * 7) % actions.length]);
    hash.update(record);
  }
  expect({
    game,
    width,
    height,
    channels: channels.map(({ name }) => name),
    actions: actions.length,
    digest: hash.digest('hex').slice(0, 16),
  }).toEqual(pinned);
});
