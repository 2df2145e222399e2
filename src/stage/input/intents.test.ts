import { expect, test } from 'vitest';
import { DEFAULT_BINDINGS, rebind } from './intents.ts';

test('no key means two things by default', () => {
  const keys = Object.values(DEFAULT_BINDINGS).flat();
  expect(new Set(keys).size).toBe(keys.length);
});

test('a new key takes the place of one, and leaves the rest', () => {
  expect(rebind(DEFAULT_BINDINGS, 'up', 1, 'KeyI')).toEqual({
    ...DEFAULT_BINDINGS,
    up: ['ArrowUp', 'KeyI'],
  });
});

test('a key that is taken is lost to the intent that had it', () => {
  expect(rebind(DEFAULT_BINDINGS, 'hint', 1, 'ArrowUp')).toEqual({
    ...DEFAULT_BINDINGS,
    up: ['KeyW'],
    hint: ['KeyH', 'ArrowUp'],
  });
});

test('an intent never has a key twice, nor a gap among its keys', () => {
  expect(rebind(DEFAULT_BINDINGS, 'up', 0, 'KeyW').up).toEqual(['KeyW']);
  expect(rebind({ ...DEFAULT_BINDINGS, hint: [] }, 'hint', 1, 'KeyJ').hint).toEqual(['KeyJ']);
});
