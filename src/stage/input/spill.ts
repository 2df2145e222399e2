import { bindings, type Intent, intentWithKey, isDirection } from './intents.ts';
import { pressesControl } from './keyboard.ts';

// A press is meant for what the player saw when they decided on it. The second half of a double
// click, and presses that go on after a game has ended, spill onto a screen that nobody has seen
// yet. They are dropped here, before anything hears of them, until the hand rests or moves on.

/** Presses closer than this belong together. It is the usual limit of a double click. */
const REST_MS = 500;
/** In CSS pixels: how far from the first half of a double press the second may land. */
const SLOP = { mouse: 6, finger: 30 };
const CONTROLS = 'button, a, summary, input, label';
const SCREENS = 'form, dialog, main';

interface Press {
  /** A key's code, a gamepad's button, or `pointer`. */
  readonly source: string;
  /** Whether players make it again and again in play. */
  readonly isOfPlay: boolean;
  /** The button or link that it presses. */
  readonly control?: Element | null;
  readonly at?: { readonly x: number; readonly y: number; readonly slop: number };
}

/** The last press that was let through, the screen of its control, and when it or a spill came. */
let last: { readonly press: Press; readonly screen?: Element | null; time: number } | undefined;
let hasPlayEnded = false;
let otherKeysOfPlay: readonly string[] = [];

/**
 * The result is about to show. Presses that go on from play are not for its buttons. `keys` has the
 * codes that were played with, besides the player's own bindings.
 */
export function notePlayEnded(keys: readonly string[] = []): void {
  hasPlayEnded = true;
  otherKeysOfPlay = keys;
}

/** For a list that closes up: the second half of a double click would remove the next item too. */
export function dropSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

function isHurried(): boolean {
  return last !== undefined && performance.now() - last.time < REST_MS;
}

function isSpill(press: Press): boolean {
  const time = performance.now();
  if (isHurried() && ((hasPlayEnded && press.isOfPlay) || isSecondHalf(press))) {
    last!.time = time;
    return true;
  }
  last = { press, screen: press.control?.closest(SCREENS), time };
  hasPlayEnded = false;
  return false;
}

/** The same press as the last, which has taken its own screen away or covered it. */
function isSecondHalf({ source, at }: Press): boolean {
  const { press: first, screen } = last!;
  if (!screen || source !== first.source) return false;
  if (at && first.at && Math.hypot(at.x - first.at.x, at.y - first.at.y) > at.slop) return false;
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  return !screen.isConnected || (dialog !== undefined && !dialog.contains(screen));
}

function isOfPlay(intent: Intent | undefined): boolean {
  return (
    intent !== undefined && (isDirection(intent) || intent === 'primary' || intent === 'secondary')
  );
}

/** For a gamepad, which sends no events. `control` is the one that this press would work. */
export function isGamepadSpill(intent: Intent, source: string, control?: Element | null): boolean {
  return isSpill({ source, isOfPlay: isOfPlay(intent), control });
}

function pointerPress(event: PointerEvent): Press {
  const slop = event.pointerType === 'mouse' ? SLOP.mouse : SLOP.finger;
  const control = event.target instanceof Element ? event.target.closest(CONTROLS) : undefined;
  const at = { x: event.clientX, y: event.clientY, slop };
  return { source: 'pointer', isOfPlay: true, control, at };
}

function keyPress(event: KeyboardEvent): Press {
  const control = pressesControl(event) ? (event.target as Element) : undefined;
  return {
    source: event.code,
    isOfPlay:
      isOfPlay(intentWithKey(bindings.peek(), event.code)) || otherKeysOfPlay.includes(event.code),
    control,
  };
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function dropSpilledPresses(): void {
  let isPointerSpilled = false;

  function onPointerDown(event: PointerEvent): void {
    isPointerSpilled = isSpill(pointerPress(event));
    if (isPointerSpilled) drop(event);
  }

  function onClick(event: MouseEvent): void {
    // A finger that came down in play clicks whatever is under it as it lifts.
    const isSpilled = isPointerSpilled || (hasPlayEnded && isHurried());
    isPointerSpilled = false;
    // A click by keyboard has no `detail`.
    if (event.detail > 0 && isSpilled) drop(event);
  }

  // The browser's Back and Forward are presses of their own.
  function onPopState(): void {
    if (last?.press.control?.getAttribute('href') !== location.hash) last = undefined;
  }

  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('click', onClick, true);
  addEventListener(
    'keydown',
    (event) => !event.repeat && isSpill(keyPress(event)) && drop(event),
    true,
  );
  addEventListener('popstate', onPopState);
}
