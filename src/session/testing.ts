import type { Clock } from './clock.ts';

const FRAME_MS = 10;

/** A clock that moves only when told to, and gives a frame every 10 ms. */
export function testClock() {
  const waiting = new Set<{ at: number; run: () => void }>();
  let now = 0;
  const clock: Clock = {
    now: () => now,
    after(ms, then) {
      const call = { at: now + ms, run: then };
      waiting.add(call);
      return () => waiting.delete(call);
    },
  };

  function pass(ms: number, onFrame?: () => void) {
    for (const until = now + ms; now < until;) {
      now += FRAME_MS;
      onFrame?.();
      for (const call of waiting) {
        if (call.at <= now && waiting.delete(call)) call.run();
      }
    }
  }

  return { clock, pass };
}
