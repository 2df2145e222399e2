import { expect, test } from 'vitest';
import { nextLevel } from './next-level.ts';

test.each([
  [[0, 0, 0, 0], 1],
  [[3, 1, 0, 0], 3],
  [[1, 0, 2, 0], 4],
  [[1, 0, 2, 3], 2],
  [[3, 3, 2, 1], 3],
  [[3, 3, 3, 3], 1],
])('with the stars %j the map opens on level %i', (stars, level) => {
  expect(nextLevel(stars)).toBe(level);
});
