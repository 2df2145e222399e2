import { availableParallelism } from 'node:os';
import { Failure } from '../failure.ts';
import { busy, Refusal } from '../http/refusal.ts';
import { createPool } from '../threads/pool.ts';
import type { Submission, work } from './check-worker.ts';
import { FairQueue, type QueueLimits, type Sender } from './fair-queue.ts';
import type { Entry } from './store/scores.ts';

export interface CheckLimits extends QueueLimits {
  readonly milliseconds: number;
}

const LIMITS: CheckLimits = {
  threads: Math.min(Math.max(availableParallelism(), 2) + 1, 4),
  milliseconds: 10_000,
  maxWaiting: 500,
  maxWaitingBytes: 32 * 1024 * 1024,
};

/** A check that had a processor for less than this share of its time was held up by load. */
const FAIR_SHARE_OF_PROCESSOR = 0.5;

/** Plays submissions in threads, each under a time limit that starts when its turn comes. */
export class Checker {
  readonly #milliseconds: number;
  readonly #queue: FairQueue;
  readonly #pool;

  constructor(given: Partial<CheckLimits> = {}) {
    const limits = { ...LIMITS, ...given };
    this.#milliseconds = limits.milliseconds;
    this.#queue = new FairQueue(limits);
    const worker = new URL('./check-worker.ts', import.meta.url);
    this.#pool = createPool<typeof work>(worker, limits.threads);
  }

  check(submission: Submission, sender: Sender): Promise<Entry> {
    return this.#queue.run(sender, submission.body.length, () => this.#play(submission));
  }

  close(): Promise<void> {
    return this.#pool.close();
  }

  async #play(submission: Submission): Promise<Entry> {
    const usageBefore = process.cpuUsage();
    const clock = new AbortController();
    const timer = setTimeout(() => clock.abort(), this.#milliseconds);
    try {
      return await this.#pool.run(submission, clock.signal);
    } catch (error) {
      if (error instanceof Failure) {
        throw new Refusal(error.code === 'too-large' ? 413 : 422, error.code, error.message);
      }
      throw clock.signal.aborted ? this.#outOfTime(process.cpuUsage(usageBefore)) : error;
    } finally {
      clearTimeout(timer);
    }
  }

  /** A 422 is final, so it is given only when the replay is to blame and not the machine. */
  #outOfTime({ user, system }: NodeJS.CpuUsage): Refusal {
    // Node 20 tells the processor time of the whole process only.
    const processorMs = (user + system) / 1000 / this.#queue.runningCount;
    if (processorMs < this.#milliseconds * FAIR_SHARE_OF_PROCESSOR) {
      return busy('The server is too busy to play the replay in time');
    }
    const message = `The replay takes more than ${this.#milliseconds} ms to play`;
    return new Refusal(422, 'too-slow', message);
  }
}
