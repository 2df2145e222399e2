import { signal } from '@preact/signals';
import { dictionary } from '../words.ts';
import { bindings, type Intent } from './intents.ts';

const words = dictionary({
  en: { Space: 'Space', Enter: 'Enter', Backspace: 'Backspace', Escape: 'Esc' },
  es: { Space: 'Espacio', Enter: 'Intro', Backspace: 'Retroceso', Escape: 'Esc' },
  ca: { Space: 'Espai', Enter: 'Intro', Backspace: 'Retrocés', Escape: 'Esc' },
});

const ARROWS = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };

/** What the player's keyboard has on its keys, by code, where the code does not say so. */
export const keyLabels = signal<Readonly<Record<string, string>>>({});

export function nameOfKey(code: string): string {
  const named: Record<string, string> = { ...keyLabels.value, ...ARROWS, ...words() };
  return named[code] ?? code.replace(/^(Key|Digit)/, '');
}

/** Notes the character that a key types by itself. True if that changes the key's name. */
export function labelKey(code: string, character: string): boolean {
  const isLabel = /^\S$/.test(character) && /^(?!Numpad)\w/.test(code);
  // The capital of ß is two letters.
  const label = character.toUpperCase().length === 1 ? character.toUpperCase() : character;
  if (!isLabel || label === nameOfKey(code)) return false;
  keyLabels.value = { ...keyLabels.peek(), [code]: label };
  return true;
}

/** The first key of an intent, for instructions that stay true when keys are reassigned. */
export function keyFor(intent: Intent): string {
  return nameOfKey(bindings.value[intent][0] ?? '–');
}
