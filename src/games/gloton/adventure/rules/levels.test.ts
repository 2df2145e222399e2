import { expect, test } from 'vitest';
import { lines } from '../../../testing.ts';
import { check } from '../tools/inspector.ts';
import { notation } from './board.ts';
import { LAWS } from './laws.ts';

const levels = LAWS.levels.map((level, index) => ({ ...level, number: index + 1 }));
const warnings = (text: string) => check(notation.parse(text)).map(({ code }) => code);
const NEW_THINGS = [/[CAR]/, /[<>^v]/, /[~:]/, /[xyz]/];

test.each(levels)('GA1: level $number is sound, with a trance of 6 to 8 s', ({ board, trance }) => {
  expect(warnings(board)).toEqual([]);
  expect([600, 700, 800]).toContain(trance);
  // Without a lair, an eaten ghost could come back on top of him.
  expect(board).toContain('=');
});

test.each(levels)('V2: level $number has its chapter’s thing, and no later one', (level) => {
  const last = NEW_THINGS.findLastIndex((thing) => thing.test(level.board));
  expect(last).toBe(Math.floor((level.number - 1) / 6));
});

test.each([
  ['#GP>.#', ['no-way-back']],
  ['#GPxX>.#', ['no-way-back']],
  ['#G.P^#', ['blocked-door']],
  ['#G.PX#', ['missing-key']],
  ['#G.Px#', ['missing-lock']],
  ['#GPXx.#', ['unreachable-food']],
  ['#GP#R#', ['unreachable-food']],
  ['#GP~#', ['no-food']],
  ['#GPxXyYR#', []],
])('the editor finds in %s: %j', (row, codes) => {
  const wall = '#'.repeat(row.length);
  expect(warnings(lines(wall, row, wall))).toEqual(codes);
});
