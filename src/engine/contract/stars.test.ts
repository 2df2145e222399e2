import { expect, test } from 'vitest';
import { starsOf } from './stars.ts';

const win = { assisted: false, time: 0, score: 0, stats: {} };

test('V3: a mark is met by equalling it, in whole seconds for a time, whether less or more is better', () => {
  const byTime = { measure: 'time', two: 600, three: 400 };
  const times = [700, 699, 500, 499];
  expect(times.map((time) => starsOf(byTime, { ...win, time }))).toEqual([1, 2, 2, 3]);
  const byScore = { measure: 'score', two: 50, three: 80 };
  const scores = [49, 50, 79, 80];
  expect(scores.map((score) => starsOf(byScore, { ...win, score }))).toEqual([1, 2, 2, 3]);
});

test('V3: a stat can be the measure; help, or no marks, leave one star', () => {
  const marks = { measure: 'pushes', two: 12, three: 10 };
  const best = { ...win, stats: { pushes: 10 } };
  expect(starsOf(marks, best)).toBe(3);
  expect(starsOf(marks, { ...best, assisted: true })).toBe(1);
  expect(starsOf(undefined, best)).toBe(1);
});
