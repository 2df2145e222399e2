import { expect, test } from 'vitest';
import { play } from '../../testing.ts';
import { notation } from '../rules/board.ts';
import { LAWS } from '../rules/laws.ts';
import { layoutOf, start } from '../testing/play.ts';
import { check, template } from './inspector.ts';

const warningsOf = (board: string) => check(notation.parse(board), LAWS);

test('the template and the fair deal of each level draw no warning', () => {
  expect(warningsOf(template())).toEqual([]);
  for (const level of [1, 2, 3, 4]) {
    expect(warningsOf(layoutOf(play(start({ level }), 'open 0 0')).join('\n'))).toEqual([]);
  }
});

test.each([
  ['..\n..', { code: 'no-mines' }],
  ['**', { code: 'no-safe-tile' }],
  ['*.\n..', { code: 'no-opening' }],
  ['..*\n...', { code: 'needs-guess', at: { x: 2, y: 1 } }],
])('the board %j is playable but unwise', (board, warning) => {
  expect(warningsOf(board)).toEqual([warning]);
  expect(start({ board }).status).toBe('playing');
});
