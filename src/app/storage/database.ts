import { openDB, type IDBPDatabase, type IDBPObjectStore } from 'idb';
import { signal } from '@preact/signals';
import { notify } from '../shell/notices.tsx';
import { DATA_VERSION, DATABASE, hasStoredWork, warnCannotSave } from './local.ts';
import { storageWords } from './words.ts';

// Everything that can grow lives in IndexedDB, as plain JSON under keys like paths:
// `run/<game>/<id>`, `replay/<id>` and `shelf/<game>/<key>`.

export type Entry = [key: string, value: unknown];

type Work<T> = (db: IDBPDatabase) => Promise<T>;

const STORE = 'entries';

/** Whether the last read failed: what it gave is then no sign of what is stored. */
export const isUnreadable = signal(false);

/** What a strict read throws. */
export class UnreadableError extends Error {}

/** What the device would not take. Each new connection offers it again. */
const unsaved = new Map<string, unknown>();
let connection: Promise<IDBPDatabase> | undefined;

async function connect(): Promise<IDBPDatabase> {
  const db = await openDB(DATABASE, DATA_VERSION, {
    upgrade: (created) => void created.createObjectStore(STORE),
    // A newer build in another tab must be able to upgrade.
    blocking: () => db.close(),
  });
  if (unsaved.size > 0) await commit(db, [...unsaved]).catch(() => undefined);
  return db;
}

/** A connection that fails is given up, so that the next piece of work opens another. */
async function tryOnce<T>(work: Work<T>): Promise<T> {
  const used = (connection ??= connect());
  try {
    return await work(await used);
  } catch (error) {
    if (connection === used) connection = undefined;
    used.then((db) => db.close()).catch(() => undefined);
    throw error;
  }
}

/** iOS cuts the connection of a page in the background, and sends no event to say so. */
function withDatabase<T>(work: Work<T>): Promise<T> {
  return tryOnce(work).catch(() => tryOnce(work));
}

/** A browser that denies the page all storage holds nothing that could have been read. */
function isDenied(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'SecurityError';
}

/** Unless it is strict, a read that fails tells the player and gives nothing: play goes on. */
async function read<T>(work: Work<T>, strict: boolean = false): Promise<T | undefined> {
  try {
    const found = await withDatabase(work);
    isUnreadable.value = false;
    return found;
  } catch (error) {
    if (isDenied(error)) {
      warnCannotSave();
      return undefined;
    }
    if (strict) throw new UnreadableError('The database cannot be read', { cause: error });
    isUnreadable.value = true;
    notify(storageWords().cannotRead);
    return undefined;
  }
}

async function commit(db: IDBPDatabase, entries: readonly Entry[]): Promise<void> {
  const { store, done } = db.transaction(STORE, 'readwrite');
  const write = async ([key, value]: Entry): Promise<unknown> =>
    value === undefined ? store.delete(key) : store.put(value, key);
  await Promise.all([done, ...entries.map(write)]);
  for (const [key] of entries) unsaved.delete(key);
  hasStoredWork.value = true;
}

/**
 * WebKit freezes a page that is left, with its open transactions, and they then hold up the writes
 * of every other page. So a read is given up as its page goes, and is tried again if it comes back.
 */
async function inReadTransaction<T>(
  db: IDBPDatabase,
  ask: (store: IDBPObjectStore<unknown, [typeof STORE], typeof STORE>) => Promise<T>,
): Promise<T> {
  const transaction = db.transaction(STORE);
  function giveUp(): void {
    try {
      transaction.abort();
    } catch {
      // It is ending by itself.
    }
  }
  addEventListener('pagehide', giveUp);
  try {
    const [answer] = await Promise.all([ask(transaction.store), transaction.done]);
    return answer;
  } finally {
    removeEventListener('pagehide', giveUp);
  }
}

export function hasUnsavedEntries(): boolean {
  return unsaved.size > 0;
}

export async function readEntry(key: string): Promise<unknown> {
  return unsaved.get(key) ?? read((db) => inReadTransaction(db, (store) => store.get(key)));
}

/** The entries whose key starts with the prefix, in the order of their keys. */
export async function listEntries(
  prefix: string,
  { strict }: { readonly strict?: boolean } = {},
): Promise<Entry[]> {
  const kept = await read(async (db) => {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [keys, values] = await inReadTransaction(db, (store) =>
      Promise.all([store.getAllKeys(range), store.getAll(range)]),
    );
    return keys.map((key, i): Entry => [key as string, values[i]]);
  }, strict);
  const held = [...unsaved].filter(([key]) => key.startsWith(prefix));
  return [...new Map([...(kept ?? []), ...held])].sort(([a], [b]) => (a < b ? -1 : 1));
}

/** Writes all the entries or none, and removes those given as `undefined`. False if none. */
export async function writeEntries(entries: readonly Entry[]): Promise<boolean> {
  try {
    await withDatabase((db) => commit(db, entries));
    return true;
  } catch {
    for (const [key, value] of entries) {
      if (value === undefined) unsaved.delete(key);
      else unsaved.set(key, value);
    }
    warnCannotSave();
    return false;
  }
}
