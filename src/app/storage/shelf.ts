import type { Shelf } from '../../stage/view.ts';
import { listEntries, readEntry, writeEntries } from './database.ts';

export function openShelf(gameId: string): Shelf {
  const root = `shelf/${gameId}/`;
  return {
    get: (key) => readEntry(root + key),
    async list(prefix) {
      const entries = await listEntries(root + prefix);
      return entries.map(([key, value]) => [key.slice(root.length), value]);
    },
    put: (key, value) => writeEntries([[root + key, value]]),
    async remove(key) {
      await writeEntries([[root + key, undefined]]);
    },
  };
}
