import { expect, test } from 'vitest';
import { glideWalker, isNewOrder, stampWalker, swingOf } from './walkers.ts';

const at = (x, y) => ({ x: x * 10_000, y: y * 10_000 });

test('a walker glides between two ticks', () => {
  expect(glideWalker(at(2, 3), at(2, 3.25), 0.5, 19)).toEqual({ x: 2, y: 3.125 });
});

test('through a tunnel it glides past the edge, and never back across the board', () => {
  expect(glideWalker(at(-0.375, 5), at(18.375, 5), 0.25, 19)).toEqual({ x: 18.5625, y: 5 });
  expect(glideWalker(at(18.375, 5), at(-0.375, 5), 0.25, 19)).toEqual({ x: -0.5625, y: 5 });
});

test('one that was put somewhere else, or was not there before, does not glide', () => {
  expect(glideWalker(at(2, 3), at(3, 3), 0.5, 19)).toEqual({ x: 3, y: 3 });
  expect(glideWalker(undefined, at(3, 3), 0.5, 19)).toEqual({ x: 3, y: 3 });
});

test.each([
  [-0.25, [-0.25, 18.75]],
  [0, [0]],
  [18, [18]],
  [18.25, [18.25, -0.75]],
])('at column %d of 19 it is drawn at %j', (x, expected) => {
  const columns = [];
  stampWalker({ stamp: (_, column) => columns.push(column) }, () => {}, { x, y: 5 }, 19);
  expect(columns).toEqual(expected);
});

test('feet take turns as it walks, and rest when it stands', () => {
  const swings = [0, 0.5, 1, 1.5, 2].map((x) => swingOf({ ...at(x, 0), moving: true }, 2));
  expect(swings).toEqual([0, 1, 0, -1, 0]);
  expect(swingOf({ ...at(0.5, 0), moving: false }, 2)).toBe(0);
});

test('letting go of a key does not call off the turn that it asked for', () => {
  expect(isNewOrder(false, 'up')).toBe(false);
  expect(isNewOrder(false, null)).toBe(true);
  expect(isNewOrder(true, 'up')).toBe(true);
});
