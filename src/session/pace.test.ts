import { expect, test } from 'vitest';
import { Pace } from './pace.ts';

function started(speed = 1) {
  const pace = new Pace();
  pace.speed = speed;
  pace.start(0);
  return pace;
}

function ticksInAMinute(pace: Pace, framesPerSecond: number) {
  let ticks = 0;
  for (let frame = 1; frame <= 60 * framesPerSecond; frame++) {
    ticks += pace.take((frame * 1000) / framesPerSecond, true) as number;
  }
  return ticks;
}

test.each([30, 60, 144])('a minute is 6000 ticks at %i frames a second', (framesPerSecond) => {
  expect(ticksInAMinute(started(), framesPerSecond)).toBe(6000);
});

test('slow speed gives its share of the ticks', () => {
  expect(ticksInAMinute(started(0.75), 60)).toBe(4500);
  expect(ticksInAMinute(started(0.5), 144)).toBe(3000);
});

test('what is left of a tick is kept, and shown as a fraction', () => {
  const pace = started();
  expect(pace.take(25, true)).toBe(2);
  expect(pace.fraction).toBe(0.5);
  expect(pace.take(30, true)).toBe(1);
});

test('a hiccup counts for 100 ms at most, and over a second is a stall', () => {
  expect(started().take(1000, true)).toBe(10);
  expect(started().take(1001, true)).toBe('stalled');
});

test('a turn-based clock counts all of a long silence', () => {
  expect(started().take(60_000, false)).toBe(6000);
});

test('no time passes while it is stopped, nor when a frame is stamped before the last press', () => {
  const pace = started();
  pace.stop();
  expect(pace.take(500, true)).toBe(0);
  pace.start(5000);
  expect(pace.take(4990, true)).toBe(0);
  expect(pace.take(5010, true)).toBe(1);
});
