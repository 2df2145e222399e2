import { setTimeout as sleep } from 'node:timers/promises';
import { createPool, type Pool } from '../../threads/pool.ts';
import { type Database, inTransaction, type Query, TIMEOUT_MS, type Value } from './database.ts';
import type { work } from './sqlite-worker.ts';

export const IN_MEMORY = ':memory:';

const PAUSE_MS = 25;

/**
 * SQLite blocks its thread while it waits for the disk or a lock, so it gets threads of its own:
 * one that writes, and one that reads meanwhile.
 */
export function openSqlite(path: string): Database {
  const worker = new URL('./sqlite-worker.ts', import.meta.url);
  const writer = createPool<typeof work>(worker, 1);
  const reader = path === IN_MEMORY ? writer : createPool<typeof work>(worker, 1);
  // The time that a thread takes to start must not count against the first statement.
  const started = Promise.all([writer.run('start'), reader.run('start')]);

  function queryOn(thread: Pool<typeof work>, timeoutMs: number): Query {
    return async <Row>(sql: string, values: readonly Value[] = []) => {
      await started;
      return (await thread.run({ path, sql, values, notAfter: Date.now() + timeoutMs })) as Row[];
    };
  }

  const write = queryOn(writer, TIMEOUT_MS);
  return {
    label: path,
    dialect: {
      idColumn: 'integer primary key autoincrement',
      bytesColumn: 'blob',
      findTable: "select 1 from sqlite_master where type = 'table' and name = $1",
    },
    read: queryOn(reader, TIMEOUT_MS),
    write,
    exclusively: (job) => inTransaction(queryOn(writer, Infinity), 'begin immediate', job),
    share: () => useWriteAheadLog(write),
    async close(): Promise<void> {
      // Leaves everything in the one file, unless someone else is still using it.
      await started.then(() => writer.run('checkpoint')).catch(() => {});
      await Promise.all(Array.from(new Set([reader, writer]), (thread) => thread.close()));
    },
  };
}

/** When two servers ask for this at once, SQLite refuses one of them instead of making it wait. */
async function useWriteAheadLog(write: Query): Promise<void> {
  const notAfter = Date.now() + TIMEOUT_MS;
  for (;;) {
    try {
      await write('pragma journal_mode = wal');
      return;
    } catch (error) {
      if (Date.now() > notAfter) throw error;
      await sleep(PAUSE_MS);
    }
  }
}
