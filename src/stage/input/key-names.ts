import { dictionary } from '../words.ts';
import { bindings, type Intent } from './intents.ts';

const words = dictionary({
  en: { Space: 'Space', Enter: 'Enter', Backspace: 'Backspace', Escape: 'Esc' },
  es: { Space: 'Espacio', Enter: 'Intro', Backspace: 'Retroceso', Escape: 'Esc' },
  ca: { Space: 'Espai', Enter: 'Intro', Backspace: 'Retrocés', Escape: 'Esc' },
});

const ARROWS = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };

export function nameOfKey(code: string): string {
  const named: Record<string, string> = { ...ARROWS, ...words() };
  return named[code] ?? code.replace(/^(Key|Digit)/, '');
}

/** The first key of an intent, for instructions that stay true when keys are reassigned. */
export function keyFor(intent: Intent): string {
  return nameOfKey(bindings.value[intent][0] ?? '–');
}
