import { expect, test } from 'vitest';
import { play, startOn } from '../../testing.ts';
import { template } from '../index.ts';

const pacing = (times) => Array(times).fill('move right; move left').join('; ');

test('T1: a room without a gem gets one, on any tile of its floor', () => {
  const rooms = Array.from({ length: 30 }, (_, seed) => startOn(template, '@.#.', { seed }));
  expect(new Set(rooms.map((run) => run.observe().board[0]))).toEqual(new Set(['@*#.', '@.#*']));
});

test('T2: a wall and the edge refuse a move', () => {
  expect(startOn(template, '#@*').legalActions()).toEqual([{ type: 'move', dir: 'right' }]);
});

test('T3: each gem gives 10 points, and the last ends the level', () => {
  const run = startOn(template, '@**');
  expect(play(run, 'move right').observe()).toMatchObject({ score: 10, status: 'playing' });
  expect(play(run, 'move right').observe()).toMatchObject({ score: 20, status: 'won' });
});

test('T4: the twelfth step after a gem loses, unless it takes another', () => {
  const lost = play(startOn(template, '@*..*'), `move right; ${pacing(6)}`);
  expect(lost.observe()).toMatchObject({ cause: 'dark', score: 10 });
  const won = play(startOn(template, '@.*'), `${pacing(5)}; move right; move right`);
  expect(won.status).toBe('won');
});
