import { signal } from '@preact/signals';
import { RecuadroError } from '../../engine/errors.ts';
import { notify } from '../shell/notices.tsx';
import { words } from '../shell/words.ts';

// Settings and games in progress live in localStorage: it is the only storage that can be
// written to for certain while a tab is closing.

export const DATA_VERSION = 1;
export const DATABASE = 'recuadro';

const PREFIX = 'recuadro.';
export const ASIDE = 'aside.';
export const DRAFT = 'draft.';

/** Whether this visit has stored a game or a level: something that would be missed. */
export const hasStoredWork = signal(false);

/** What the device would not take. It lasts as long as the page does. */
const unsaved = new Map<string, string>();
let hasWarned = false;

export function warnCannotSave(): void {
  if (!hasWarned) notify(words().cannotSave);
  hasWarned = true;
}

export function hasUnsavedTexts(): boolean {
  return unsaved.size > 0;
}

export function readText(key: string): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeText(key: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    if (/^(save|draft)\./.test(key)) hasStoredWork.value = true;
    return true;
  } catch {
    unsaved.set(key, text);
    warnCannotSave();
    return false;
  }
}

export function removeLocal(key: string): void {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Storage that cannot be reached holds nothing to remove.
  }
}

export function localKeys(): string[] {
  let kept: string[] = [];
  try {
    kept = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    // Storage that cannot be reached has no keys.
  }
  return [...new Set([...kept.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()])];
}

/** False only if it is certain that there is none. A first visit then fetches no code to read it. */
export async function mayHaveDatabase(): Promise<boolean> {
  try {
    return (await indexedDB.databases()).some(({ name }) => name === DATABASE);
  } catch {
    return true;
  }
}

/** A value as the text that is stored, which says its version. */
export function wrap(value: unknown): string {
  return JSON.stringify({ version: DATA_VERSION, value });
}

export function unwrap(text: string): unknown {
  const { version, value } = JSON.parse(text) as { version: number; value: unknown };
  if (version > DATA_VERSION) throw new RecuadroError('newer-version', 'Newer stored data');
  return value;
}

export function writeLocal(key: string, value: unknown): void {
  writeText(key, wrap(value));
}

/** What is stored under the key, through `parse`. What that refuses is set aside, never deleted. */
export function readLocal<T>(key: string, parse: (value: unknown) => T): T | undefined {
  const text = readText(key);
  if (text === undefined) return undefined;
  try {
    return parse(unwrap(text));
  } catch (error) {
    const isNewer = error instanceof RecuadroError && error.code === 'newer-version';
    setAside(key, text);
    notify(isNewer ? words().newer : words().damaged);
    return undefined;
  }
}

function setAside(key: string, text: string): void {
  const asideKey = `${ASIDE}${Date.now()}.${key}`;
  // Removing first makes room on a full device. If even so it will not go, it is put back.
  removeLocal(key);
  if (writeText(asideKey, text)) return;
  removeLocal(asideKey);
  writeText(key, text);
}
