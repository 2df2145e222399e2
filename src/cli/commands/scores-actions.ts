import type { Command } from 'commander';
import { findGame } from '../../games/index.ts';
import { Failure, reasonOf } from '../../server/failure.ts';
import { backUp, copyScores } from '../../server/scores/store/backup.ts';
import type { Database } from '../../server/scores/store/database.ts';
import { openDatabase } from '../../server/scores/store/location.ts';
import { migrate, versionOf } from '../../server/scores/store/migrations.ts';
import { listScores, removeScore, type Listing } from '../../server/scores/store/scores.ts';
import { report } from '../output.ts';

interface ScoresFlags {
  readonly database?: string;
  readonly name?: string;
  readonly limit: number;
}

export async function list(
  id: string | undefined,
  flags: ScoresFlags,
  command: Command,
): Promise<void> {
  const game = id === undefined ? undefined : findGame(id).id;
  const scores = await withScores(flags.database, (database) =>
    listScores(database, { ...flags, game }),
  );
  report(command, { scores }, scores.length === 0 ? ['No entries.'] : scores.map(describe));
}

export async function remove(id: number, flags: ScoresFlags, command: Command): Promise<void> {
  const removed = await withScores(flags.database, (database) => removeScore(database, id));
  if (!removed) throw new Failure('not-found', `There is no entry ${id}`);
  report(command, { removed }, [`Removed ${describe(removed)}`]);
}

export async function backup(file: string, flags: ScoresFlags, command: Command): Promise<void> {
  const entries = await withScores(flags.database, (database) => backUp(database, file));
  report(command, { entries }, [`Entries saved in ${file}: ${entries}`]);
}

export async function restore(file: string, flags: ScoresFlags, command: Command): Promise<void> {
  const entries = await withScores(file, async (saved) =>
    useAndClose(await openDatabase(flags.database || undefined), (empty) =>
      copyScores(saved, empty),
    ),
  );
  report(command, { entries }, [`Entries restored from ${file}: ${entries}`]);
}

/** Works on a database that a server has used. A mistyped one is neither made nor changed. */
async function withScores<Result>(
  location: string | undefined,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  return useAndClose(
    await openDatabase(location || undefined, { mustExist: true }),
    async (database) => {
      if ((await versionOf(database)) === 0) {
        throw new Failure('invalid-database', `${database.label} is not a database of Recuadro`);
      }
      await migrate(database);
      return work(database);
    },
  );
}

async function useAndClose<Result>(
  database: Database,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  try {
    return await work(database);
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure('database-away', `The database ${database.label} failed: ${reasonOf(error)}`);
  } finally {
    await database.close();
  }
}

function describe({ id, received, game, table, score, name }: Listing): string {
  return [id, received, game, table, score, name].join('\t');
}
