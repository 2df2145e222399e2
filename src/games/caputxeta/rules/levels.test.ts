import { expect, test } from 'vitest';
import { openSquares, pointsWith, rows, sidesWith, symmetryOf } from '../../testing.ts';
import { check, template } from '../tools/inspector.ts';
import { notation } from './board.ts';
import { LAWS } from './laws.ts';
import { LEVELS } from './levels.ts';

const PATHS = '.CW';
const boards = LEVELS.map(rows);
const each = test.each(boards.map((board, index) => ({ board, level: index + 1 })));
const warnings = (text: string) => check(notation.parse(text), LAWS);

test('C1: twenty levels, each with a maze that is unlike every other', () => {
  expect(boards).toHaveLength(20);
  const mazes = boards.map((board) => board.join('').split(''));
  mazes.forEach((maze, index) => {
    for (const other of mazes.slice(0, index)) {
      expect(maze.filter((symbol, tile) => symbol !== other[tile]).length).toBeGreaterThan(15);
    }
  });
});

each('C1: maze $level is 19×15, symmetric and sound, with loops and no dead ends', ({ board }) => {
  expect([board[0]!.length, board.length]).toEqual([19, 15]);
  expect(symmetryOf(board).halfTurn).toBe(true);
  expect(warnings(board.join('\n'))).toEqual([]);
  expect(openSquares(board, PATHS)).toEqual([]);
  const exits = pointsWith(board, PATHS).map((at) => sidesWith(board, PATHS, at));
  expect(Math.min(...exits)).toBe(2);
  const loops = exits.reduce((sum, count) => sum + count) / 2 - exits.length + 1;
  expect(loops).toBeGreaterThanOrEqual(16);
});

each('C2, C3: in maze $level she starts in the centre, the wolves in the corners', ({ board }) => {
  expect(pointsWith(board, 'C')).toEqual([{ x: 9, y: 7 }]);
  expect(pointsWith(board, 'W').map(({ x, y }) => `${x},${y}`)).toEqual([
    '1,1',
    '17,1',
    '1,13',
    '17,13',
  ]);
});

test('the inspector passes its template, and points at what is unwise', () => {
  expect(warnings(template(LAWS))).toEqual([]);
  expect(warnings('###\n#C#\n###')).toEqual([{ code: 'no-room' }, { code: 'no-wolves' }]);
  expect(warnings('#######\n#C#W#1#\n#.#####')).toEqual([
    { code: 'no-room' },
    { code: 'stuck-wolf', at: { x: 3, y: 1 } },
    { code: 'unreachable-floor', at: { x: 5, y: 1 } },
    { code: 'dead-end', at: { x: 1, y: 1 } },
    { code: 'dead-end', at: { x: 1, y: 2 } },
    { code: 'open-border', at: { x: 1, y: 2 } },
  ]);
});
