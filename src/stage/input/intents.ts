import { signal } from '@preact/signals';
import { DIRECTIONS, type Direction } from '../../engine/board/grid.ts';

/** What a press means. Keys, buttons and swipes become these, and views know nothing else. */
export const INTENTS = [
  ...DIRECTIONS,
  'primary',
  'secondary',
  'tertiary',
  'undo',
  'redo',
  'hint',
  'restart',
  'pause',
] as const;

export type Intent = (typeof INTENTS)[number];

export function isDirection(intent: Intent): intent is Direction {
  return DIRECTIONS.includes(intent as Direction);
}

/** Each intent's keys, by physical position (`KeyboardEvent.code`). */
export type Bindings = Readonly<Record<Intent, readonly string[]>>;

export const DEFAULT_BINDINGS: Bindings = {
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  primary: ['Space', 'Enter'],
  secondary: ['KeyF'],
  tertiary: ['KeyQ'],
  undo: ['KeyZ', 'Backspace'],
  redo: ['KeyY'],
  hint: ['KeyH'],
  restart: ['KeyR'],
  pause: ['KeyP', 'Escape'],
};

export const bindings = signal<Bindings>(DEFAULT_BINDINGS);

export function intentWithKey(current: Bindings, code: string): Intent | undefined {
  return INTENTS.find((intent) => current[intent].includes(code));
}

/**
 * Gives an intent a key, in place of one of its own. A key means one thing, so another intent loses
 * it; if that was its only key, it gets the one that was replaced, where there was one.
 */
export function rebind(
  current: Bindings,
  intent: Intent,
  index: number,
  code: string,
): Record<Intent, string[]> {
  const keysOf = (each: Intent): string[] => {
    const isOnlyKey = each !== intent && current[each].length === 1;
    const inExchange = isOnlyKey ? (current[intent][index] ?? '') : '';
    const keys = current[each].map((key) => (key === code ? inExchange : key));
    if (each === intent) keys[index] = code;
    return keys.filter(Boolean);
  };
  return Object.fromEntries(INTENTS.map((each) => [each, keysOf(each)])) as Record<
    Intent,
    string[]
  >;
}

/** Receives presses. `source` tells apart two keys or fingers that mean the same. */
export interface IntentListener {
  press(intent: Intent, source: string): void;
  release(source: string): void;
}
