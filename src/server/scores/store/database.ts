export type Value = string | number | Uint8Array | null;

/** Runs one statement. Its parameters are `$1`, `$2`…, and must first appear in that order. */
export type Query = <Row = unknown>(sql: string, values?: readonly Value[]) => Promise<Row[]>;

/** The few words in which the two dialects differ. All other SQL is the same in both. */
interface Dialect {
  /** A primary key that counts up, and is never given twice. */
  readonly idColumn: string;
  readonly bytesColumn: string;
  /** Gives a row if the table `$1` exists. */
  readonly findTable: string;
  /** Makes new ids follow on from those that were inserted by hand. */
  readonly continueIds?: string;
}

export interface Database {
  /** Where it is, without any password. */
  readonly label: string;
  readonly dialect: Dialect;
  readonly read: Query;
  /** Has reached the disk when it resolves. */
  readonly write: Query;
  /** A transaction that no other such transaction overlaps, in any process. */
  exclusively(work: (query: Query) => Promise<void>): Promise<void>;
  /** Readies it for reading beside writing, if it is not so by nature. */
  share?(): Promise<void>;
  /** Readies it for queries after many rows have come at once, if it needs that. */
  optimize?(): Promise<void>;
  close(): Promise<void>;
}

/** How long a request waits for the database before it is told to come back later. */
export const TIMEOUT_MS = 4000;

/** The code of the `Failure` on a system for which libsql has no binary. */
export const NO_SQLITE = 'no-sqlite';

export async function inTransaction(
  query: Query,
  begin: string,
  work: (query: Query) => Promise<void>,
): Promise<void> {
  await query(begin);
  try {
    await work(query);
    await query('commit');
  } catch (error) {
    // If the rollback fails too, the first error is the one that explains both.
    await query('rollback').catch(() => {});
    throw error;
  }
}
