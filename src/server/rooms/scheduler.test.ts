import { expect, test } from 'vitest';
import { Scheduler } from './scheduler.ts';

test('a job that never ends leaves turns for another, and the thread for everything else', () => {
  let now = 0;
  const waiting: (() => void)[] = [];
  const after = (_: number, then: () => void) => {
    waiting.push(then);
    return () => {};
  };
  const scheduler = new Scheduler({ now: () => now, after });
  let servedAt;
  scheduler.add(() => (now += 0.5) > 0);
  scheduler.add(() => {
    servedAt = now;
    return false;
  });
  waiting.shift()();
  expect([servedAt, now, waiting.length]).toEqual([1, 3, 1]);
});
