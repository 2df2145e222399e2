import { expect, test } from 'vitest';
import { around, changedGround, EVERYWHERE, worthWiping } from './areas.ts';

const BOARD = { left: 0, top: 0, width: 20, height: 20 };

test('neighbours are wiped as one area, and distant ones each alone', () => {
  const [left, right, far] = [around(2, 2, 1), around(3, 2, 1), around(15, 15, 1)];
  const both = { left: 1, top: 1, width: 3, height: 2 };
  expect(worthWiping([left, right, far], BOARD)).toEqual([both, far]);
});

test('many areas are wiped with the whole canvas', () => {
  const corners = Array.from({ length: 30 }, (_, i) => around(i % 2 ? 1 : 19, i % 2 ? 1 : 19, 1));
  expect(worthWiping(corners, BOARD)).toEqual([EVERYWHERE]);
});

test('a changed ground is the tiles that differ, and a margin', () => {
  const area = changedGround({ ground: '.........' }, { ground: '....#...#', width: 3 }, 0.5);
  expect(area).toEqual({ left: 0.5, top: 0.5, width: 3, height: 3 });
});
