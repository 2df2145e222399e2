import { vi } from 'vitest';
import { startRun } from '../../engine/run/run.ts';
import { playScript } from '../../engine/run/script.ts';
import { findGame } from '../../games/index.ts';
import type { Entry } from './database.ts';

/** A browser with nothing stored. Gives its database's entries, which its tabs share. */
export function newDevice() {
  // As in a browser, the keys are the object's own properties.
  const texts: Record<string, string> = Object.create({
    getItem: (key: string) => texts[key] ?? null,
    setItem: (key: string, text: string) => (texts[key] = text),
    removeItem: (key: string) => delete texts[key],
  });
  vi.stubGlobal('localStorage', texts);
  vi.stubGlobal('location', { hash: '' });
  vi.stubGlobal('addEventListener', () => {});

  const entries = new Map<string, unknown>();
  vi.doMock('./database.ts', () => ({
    readEntry: async (key: string) => entries.get(key),
    listEntries: async (prefix: string) => [...entries].filter(([key]) => key.startsWith(prefix)),
    async writeEntries(changes: Entry[]) {
      for (const [key, value] of changes) {
        if (value === undefined) entries.delete(key);
        else entries.set(key, value);
      }
      return true;
    },
  }));
  return entries;
}

/** The storage as one more tab has it, with a memory of its own. */
export async function newTab() {
  vi.resetModules();
  return { ...(await import('./saves.ts')), ...(await import('./history.ts')) };
}

/** One and the same run of Almacenero, as far as this script takes it. */
export function played(script: string) {
  const run = playScript(startRun(findGame('almacenero'), { board: ROOM }), script);
  return { info: { id: 'same' }, run };
}

/** Two moves to the right win it. */
const ROOM = `
  #######
  #     #
  #@$ . #
  #     #
  #     #
  #######`;
