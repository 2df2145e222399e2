import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { Failure } from '../../failure.ts';
import type { Database } from './database.ts';
import { IN_MEMORY, openSqlite } from './sqlite.ts';

/** Opens a `postgres://` address, an SQLite file or `:memory:`. Nothing is asked of it yet. */
export async function openDatabase(
  location: string = join(dataFolder(), 'recuadro', 'scores.sqlite'),
  { mustExist = false } = {},
): Promise<Database> {
  const scheme = /^([a-z][a-z\d+.-]+):\/\//i.exec(location)?.[1];
  if (scheme === 'postgres' || scheme === 'postgresql') {
    return (await import('./postgres.ts')).openPostgres(location);
  }
  if (scheme !== undefined) {
    const message = `A database is the path of an SQLite file or a postgres:// address, not ${scheme}://`;
    throw new Failure('invalid-database', message);
  }
  const path = location === IN_MEMORY ? location : resolve(location);
  if (mustExist && !existsSync(path)) {
    throw new Failure('invalid-database', `There is no database at ${path}`);
  }
  return openSqlite(path);
}

function dataFolder(): string {
  const { XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  if (XDG_DATA_HOME) return XDG_DATA_HOME;
  if (process.platform === 'win32') return LOCALAPPDATA || join(homedir(), 'AppData', 'Local');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return join(homedir(), '.local', 'share');
}
