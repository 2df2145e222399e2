import { availableParallelism } from 'node:os';
import type { Submission, work } from './check-worker.ts';
import { Failure } from './failure.ts';
import { createPool } from './pool.ts';
import { Refusal } from './refusal.ts';
import type { Entry } from './store/scores.ts';

interface CheckLimits {
  /** At least two, so that one long replay holds up no other. */
  readonly threads: number;
  readonly milliseconds: number;
  readonly maxWaiting: number;
  readonly maxWaitingBytes: number;
}

const LIMITS: CheckLimits = {
  threads: Math.min(Math.max(availableParallelism(), 2), 4),
  milliseconds: 10_000,
  maxWaiting: 500,
  maxWaitingBytes: 64 * 1024 * 1024,
};

const RETRY_AFTER_SECONDS = 5;

/** Plays submissions in threads, each under a time limit that starts when its turn comes. */
export class Checker {
  readonly #limits: CheckLimits;
  readonly #pool;
  readonly #waiting: (() => void)[] = [];
  #waitingBytes = 0;
  #running = 0;

  constructor(limits: Partial<CheckLimits> = {}) {
    this.#limits = { ...LIMITS, ...limits };
    const worker = new URL('./check-worker.ts', import.meta.url);
    this.#pool = createPool<typeof work>(worker, this.#limits.threads);
  }

  async check(submission: Submission): Promise<Entry> {
    await this.#takeTurn(submission.body.length);
    const { milliseconds } = this.#limits;
    const clock = new AbortController();
    const timer = setTimeout(() => clock.abort(), milliseconds);
    try {
      return await this.#pool.run(submission, clock.signal);
    } catch (error) {
      if (error instanceof Failure) {
        throw new Refusal(error.code === 'too-large' ? 413 : 422, error.code, error.message);
      }
      if (!clock.signal.aborted) throw error;
      throw new Refusal(422, 'too-slow', `The replay takes more than ${milliseconds} ms to play`);
    } finally {
      clearTimeout(timer);
      this.#passTurn();
    }
  }

  close(): Promise<void> {
    return this.#pool.close();
  }

  async #takeTurn(bytes: number): Promise<void> {
    const { threads, maxWaiting, maxWaitingBytes } = this.#limits;
    if (this.#running < threads) {
      this.#running++;
      return;
    }
    if (this.#waiting.length >= maxWaiting || this.#waitingBytes + bytes > maxWaitingBytes) {
      throw new Refusal(
        503,
        'busy',
        'Too many scores are waiting to be checked',
        RETRY_AFTER_SECONDS,
      );
    }
    this.#waitingBytes += bytes;
    await new Promise<void>((resolve) => this.#waiting.push(resolve));
    this.#waitingBytes -= bytes;
  }

  #passTurn(): void {
    const next = this.#waiting.shift();
    if (next) next();
    else this.#running--;
  }
}
