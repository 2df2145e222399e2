import { expect, test } from 'vitest';
import { nearest, posePair } from './mishap.ts';

const at = (x, y) => ({ x: x * 10_000, y: y * 10_000 });
const VISIBLE = { left: 0, top: 0, width: 19, height: 21 };
const near = (x, y) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });

test('two that meet are shown apart, the player where he was', () => {
  expect(posePair(at(4, 5), at(4, 4.5), VISIBLE)).toEqual([near(4, 5), near(4, 4.15)]);
});

test('two that meet across a tunnel are both shown at the player’s end of it', () => {
  expect(posePair(at(-0.3, 5), at(18.2, 5), VISIBLE)).toEqual([near(0.85, 5), near(0, 5)]);
});

test('the nearest enemy may be across a tunnel', () => {
  expect(nearest(at(-0.3, 5), [at(2, 5), at(18.2, 5)], 19)).toEqual(at(18.2, 5));
});
