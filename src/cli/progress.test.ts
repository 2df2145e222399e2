import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { startProgress } from './progress.ts';

const ERASE = '\r\u001b[K';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function writtenOn(screen: { isTTY: boolean; columns?: number }) {
  const written: string[] = [];
  const progress = startProgress(4, 'games', { ...screen, write: (text) => written.push(text) });
  progress.add();
  progress.add(2);
  vi.advanceTimersByTime(100);
  progress.stop();
  vi.advanceTimersByTime(1000);
  return written;
}

test('the bar shows on a terminal, fits its width, and leaves nothing behind', () => {
  expect(writtenOn({ isTTY: true })).toEqual([
    `${ERASE}${'█'.repeat(18)}${'░'.repeat(6)} 3/4 games, 0 s`,
    ERASE,
  ]);
  expect(writtenOn({ isTTY: true, columns: 10 })).toEqual([ERASE + '█'.repeat(9), ERASE]);
});

test('a pipe gets no bar', () => {
  expect(writtenOn({ isTTY: false })).toEqual([]);
});
