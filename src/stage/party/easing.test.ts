import { expect, test } from 'vitest';
import { createEasing } from './easing.ts';

/** Where one walker is drawn in frames of 20 ms, given where the rules have him. */
function drawn(xs) {
  const ease = createEasing();
  return xs.map(
    (x, frame) =>
      ease([{ x, y: 0 }], { sight: { tick: 2 * frame, status: 'playing' }, now: 20 * frame })[0].x,
  );
}

test('a walk is drawn exactly, and so is being put somewhere far', () => {
  const walk = [1, 1.16, 1.32, 1.32, 9, 9.16];
  expect(drawn(walk)).toEqual(walk);
});

test('a correction of two tiles takes several frames, and is over in a quarter of a second', () => {
  const shown = drawn([1, ...Array(13).fill(3)]);
  const steps = shown.slice(1).map((x, frame) => x - shown[frame]);
  expect(Math.max(...steps)).toBeLessThan(0.6);
  expect(Math.min(...steps)).toBeGreaterThan(0);
  expect(shown.at(-1)).toBeCloseTo(3, 1);
});
