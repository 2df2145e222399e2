import { expect, test } from 'vitest';
import { distancesFrom, drawRows, isOnBorder, UNREACHED } from './grid.ts';

const SIZE = { width: 4, height: 3 };

test('distances are steps from the nearest start, round what is closed', () => {
  const ground = '.#..' + '...#' + '##..';
  const distances = distancesFrom(SIZE, [0, 11], (tile) => ground[tile] === '.');
  const shown = (tile) => (distances[tile] === UNREACHED ? '#' : String(distances[tile]));
  expect(drawRows(SIZE, shown)).toEqual(['0#34', '122#', '##10']);
});

test('the border is the first and last row and column', () => {
  const shown = (tile) => (isOnBorder(SIZE, tile) ? '#' : '.');
  expect(drawRows(SIZE, shown)).toEqual(['####', '#..#', '####']);
});
