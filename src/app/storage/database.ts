import { openDB, type IDBPDatabase } from 'idb';
import { DATA_VERSION, warnCannotSave } from './local.ts';

// Everything that can grow lives in IndexedDB, as plain JSON under keys like paths:
// `run/<game>/<id>`, `replay/<id>` and `shelf/<game>/<key>`.

export type Entry = [key: string, value: unknown];

const STORE = 'entries';

/** What the device would not take. It lasts as long as the page does. */
const unsaved = new Map<string, unknown>();
let opening: Promise<IDBPDatabase> | undefined;

async function withDatabase<T>(work: (db: IDBPDatabase) => Promise<T>): Promise<T | undefined> {
  try {
    opening ??= openDB('recuadro', DATA_VERSION, {
      upgrade: (db) => void db.createObjectStore(STORE),
      // A newer build in another tab must be able to upgrade.
      blocking: () => void opening?.then((db) => db.close()),
      terminated: () => (opening = undefined),
    });
    return await work(await opening);
  } catch {
    warnCannotSave();
    return undefined;
  }
}

export function hasUnsavedEntries(): boolean {
  return unsaved.size > 0;
}

export async function readEntry(key: string): Promise<unknown> {
  return unsaved.get(key) ?? withDatabase((db) => db.get(STORE, key));
}

/** The entries whose key starts with the prefix, in the order of their keys. */
export async function listEntries(prefix: string): Promise<Entry[]> {
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const kept = await withDatabase(async (db) => {
    const { store } = db.transaction(STORE);
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return keys.map((key, i): Entry => [key as string, values[i]]);
  });
  const held = [...unsaved].filter(([key]) => key.startsWith(prefix));
  return [...new Map([...(kept ?? []), ...held])].sort(([a], [b]) => (a < b ? -1 : 1));
}

/** Writes all the entries or none, and removes those given as `undefined`. False if none. */
export async function writeEntries(entries: readonly Entry[]): Promise<boolean> {
  const isKept = await withDatabase(async (db) => {
    const { store, done } = db.transaction(STORE, 'readwrite');
    const write = async ([key, value]: Entry): Promise<unknown> =>
      value === undefined ? store.delete(key) : store.put(value, key);
    await Promise.all([done, ...entries.map(write)]);
    return true;
  });
  for (const [key, value] of entries) {
    if (isKept || value === undefined) unsaved.delete(key);
    else unsaved.set(key, value);
  }
  return isKept ?? false;
}
