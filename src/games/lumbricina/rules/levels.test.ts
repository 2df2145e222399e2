import { expect, test } from 'vitest';
import { rows } from '../../testing.ts';
import { notation } from './board.ts';
import { check, template } from '../tools/inspector.ts';
import { LAWS } from './laws.ts';
import { LEVELS } from './levels.ts';

/** The straight runs of obstacles, as `x,y-x,y`: across first, then down. */
function barsOf(level) {
  const across = rows(level);
  const down = Array.from(across[0], (_, x) => across.map((row) => row[x]).join(''));
  const runs = (line) =>
    [...line.matchAll(/XX+/g)].map((run) => [run.index, run.index + run[0].length - 1]);
  return [
    ...across.flatMap((row, y) => runs(row).map(([from, to]) => `${from},${y}-${to},${y}`)),
    ...down.flatMap((column, x) => runs(column).map(([from, to]) => `${x},${from}-${x},${to}`)),
  ];
}

test('L1: five layouts of 21 by 15, walled all round', () => {
  expect(LEVELS).toHaveLength(5);
  for (const level of LEVELS) {
    expect(rows(level).join('\n')).toMatch(/^#{21}\n(#[.X]{19}#\n){13}#{21}$/);
  }
});

test('L1: none, four stubs, three posts, a pinwheel and a goblet', () => {
  expect(LEVELS[0]).not.toContain('X');
  expect(LEVELS.slice(1).map(barsOf)).toEqual([
    ['1,7-2,7', '18,7-19,7', '10,1-10,2', '10,12-10,13'],
    ['5,8-5,13', '10,1-10,5', '15,8-15,13'],
    ['1,5-9,5', '14,7-19,7', '5,8-5,13', '15,1-15,4'],
    ['3,10-17,10', '3,2-3,10', '10,10-10,13', '17,2-17,10'],
  ]);
});

test('L1: our layouts and the template draw no warning', () => {
  for (const level of [...LEVELS, template(LAWS)]) expect(check(notation.parse(level))).toEqual([]);
});

test('the inspector points at what is unwise', () => {
  const board = `
    ###########
    #.#........
    ###.X.....#
    #.........#
    ###########`;
  expect(check(notation.parse(board))).toEqual([
    { code: 'unreachable-floor', at: { x: 1, y: 1 } },
    { code: 'open-border', at: { x: 10, y: 1 } },
    { code: 'blocked-start', at: { x: 5, y: 2 } },
    { code: 'dead-end', at: { x: 1, y: 3 } },
  ]);
});
