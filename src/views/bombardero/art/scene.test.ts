import { expect, test } from 'vitest';
import { chainedFuses } from './scene.ts';

const bomb = (x, fuse) => ({
  at: { x, y: 0 },
  fuse,
  hits: [x - 1, x, x + 1].map((column) => ({ x: column, y: 0 })),
});

test('B6: every bomb of a chain shows the fuse that will set it off', () => {
  const bombs = [bomb(3, 250), bomb(1, 40), bomb(2, 290), bomb(5, 120)];
  expect(chainedFuses(bombs)).toEqual([40, 40, 40, 120]);
});
