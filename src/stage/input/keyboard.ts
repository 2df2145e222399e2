import { bindings, INTENTS, type Intent, type IntentListener } from './intents.ts';

const TEXT_FIELDS = 'input:not([type=checkbox]), textarea, select, [contenteditable]';
const PRESSABLE = 'button, a, summary, input';

/** What a key means to the game; nothing when it is the browser's or a control's. */
export function intentOf(event: KeyboardEvent): Intent | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const target = event.target instanceof Element ? event.target : undefined;
  if (target?.matches(TEXT_FIELDS)) return undefined;
  const pressesControl = event.code === 'Space' || event.code === 'Enter';
  if (pressesControl && target?.matches(PRESSABLE)) return undefined;
  return INTENTS.find((intent) => bindings.peek()[intent].includes(event.code));
}

/** Sends game keys to the listener, but not under a dialog, until the signal aborts. */
export function listenToKeyboard(listener: IntentListener, signal: AbortSignal): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    const intent = intentOf(event);
    if (!intent || event.defaultPrevented || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    if (!event.repeat) listener.press(intent, event.code);
  };
  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', (event) => listener.release(event.code), { signal });
}
