import { expect, test } from 'vitest';
import { startRun } from '../../../engine/run/run.ts';
import { play } from '../../testing.ts';
import { burbujas } from '../index.ts';
import { check, template } from '../tools/inspector.ts';
import { notation } from './board.ts';
import { LAWS } from './laws.ts';

test('U1: 15 rows by 12 columns, with the top three full, at random', () => {
  const boards = [0, 1, 2, 3].map((seed) =>
    startRun(burbujas, { seed }).observe().board.join('\n'),
  );
  for (const board of boards) expect(`${board}\n`).toMatch(/^([rbg]{12}\n){3}(\.{12}\n){12}$/);
  expect(new Set(boards).size).toBe(4);
});

test.each([
  [1, 'rbg', 500],
  [2, 'rbg', 400],
  [3, 'rbgy', 400],
  [4, 'rbgy', 300],
  [5, 'rbgyv', 300],
])('U2: level %i has the colours %s and a wave every %i ticks', (level, colours, ticks) => {
  const run = play(startRun(burbujas, { level }), `wait ${2 * ticks - 1}`);
  expect(new Set(run.look().detail.tiles)).toEqual(new Set(`${colours}.`));
  expect(run.look().stats).toEqual({ bubbles: 48, nextWave: 1 });
  expect(play(run, 'wait 1').look().stats.bubbles).toBe(60);
});

test('the template and a dealt level draw no warning', () => {
  for (const board of [template(), startRun(burbujas).observe().board.join('\n')]) {
    expect(check(notation.parse(board), LAWS)).toEqual([]);
  }
});

test('the inspector points at what is unwise', () => {
  expect(check(notation.parse('r.g\nbg.\nrb.'), LAWS)).toEqual([
    { code: 'floating-bubble', at: { x: 1, y: 1 } },
    { code: 'full-column', at: { x: 0, y: 2 } },
    { code: 'no-group' },
  ]);
});
