const BAR_WIDTH = 24;
const REDRAW_MS = 100;
const ERASE_LINE = '\r\u001b[K';

interface Screen {
  readonly isTTY?: boolean;
  readonly columns?: number;
  write(text: string): unknown;
}

export interface Progress {
  /** Counts more of the work as done. */
  add(count?: number): void;
  /** Erases the bar, before a line is printed. It comes back by itself. */
  clear(): void;
  /** Erases the bar for good. */
  stop(): void;
}

/** A bar on stderr, such as `██████░░ 75/100 games, 3 s`. It shows only on a terminal. */
export function startProgress(
  total: number,
  unit: string,
  screen: Screen = process.stderr,
): Progress {
  const began = performance.now();
  let done = 0;
  let shown = false;
  let drawnAt = began;

  function draw(): void {
    const filled = Math.floor((BAR_WIDTH * Math.min(done, total)) / Math.max(total, 1));
    const seconds = Math.floor((performance.now() - began) / 1000);
    const line = `${'█'.repeat(filled).padEnd(BAR_WIDTH, '░')} ${done}/${total} ${unit}, ${seconds} s`;
    // A line that wraps could not be erased.
    screen.write(ERASE_LINE + line.slice(0, (screen.columns || 80) - 1));
    shown = true;
    drawnAt = performance.now();
  }

  function clear(): void {
    if (shown) screen.write(ERASE_LINE);
    shown = false;
  }

  const timer = screen.isTTY ? setInterval(draw, REDRAW_MS).unref() : undefined;
  return {
    add(count = 1): void {
      done += count;
      // Work on this thread keeps the timer from firing.
      if (timer && performance.now() - drawnAt >= REDRAW_MS) draw();
    },
    clear,
    stop(): void {
      clearInterval(timer);
      clear();
    },
  };
}
