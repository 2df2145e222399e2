import { device } from '../preferences.ts';
import { allowSound } from '../sound/synth.ts';
import type { Intent, IntentListener } from './intents.ts';

/** The standard layout: A, B, X, Y, the bumpers, select, start and the cross. */
const BUTTONS: Readonly<Record<number, Intent>> = {
  0: 'primary',
  1: 'secondary',
  2: 'tertiary',
  3: 'hint',
  4: 'undo',
  5: 'redo',
  8: 'restart',
  9: 'pause',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};

/** Of any other layout only these are taken: its further buttons could be anything. */
const FIRST_BUTTONS: typeof BUTTONS = { 0: 'primary', 1: 'secondary' };

const DEAD_ZONE = 0.5;

function intentsOf(pad: Gamepad): Intent[] {
  const layout = pad.mapping === 'standard' ? BUTTONS : FIRST_BUTTONS;
  const intents = pad.buttons.flatMap(({ pressed }, index) => (pressed && layout[index]) || []);
  const [x = 0, y = 0] = pad.axes;
  if (Math.max(Math.abs(x), Math.abs(y)) < DEAD_ZONE) return intents;
  const across = x < 0 ? 'left' : 'right';
  const along = y < 0 ? 'up' : 'down';
  return [...intents, Math.abs(x) > Math.abs(y) ? across : along];
}

export function connectedPads(): Gamepad[] {
  try {
    return Array.from(navigator.getGamepads()).filter((pad) => pad !== null);
  } catch {
    // Over plain http the function may be absent, and a host's Permissions-Policy makes it throw.
    return [];
  }
}

/** Which gamepad a press came from. */
export function padOf(source: string): number {
  return Number(source.split(' ')[1]);
}

/** What is down on a gamepad, each by its source. */
function pressesOn(pad: Gamepad): [string, Intent][] {
  return intentsOf(pad).map((intent) => [`gamepad ${pad.index} ${intent}`, intent]);
}

/** Gamepads must be polled, so this does it only while one is connected. */
export function listenToGamepads(listener: IntentListener): void {
  let held = new Map<string, Intent>();
  let isPolling = false;

  function poll(): void {
    const pads = connectedPads();
    const before = held;
    held = new Map(pads.flatMap(pressesOn));
    isPolling = pads.length > 0;
    if (isPolling) requestAnimationFrame(poll);
    for (const [source, intent] of held) {
      if (before.has(source)) continue;
      device.value = 'gamepad';
      allowSound();
      listener.press(intent, source);
    }
    for (const source of before.keys()) {
      if (!held.has(source)) listener.release(source);
    }
  }

  addEventListener('gamepadconnected', () => {
    if (!isPolling) poll();
  });
  poll();
}
