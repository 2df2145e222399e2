import { expect, test } from 'vitest';
import type { Extent } from '../board.ts';
import { arrangeProps, dealOut } from './arrange.ts';

const PHONE = { left: 0, top: 0, width: 360, height: 640 };
const BOARD = { left: 12, top: 172, width: 336, height: 234 };
const PAD = { left: 90, top: 526, width: 180, height: 104 };
const UNIT = 62;

function sharedArea(one: Extent, other: Extent): number {
  const along = (start: 'left' | 'top', span: 'width' | 'height'): number => {
    const end = Math.min(one[start] + one[span], other[start] + other[span]);
    return Math.max(0, end - Math.max(one[start], other[start]));
  };
  return along('left', 'width') * along('top', 'height');
}

test('props stand over and under the board of an upright phone, clear of it and of each other', () => {
  const spots = arrangeProps([PHONE], [BOARD, PAD], UNIT);
  expect(spots.filter(({ top }) => top < BOARD.top).length).toBeGreaterThanOrEqual(3);
  expect(spots.filter(({ top }) => top > BOARD.top).length).toBeGreaterThanOrEqual(3);
  for (const spot of spots) {
    const others = [BOARD, PAD, ...spots.filter((other) => other !== spot)];
    expect(others.filter((other) => sharedArea(spot, other) > 0)).toEqual([]);
    expect(sharedArea(spot, PHONE)).toBeGreaterThan(0.55 * spot.width * spot.height);
  }
});

test('a board that fills the screen leaves room for no prop', () => {
  expect(arrangeProps([PHONE], [PHONE], UNIT)).toEqual([]);
});

test('every prop is shown before one comes again, and then not beside its like', () => {
  const row = [0, 100, 200, 210, 10].map((left) => ({ left, top: 0, width: 9, height: 9 }));
  expect(dealOut(['can', 'pot', 'snail'], row)).toEqual(['can', 'pot', 'snail', 'can', 'snail']);
  expect(dealOut([], row)).toEqual([]);
});
