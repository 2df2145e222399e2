import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isWalledIn, symbolAt, traceWalls } from './walls.ts';

const boardOf = (...rows) => ({
  ground: rows.join(''),
  width: rows[0].length,
  height: rows.length,
});

function trace(...rows) {
  const board = boardOf(...rows);
  return traceWalls(board, (x, y) => symbolAt(board, x, y) === '#');
}

function signedArea(outline) {
  const crossed = outline.map(({ x, y }, index) => {
    const next = outline[(index + 1) % outline.length];
    return x * next.y - next.x * y;
  });
  return crossed.reduce((sum, each) => sum + each) / 2;
}

test('a bent wall is one outline, whose corners point into it', () => {
  const outlines = trace('....', '.#..', '.##.', '....');
  expect(outlines.map((corners) => corners.map(({ x, y, inX, inY }) => [x, y, inX, inY]))).toEqual([
    [
      [2, 1, -1, 1],
      [2, 2, -1, 1],
      [3, 2, -1, 1],
      [3, 3, -1, -1],
      [1, 3, 1, -1],
      [1, 1, 1, 1],
    ],
  ]);
});

test('walls that touch only at a corner stay apart', () => {
  expect(trace('....', '.#..', '..#.', '....').map(signedArea)).toEqual([1, 1]);
});

test('a border runs on past the edge, around a hole', () => {
  expect(trace('###', '#.#', '###').map(signedArea)).toEqual([25, -1]);
});

test('the outlines enclose exactly the walls of any board', () => {
  const rows = fc.array(fc.stringMatching(/^[#.]{6}$/), { minLength: 1, maxLength: 6 });
  const enclosesWalls = fc.property(rows, (inner) => {
    const margin = '.'.repeat(8);
    const areas = trace(margin, ...inner.map((row) => `.${row}.`), margin).map(signedArea);
    expect(areas.reduce((sum, area) => sum + area, 0)).toBe(inner.join('').split('#').length - 1);
  });
  fc.assert(enclosesWalls, { seed: 1 });
});

test('a border may be drawn thin only if nothing but tunnels opens it', () => {
  expect(isWalledIn(boardOf('###', 'T.T', '###'))).toBe(true);
  expect(isWalledIn(boardOf('###', '#..', '###'))).toBe(false);
  expect(isWalledIn(boardOf('###', '#.#', '#.#'))).toBe(false);
});
