import { codeOf, Failure, reasonOf } from '../../failure.ts';
import { Refusal, RETRY_AFTER_SECONDS } from '../../http/refusal.ts';
import { type Database, NO_SQLITE } from './database.ts';
import { migrate } from './migrations.ts';
import { addScore, type Entry, findScore, type Place, rankOf } from './scores.ts';

/** `unwritable`: it can be read, as on a full disk. `unsupported`: it can never work here. */
type Condition = 'ok' | 'away' | 'unwritable' | 'unsupported';

interface Stored extends Place {
  readonly isNew: boolean;
}

/** Stands between requests and a database that may go away at any time, and come back empty. */
export class ScoreStore {
  readonly #database: Database;
  readonly #log: (message: string) => void;
  #ready: Promise<void> | undefined;
  #condition: Condition = 'ok';

  constructor(database: Database, log: (message: string) => void) {
    this.#database = database;
    this.#log = log;
  }

  /** As last seen. */
  get health(): 'ok' | 'away' | 'unsupported' {
    return this.#condition === 'unwritable' ? 'away' : this.#condition;
  }

  /** The games are served without a database too. One that is the wrong one throws a `Failure`. */
  async start(): Promise<void> {
    try {
      await this.#prepare();
    } catch (error) {
      if (codeOf(error) === NO_SQLITE) {
        this.#condition = 'unsupported';
        this.#log(reasonOf(error));
      } else if (error instanceof Failure) throw error;
      else this.#noteFailure('away', error);
    }
  }

  /** Reads from the database, or refuses the request with 503. */
  async read<Result>(work: (database: Database) => Promise<Result>): Promise<Result> {
    const result = await this.#use(work, 'away');
    if (this.#condition === 'away') this.#noteBack();
    return result;
  }

  /** Stores a run, unless it is there already; either way, gives its place. */
  async add(entry: Entry, received: Date): Promise<Stored> {
    const add = (database: Database): Promise<Place | undefined> =>
      addScore(database, entry, received);
    const added = await this.#use(add, 'unwritable').catch(() => undefined);
    if (added) {
      this.#noteBack();
      return { ...added, isNew: true };
    }
    // After a failed write too: the run may have been there before, or only the answer got lost.
    const first = await this.read((database) => findScore(database, entry.fingerprint));
    if (!first) throw outOfReach();
    return { ...first, isNew: false };
  }

  /** Nothing if it cannot be counted in time, which is no reason to deny that a score is stored. */
  rank(entry: Entry, place: Place): Promise<number | undefined> {
    return rankOf(this.#database, entry.table, place).catch((error) => {
      this.#log(`The rank of entry ${place.id} could not be counted: ${reasonOf(error)}`);
      return undefined;
    });
  }

  async #use<Result>(
    work: (database: Database) => Promise<Result>,
    ifItFails: Condition,
  ): Promise<Result> {
    if (this.#condition === 'unsupported') throw outOfReach();
    try {
      await this.#prepare();
      return await work(this.#database);
    } catch (error) {
      this.#noteFailure(ifItFails, error);
      throw outOfReach();
    }
  }

  #prepare(): Promise<void> {
    this.#ready ??= migrate(this.#database).then(() => this.#database.share?.());
    return this.#ready;
  }

  #noteFailure(condition: Condition, error: unknown): void {
    if (this.#condition === 'ok') {
      this.#log(`The database ${this.#database.label} is away: ${reasonOf(error)}`);
    }
    this.#condition = condition;
    this.#ready = undefined;
  }

  #noteBack(): void {
    if (this.#condition !== 'ok') this.#log(`The database ${this.#database.label} is back`);
    this.#condition = 'ok';
  }
}

function outOfReach(): Refusal {
  return new Refusal(503, 'database-away', 'The scores are out of reach', RETRY_AFTER_SECONDS);
}
