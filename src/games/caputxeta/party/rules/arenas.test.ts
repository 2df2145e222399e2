import { expect, test } from 'vitest';
import { openSquares, pointsWith, rows, symmetryOf } from '../../../testing.ts';
import { check } from '../tools/inspector.ts';
import { ARENAS } from './arenas.ts';
import { notation } from './board.ts';
import { LAWS } from './laws.ts';

test('P7: there are six arenas, all different', () => {
  expect(new Set(ARENAS).size).toBe(6);
});

test.each(ARENAS.map((arena, index) => [index + 1, arena]))(
  'P3: arena %i is square and symmetric about her start, with corner dens and narrow, open paths',
  (_, arena) => {
    const board = rows(arena);
    const last = board.length - 1;
    expect([board[0].length, board.length <= 19]).toEqual([board.length, true]);
    expect(symmetryOf(board).halfTurn).toBe(true);
    expect(pointsWith(board, 'C')).toEqual([{ x: last / 2, y: last / 2 }]);
    const corners = [1, last - 1].flatMap((y) => [1, last - 1].map((x) => ({ x, y })));
    expect(pointsWith(board, 'W')).toEqual(corners);
    expect(openSquares(board, '.CW')).toEqual([]);
    expect(check(notation.parse(arena), LAWS)).toEqual([]);
  },
);

test('the editor warns of too few dens, too little room and a wolf that is shut in', () => {
  const codes = check(notation.parse('C..#W'), LAWS).map(({ code }) => code);
  expect(codes).toEqual(expect.arrayContaining(['few-dens', 'no-room', 'stuck-wolf']));
});
