import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import { Failure, reasonOf } from '../../failure.ts';
import type { Database, Query, Value } from './database.ts';
import { migrate } from './migrations.ts';
import { openSqlite } from './sqlite.ts';

const ROWS_PER_BATCH = 100;
const COLUMNS = [
  'id',
  'game',
  'table_key',
  'score',
  'name',
  'day',
  'received',
  'fingerprint',
  'replay',
];

type Stored = Record<string, Value | ArrayBuffer> & { id: number };

/** Copies any database, even one in use, into a new SQLite file. Gives the number of entries. */
export async function backUp(database: Database, file: string): Promise<number> {
  if (existsSync(file))
    throw new Failure('file-exists', `${file} exists already: choose a new name`);
  // A back-up that was cut short must not look like a whole one.
  const draft = resolve(`${file}.${process.pid}.tmp`);
  const copy = openSqlite(draft);
  try {
    const count = await copyScores(database, copy).finally(() => copy.close());
    await rename(draft, file);
    return count;
  } catch (error) {
    throw new Failure('backup-failed', `The back-up to ${file} failed: ${reasonOf(error)}`);
  } finally {
    await rm(draft, { force: true }).catch(() => {});
  }
}

/** Copies every entry, with its id, into a database that has none: all of them, or none. */
export async function copyScores(from: Database, to: Database): Promise<number> {
  await migrate(to);
  let count = 0;
  await to.exclusively(async (query) => {
    if ((await query('select 1 from scores limit 1')).length > 0) {
      throw new Failure(
        'not-empty',
        `${to.label} has scores already: restore into an empty database`,
      );
    }
    for await (const rows of batchesOf(from)) {
      await insertRows(query, rows);
      count += rows.length;
    }
    if (to.dialect.continueIds) await query(to.dialect.continueIds);
  });
  // The rows are committed, and the database does this by itself sooner or later.
  await to.optimize?.().catch(() => {});
  return count;
}

/** Entries never change, so batches read at different moments still fit together. */
async function* batchesOf(database: Database): AsyncGenerator<Stored[]> {
  const sql = `select ${COLUMNS.join(', ')} from scores where id > $1 order by id limit $2`;
  let rows = await database.read<Stored>(sql, [0, ROWS_PER_BATCH]);
  while (rows.length > 0) {
    yield rows;
    rows = await database.read<Stored>(sql, [rows.at(-1)!.id, ROWS_PER_BATCH]);
  }
}

async function insertRows(query: Query, rows: readonly Stored[]): Promise<void> {
  let parameter = 0;
  const tuples = rows.map(() => `(${COLUMNS.map(() => `$${++parameter}`).join(', ')})`);
  const values = rows
    .flatMap((row) => COLUMNS.map((column) => row[column] ?? null))
    .map((value) => (value instanceof ArrayBuffer ? new Uint8Array(value) : value));
  await query(`insert into scores (${COLUMNS.join(', ')}) values ${tuples.join(', ')}`, values);
}
