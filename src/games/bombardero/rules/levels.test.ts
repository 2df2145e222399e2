import { expect, test } from 'vitest';
import { openSquares, pointsWith, rows, sidesWith, symmetryOf } from '../../testing.ts';
import { check, template } from '../tools/inspector.ts';
import { notation } from './board.ts';
import { LAWS } from './laws.ts';
import { LEVELS } from './levels.ts';

const PATHS = '.PM';
const boards = LEVELS.map((level) => rows(level.board));
const each = test.each(boards.map((board, index) => ({ board, level: index + 1 })));
const warnings = (text: string) => check(notation.parse(text), LAWS);

test('B1: three mazes, wider than high, growing in size and monsters', () => {
  const figures = boards.map((board) => [
    board[0]!.length,
    board.length,
    pointsWith(board, 'M').length,
  ]);
  expect(figures).toEqual([
    [13, 9, 3],
    [17, 11, 5],
    [21, 13, 7],
  ]);
});

each('B1: maze $level is walled all round, with long corridors and dead ends', ({ board }) => {
  expect(warnings(board.join('\n'))).toEqual([]);
  expect(symmetryOf(board).halfTurn).toBe(true);
  expect(openSquares(board, PATHS)).toEqual([]);
  expect(board.join('\n')).toMatch(/[^#\n]{7}/);
  const deadEnds = pointsWith(board, PATHS).filter((at) => sidesWith(board, PATHS, at) === 1);
  expect(deadEnds.length).toBeGreaterThanOrEqual(2);
});

each('B2: in maze $level he starts in a corner, with a way to the right', ({ board }) => {
  expect(board[1]).toMatch(/^#P\./);
});

test('the inspector passes its template, and points at what is unwise', () => {
  expect(warnings(template(LAWS))).toEqual([]);
  expect(warnings('###\n#P#\n###')).toEqual([{ code: 'no-monsters' }]);
  expect(warnings('########\n#P.#M#M#\n######.#')).toEqual([
    { code: 'no-shelter', at: { x: 1, y: 1 } },
    { code: 'stuck-monster', at: { x: 4, y: 1 } },
    { code: 'walled-off-monster', at: { x: 6, y: 1 } },
    { code: 'open-border', at: { x: 6, y: 2 } },
  ]);
});
