import { signal, type ReadonlySignal } from '@preact/signals';

// What the stage needs to know of the player's settings. The app keeps these up to date.

export const isDark = signal(false);
export const reducesMotion = signal(false);
/** From 0, which is silence, to 1. */
export const volume = signal(0);

export type Device = 'keyboard' | 'touch' | 'gamepad';

/** What the player used last. A mouse counts as the keyboard beside it. */
export const device = signal<Device>('keyboard');

/** Draws the calling component again whenever the signal changes: reading it is what subscribes. */
export function watch<T>(signal: ReadonlySignal<T>): T {
  return signal.value;
}
