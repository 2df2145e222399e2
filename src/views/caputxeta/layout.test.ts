import { expect, test } from 'vitest';
import { layOut } from './layout.ts';

const woodOf = (width, height) => ({ width, height, ground: '#'.repeat(width * height) });
const UPRIGHT = { width: 355, height: 460 };
const SIDEWAYS = { width: 1270, height: 730 };

test('the clearing goes where there is room to spare', () => {
  expect(layOut(woodOf(19, 15), UPRIGHT).isBeside).toBe(false);
  expect(layOut(woodOf(19, 15), SIDEWAYS).isBeside).toBe(true);
});

test.each([
  [19, 15],
  [3, 3],
  [100, 3],
  [3, 100],
  [100, 100],
])('on a wood of %d by %d the basket is on screen and off the maze', (width, height) => {
  for (const room of [UPRIGHT, SIDEWAYS]) {
    const { basket, extent } = layOut(woodOf(width, height), room);
    expect(basket.x > width || basket.y < 0).toBe(true);
    expect(basket.x).toBeLessThan(extent.left + extent.width);
    expect(basket.y).toBeGreaterThan(extent.top);
  }
});
