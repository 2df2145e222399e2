import { spawnSync } from 'node:child_process';
import { constants } from 'node:os';

export const IS_WINDOWS = process.platform === 'win32';
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** A user's program has a process group of its own, which Ctrl+C does not reach: we must end it. */
export function onAnyExit(cleanUp: () => void): void {
  process.on('exit', cleanUp);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

/** Ends a program that was started as `detached`, with all that it started. */
export function killTree(pid: number): void {
  if (IS_WINDOWS) return void spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // Nothing of the group is left.
  }
}
