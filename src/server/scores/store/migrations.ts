import { Failure } from '../../failure.ts';
import type { Database, Query } from './database.ts';

/** The statements that lead to each version, oldest first. A released one never changes. */
const MIGRATIONS: readonly ((dialect: Database['dialect']) => string[])[] = [
  ({ idColumn, bytesColumn }) => [
    'create table recuadro_version (version integer not null)',
    'insert into recuadro_version values (0)',
    `create table scores (
      id ${idColumn},
      game text not null,
      table_key text not null,
      score bigint not null,
      name text not null,
      day text,
      received text not null,
      fingerprint text not null unique,
      replay ${bytesColumn} not null
    )`,
    'create index scores_in_order on scores (game, table_key, score, id)',
  ],
];

/** Brings a database to the newest version, wholly or not at all. Servers may do so at once. */
export async function migrate(database: Database): Promise<void> {
  if ((await versionOf(database)) === MIGRATIONS.length) return;
  await database.exclusively(async (query) => {
    // Another server may have got the lock first.
    const pending = MIGRATIONS.slice(await versionOf(database, query));
    for (const sql of pending.flatMap((migration) => migration(database.dialect))) await query(sql);
    await query('update recuadro_version set version = $1', [MIGRATIONS.length]);
  });
}

/** 0 for a database that Recuadro has never used. */
export async function versionOf(database: Database, query: Query = database.read): Promise<number> {
  const tables = await query(database.dialect.findTable, ['recuadro_version']);
  if (tables.length === 0) return 0;
  const [row] = await query<{ version: number }>('select version from recuadro_version');
  const version = row?.version ?? 0;
  if (version <= MIGRATIONS.length) return version;
  const message = `${database.label} needs a newer Recuadro: its version is ${version}, and this one knows ${MIGRATIONS.length}`;
  throw new Failure('newer-version', message);
}
