import type { ReadonlySignal } from '@preact/signals';

/** Draws the calling component again whenever the signal changes: reading it is what subscribes. */
export function watch<T>(signal: ReadonlySignal<T>): T {
  return signal.value;
}
