import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { HeldKeys } from './held-keys.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function handsThat(how: 'steer' | 'step') {
  const heard: string[] = [];
  const keys = new HeldKeys({
    steers: () => how === 'steer',
    steer: (dir, isPress) => heard.push(`${isPress ? 'press' : 'back to'} ${dir ?? 'none'}`),
    press: (intent) => heard.push(intent),
  });
  return { keys, heard };
}

test('with two keys down the later one wins, and letting it go brings back the first', () => {
  const { keys, heard } = handsThat('steer');
  keys.press('left', 'a');
  keys.press('up', 'b');
  keys.release('b');
  keys.release('a');
  expect(heard).toEqual(['press left', 'press up', 'back to left', 'back to none']);
});

test('letting go of the earlier key, or of one of two for a direction, changes nothing', () => {
  const { keys, heard } = handsThat('steer');
  keys.press('left', 'a');
  keys.press('up', 'b');
  keys.press('up', 'c');
  keys.release('a');
  keys.release('c');
  expect(heard).toEqual(['press left', 'press up', 'press up']);
});

test('a held direction repeats for a cursor after a wait, until it is let go', () => {
  const { keys, heard } = handsThat('step');
  keys.press('down', 'a');
  vi.advanceTimersByTime(239);
  expect(heard).toHaveLength(1);
  vi.advanceTimersByTime(1 + 2 * 95);
  expect(heard).toHaveLength(4);
  keys.release('a');
  vi.advanceTimersByTime(1000);
  expect(heard).toEqual(['down', 'down', 'down', 'down']);
});

test('undo repeats, but neither a bomb, a restart nor a steered direction does', () => {
  const { keys, heard } = handsThat('steer');
  for (const intent of ['primary', 'restart', 'left', 'undo'] as const) {
    keys.press(intent, intent);
    vi.advanceTimersByTime(240);
  }
  expect(heard).toEqual(['primary', 'restart', 'press left', 'undo', 'undo']);
});

test('nothing is held or repeated after the window has lost the focus', () => {
  const { keys, heard } = handsThat('steer');
  keys.press('left', 'a');
  keys.press('undo', 'b');
  keys.letGo();
  vi.advanceTimersByTime(1000);
  keys.release('a');
  expect(keys.isHeld('left')).toBe(false);
  expect(heard).toEqual(['press left', 'undo', 'back to none']);
});
