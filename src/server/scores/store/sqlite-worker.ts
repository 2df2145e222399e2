import { mkdirSync, statSync } from 'node:fs';
import { dirname, isAbsolute } from 'node:path';
import type Sqlite from 'libsql';
import { codeOf, Failure, reasonOf } from '../../failure.ts';
import { NO_SQLITE, type Value } from './database.ts';

const LOCK_WAIT_MS = 2000;

interface Task {
  readonly path: string;
  readonly sql: string;
  readonly values: readonly Value[];
  /** Past this time it is not begun, so that a queue behind a locked file drains at once. */
  readonly notAfter: number;
}

/** Its binary comes in a package for each system, and some systems have none. */
const libsql = await import('libsql').catch((error: unknown) => reasonOf(error));

let connection: Sqlite.Database | undefined;
/** Of the file as it was first opened. */
let inode: number | undefined;
const statements = new Map<string, Sqlite.Statement>();

/** Runs a statement and gives its rows. `start` only shows that the thread is up. */
export function work(task: Task | 'start' | 'checkpoint'): unknown[] {
  if (task === 'checkpoint') connection?.exec('pragma wal_checkpoint(truncate)');
  if (typeof task === 'string') return [];
  if (typeof libsql === 'string') throw noSqlite(libsql);
  if (Date.now() > task.notAfter) throw new Error('it is locked, or too busy');
  // SQLite would go on writing to a deleted file, and all of that would be lost.
  if (inode !== undefined && inodeOf(task.path) !== inode) {
    throw new Error('its file was moved or replaced; put it back, or start the server again');
  }
  try {
    connection ??= connect(libsql.default, task.path);
    return execute(connection, task);
  } catch (error) {
    if (codeOf(error) !== 'SQLITE_NOTADB') throw new Error(reasonOf(error));
    throw new Failure('invalid-database', `${task.path} is not an SQLite database`);
  }
}

function noSqlite(reason: string): Failure {
  const system = `${process.platform}-${process.arch}`;
  const message = `SQLite does not work here: the package libsql has no binary that loads on ${system} (${reason.split('\n')[0]}). To keep scores, give --database a postgres:// address`;
  return new Failure(NO_SQLITE, message);
}

function connect(Connection: typeof Sqlite, path: string): Sqlite.Database {
  if (isAbsolute(path)) mkdirSync(dirname(path), { recursive: true });
  const sqlite = new Connection(path);
  sqlite.exec(`pragma busy_timeout = ${LOCK_WAIT_MS}; pragma synchronous = full`);
  inode = inodeOf(path);
  return sqlite;
}

function execute(sqlite: Sqlite.Database, task: Task): unknown[] {
  const isSelect = task.sql.startsWith('select');
  if (!isSelect && task.values.length === 0) {
    sqlite.exec(task.sql);
    return [];
  }
  if (sqlite.inTransaction) return rowsOf(sqlite, task);
  // libsql leaves a statement that met a lock unfinished, and while it is so, later writes seem to
  // succeed but are not committed. So locks are taken by `exec`, and each commit is explicit.
  try {
    sqlite.exec(isSelect ? 'begin; pragma schema_version' : 'begin immediate');
    const rows = rowsOf(sqlite, task);
    sqlite.exec('commit');
    return rows;
  } finally {
    if (sqlite.inTransaction) sqlite.exec('rollback');
  }
}

function rowsOf(sqlite: Sqlite.Database, { sql, values }: Task): unknown[] {
  const statement = statements.get(sql) ?? sqlite.prepare(sql);
  statements.set(sql, statement);
  // Bytes lose their class between threads, and libsql takes only a Buffer.
  return statement.all(
    values.map((each) => (each instanceof Uint8Array ? Buffer.from(each) : each)),
  );
}

function inodeOf(path: string): number | undefined {
  return isAbsolute(path) ? statSync(path, { throwIfNoEntry: false })?.ino : undefined;
}
