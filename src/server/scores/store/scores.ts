import type { Database } from './database.ts';

export interface Table {
  readonly game: string;
  readonly key: string;
}

/** A run that has been checked, as it is stored. */
export interface Entry {
  readonly table: Table;
  readonly score: number;
  readonly name: string;
  readonly day: string | null;
  /** Equal for two replays of the same run. */
  readonly fingerprint: string;
  /** Its JSON, gzipped. */
  readonly replay: Uint8Array;
}

/** A place in a table. Ids count up, so of two equal scores the later has the higher place. */
export interface Place {
  readonly score: number;
  readonly id: number;
}

interface Row extends Place {
  readonly name: string;
}

export interface Listing extends Row {
  readonly game: string;
  readonly table: string;
  readonly received: string;
}

const LISTING = 'id, game, table_key as "table", score, name, received';

/** Stores a run and gives its place, or nothing if it is there already. */
export async function addScore(
  database: Database,
  entry: Entry,
  received: Date,
): Promise<Place | undefined> {
  const { table, score, name, day, fingerprint, replay } = entry;
  const [added] = await database.write<Place>(
    `insert into scores (game, table_key, score, name, day, received, fingerprint, replay)
     values ($1, $2, $3, $4, $5, $6, $7, $8)
     on conflict (fingerprint) do nothing returning id, score`,
    [table.game, table.key, score, name, day, received.toISOString(), fingerprint, replay],
  );
  return added;
}

export async function findScore(
  database: Database,
  fingerprint: string,
): Promise<Place | undefined> {
  const sql = 'select id, score from scores where fingerprint = $1';
  return (await database.read<Place>(sql, [fingerprint]))[0];
}

/** Counted from 1. It costs as much as the rank is long, so it keeps out of the readers' way. */
export async function rankOf(database: Database, table: Table, place: Place): Promise<number> {
  const [row] = await database.write<{ above: number }>(
    `select count(*) as above from scores
     where game = $1 and table_key = $2 and (score, id) > ($3, $4)`,
    [table.game, table.key, place.score, place.id],
  );
  return row!.above + 1;
}

const ROWS = 'select id, name, score from scores where game = $1 and table_key = $2';
const BEST_FIRST = 'order by score desc, id desc';

/** The best rows, or those below a place. A page costs the same however deep it lies. */
export function readTable(
  database: Database,
  { game, key }: Table,
  count: number,
  below: Place | undefined,
): Promise<Row[]> {
  if (!below) return database.read<Row>(`${ROWS} ${BEST_FIRST} limit $3`, [game, key, count]);
  // Asked for `(score, id) < …`, SQLite would walk through all the equal scores above the place.
  return database.read<Row>(
    `select * from (${ROWS} and score = $3 and id < $4 ${BEST_FIRST} limit $5) as equal_scores
     union all select * from (${ROWS} and score < $3 ${BEST_FIRST} limit $5) as lower_scores
     ${BEST_FIRST} limit $5`,
    [game, key, below.score, below.id, count],
  );
}

export async function readStoredReplay(
  database: Database,
  id: number,
): Promise<Pick<Entry, 'day' | 'replay'> | undefined> {
  const [row] = await database.read<{ day: string | null; replay: ArrayLike<number> }>(
    'select day, replay from scores where id = $1',
    [id],
  );
  return row && { day: row.day, replay: new Uint8Array(row.replay) };
}

/** The newest entries, for the operator. */
export function listScores(
  database: Database,
  { game, name, limit }: { game?: string; name?: string; limit: number },
): Promise<Listing[]> {
  return database.read<Listing>(
    `select ${LISTING} from scores
     where game = coalesce($1, game) and name = coalesce($2, name) order by id desc limit $3`,
    [game ?? null, name ?? null, limit],
  );
}

export async function removeScore(database: Database, id: number): Promise<Listing | undefined> {
  const sql = `delete from scores where id = $1 returning ${LISTING}`;
  return (await database.write<Listing>(sql, [id]))[0];
}
