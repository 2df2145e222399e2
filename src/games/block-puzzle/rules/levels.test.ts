import { expect, test } from 'vitest';
import { startRun } from '../../../engine/run/run.ts';
import { blockPuzzle } from '../index.ts';
import { check, template } from '../tools/inspector.ts';
import { notation } from './board.ts';
import { LAWS } from './laws.ts';
import { LEVELS } from './levels.ts';

test.each([
  [1, 10, []],
  [2, 9, [4]],
  [3, 8, [2, 5]],
])('K1: level %i is %i tiles a side, empty but for its obstacles', (level, side, diagonal) => {
  const line = [...Array(side).keys()];
  const symbolAt = (x, y) => (x === y && diagonal.includes(x) ? 'X' : '.');
  const expected = line.map((y) => line.map((x) => symbolAt(x, y)).join(''));
  expect(startRun(blockPuzzle, { level }).observe()).toMatchObject({
    board: expected,
    ranked: true,
  });
});

test('K1: there is no fourth level', () => {
  expect(() => startRun(blockPuzzle, { level: 4 })).toThrow('from 1 to 3');
});

test('our levels and the template draw no warning', () => {
  for (const level of [...LEVELS, template(LAWS)])
    expect(check(notation.parse(level), LAWS)).toEqual([]);
});

test('the inspector points at what is unwise', () => {
  expect(check(notation.parse('..#.\n#X##\n..#.'), LAWS)).toEqual([
    { code: 'full-line', at: { x: 0, y: 1 } },
    { code: 'full-line', at: { x: 2, y: 0 } },
    { code: 'cramped' },
    { code: 'not-square' },
  ]);
});
