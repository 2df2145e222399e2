import { Failure, reasonOf } from '../failure.ts';
import { Refusal } from '../refusal.ts';
import type { Database } from './database.ts';
import { migrate } from './migrations.ts';

const RETRY_AFTER_SECONDS = 5;

/** Stands between requests and a database that may go away at any time, and come back empty. */
export class Keeper {
  readonly #database: Database;
  readonly #log: (message: string) => void;
  #ready: Promise<void> | undefined;
  #isAway = false;

  constructor(database: Database, log: (message: string) => void) {
    this.#database = database;
    this.#log = log;
  }

  /** As last seen. */
  get isAway(): boolean {
    return this.#isAway;
  }

  /** A database that is away may yet come. One that can never do throws a `Failure`. */
  async start(): Promise<void> {
    try {
      await this.#prepare();
    } catch (error) {
      if (error instanceof Failure) throw error;
      this.#noteAway(error);
    }
  }

  /** Does work on the database, or refuses the request with 503. */
  async use<Result>(work: (database: Database) => Promise<Result>): Promise<Result> {
    try {
      await this.#prepare();
      const result = await work(this.#database);
      if (this.#isAway) this.#log(`The database ${this.#database.label} is back`);
      this.#isAway = false;
      return result;
    } catch (error) {
      this.#noteAway(error);
      throw new Refusal(503, 'database-away', 'The scores are out of reach', RETRY_AFTER_SECONDS);
    }
  }

  #prepare(): Promise<void> {
    this.#ready ??= migrate(this.#database).then(() => this.#database.share?.());
    return this.#ready;
  }

  #noteAway(error: unknown): void {
    if (!this.#isAway)
      this.#log(`The database ${this.#database.label} is away: ${reasonOf(error)}`);
    this.#isAway = true;
    this.#ready = undefined;
  }
}
