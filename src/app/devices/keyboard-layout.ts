import * as v from 'valibot';
import { keyLabels, labelKey } from '../../stage/input/key-names.ts';
import { isTyping } from '../../stage/input/keyboard.ts';
import { readLocal, writeLocal } from '../storage/local.ts';

const KEY = 'key-labels';
const LabelsSchema = v.fallback(v.record(v.string(), v.string()), {});

interface KeyboardApi {
  readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

/**
 * Keys act by position, so their names must come from the player's layout. Only Chromium tells it,
 * and only on a secure page. Elsewhere each key is learnt as it is pressed, and remembered.
 */
export function learnKeyboardLayout(): void {
  keyLabels.value = readLocal(KEY, (value) => v.parse(LabelsSchema, value)) ?? {};
  addEventListener('keydown', learnKey, true);
  (navigator as KeyboardApi).keyboard
    ?.getLayoutMap()
    .then((layout) => layout.forEach((character, code) => labelKey(code, character)))
    // A frame, or a host's Permissions-Policy, may forbid it.
    .catch(() => undefined);
}

function learnKey(event: KeyboardEvent): void {
  const isModified = event.shiftKey || event.ctrlKey || event.altKey || event.metaKey;
  // In a field, a key after an accent types another character than its own.
  if (isModified || isTyping(event)) return;
  if (labelKey(event.code, event.key)) writeLocal(KEY, keyLabels.peek());
}
