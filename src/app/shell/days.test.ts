import { expect, onTestFinished, test, vi } from 'vitest';
import { addDays, streakOf, today } from './days.ts';

test('the day changes at midnight UTC, wherever the player is', () => {
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime('2025-06-15T01:59:59+02:00');
  expect(today()).toBe('2025-06-14');
  vi.setSystemTime('2025-06-14T19:00:00-05:00');
  expect(today()).toBe('2025-06-15');
});

test('days run over a year’s end, a leap day and a change of the clocks', () => {
  expect(addDays('2025-01-01', -1)).toBe('2024-12-31');
  expect(addDays('2024-02-28', 1)).toBe('2024-02-29');
  expect(addDays('2025-03-31', -2)).toBe('2025-03-29');
});

test.each([
  ['2025-02-28', 2],
  ['2025-03-01', 3],
  ['2025-03-02', 3],
  ['2025-03-03', 0],
])(
  'a streak stops at a gap, and lasts until a whole day is missed: on %s it is %i',
  (day, streak) => {
    const played = new Set(['2025-02-25', '2025-02-27', '2025-02-28', '2025-03-01']);
    expect(streakOf(played, day)).toBe(streak);
  },
);
