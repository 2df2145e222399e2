import type { HeldKeys } from './held-keys.ts';
import { bindings, type Intent, intentWithKey, isDirection } from './intents.ts';

const TEXT_FIELDS = 'input:not([type=checkbox]), textarea, select, [contenteditable]';
const PRESSABLE = 'button, a, summary, input';

function isOn(event: Event, selector: string): boolean {
  return event.target instanceof Element && event.target.matches(selector);
}

export function isTyping(event: KeyboardEvent): boolean {
  return isOn(event, TEXT_FIELDS);
}

/** Space or Enter on a button, a link or a field. */
export function pressesControl(event: KeyboardEvent): boolean {
  return (event.code === 'Space' || event.code === 'Enter') && isOn(event, PRESSABLE);
}

/** What a key means to the game; nothing when it is the browser's or a control's. */
export function intentOf(event: KeyboardEvent): Intent | undefined {
  if (event.altKey || isTyping(event) || pressesControl(event)) return undefined;
  if (event.ctrlKey || event.metaKey) return shortcutOf(event);
  return intentWithKey(bindings.peek(), event.code);
}

/** Ctrl or Cmd with Z or Y. As in any program they go by the letter, or else by its usual place. */
function shortcutOf({ key, code, shiftKey }: KeyboardEvent): Intent | undefined {
  const isOtherAlphabet = /^(?![a-z])\p{L}$/iu.test(key);
  const letter = isOtherAlphabet ? code.replace('Key', '') : key.toUpperCase();
  if (letter === 'Z') return shiftKey ? 'redo' : 'undo';
  return letter === 'Y' ? 'redo' : undefined;
}

/** Sends game keys to the keys until the signal aborts. Under a dialog they do not act. */
export function listenToKeyboard(keys: HeldKeys, signal: AbortSignal): void {
  const keysDown = new Set<string>();

  function release(code: string): void {
    keysDown.delete(code);
    keys.release(code);
  }

  function onKeyDown(event: KeyboardEvent): void {
    // While Cmd is down, macOS tells of no other key that is let go.
    if (event.key === 'Meta') keysDown.forEach(release);
    const intent = intentOf(event);
    if (!intent || event.defaultPrevented) return;
    keysDown.add(event.code);
    if (document.querySelector('dialog[open]')) {
      if (isDirection(intent)) keys.hold(intent, event.code);
      return;
    }
    event.preventDefault();
    if (event.ctrlKey || event.metaKey) {
      // So a shortcut is never held, and repeats as the system repeats it.
      keys.press(intent, event.code);
      release(event.code);
    } else if (!event.repeat) {
      keys.press(intent, event.code);
    } else if (isDirection(intent) && keys.hold(intent, event.code)) {
      // It went down before this screen opened.
      keys.press(intent, event.code);
    }
  }

  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', (event) => release(event.code), { signal, capture: true });
}
