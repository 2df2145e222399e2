import { busy, type Refusal } from '../http/refusal.ts';

export interface QueueLimits {
  /** One address gets all but one of them, which is left for anyone else. */
  readonly threads: number;
  readonly maxWaiting: number;
  readonly maxWaitingBytes: number;
}

export interface Sender {
  readonly address: string;
  /** Aborted when nobody waits for the answer any more. */
  readonly signal: AbortSignal;
}

interface Waiting {
  readonly bytes: number;
  readonly begin: () => void;
  readonly refuse: (refusal: Refusal) => void;
}

/** Shares threads, and the room to wait for one, between addresses. */
export class FairQueue {
  readonly #limits: QueueLimits;
  /** By address, in the order of their turns. No list is empty. */
  readonly #waiting = new Map<string, Waiting[]>();
  /** The address of each job under way. */
  readonly #running: string[] = [];

  constructor(limits: QueueLimits) {
    this.#limits = limits;
  }

  get runningCount(): number {
    return this.#running.length;
  }

  /** Does the job when its turn comes, or refuses it with 503. */
  async run<Result>(sender: Sender, bytes: number, job: () => Promise<Result>): Promise<Result> {
    await this.#takeTurn(sender, bytes);
    try {
      return await job();
    } finally {
      this.#running.splice(this.#running.indexOf(sender.address), 1);
      this.#beginNext();
    }
  }

  #takeTurn({ address, signal }: Sender, bytes: number): Promise<void> {
    return new Promise((begin, refuse) => {
      const job = { bytes, begin, refuse };
      this.#waiting.set(address, [...(this.#waiting.get(address) ?? []), job]);
      // The app sends again after a while, and must not find its own copy ahead of it.
      signal.addEventListener('abort', () => this.#refuse(address, job));
      this.#beginNext();
      this.#shed(this.#limits.maxWaiting, () => 1);
      this.#shed(this.#limits.maxWaitingBytes, (each) => each.bytes);
    });
  }

  #beginNext(): void {
    const { threads } = this.#limits;
    if (this.#running.length >= threads) return;
    const threadsOf = (address: string): number =>
      this.#running.filter((each) => each === address).length;
    const [address] = [...this.#waiting.keys()].sort((a, b) => threadsOf(a) - threadsOf(b));
    if (address === undefined || threadsOf(address) >= Math.max(threads - 1, 1)) return;

    const [job, ...rest] = this.#waiting.get(address)!;
    // A key that is set anew goes to the back of the map.
    this.#waiting.delete(address);
    if (rest.length > 0) this.#waiting.set(address, rest);
    this.#running.push(address);
    job!.begin();
  }

  /** While more than the limit waits, the address that has most of it loses its newest job. */
  #shed(limit: number, weigh: (job: Waiting) => number): void {
    const shares = Array.from(this.#waiting, ([address, jobs]) => ({
      address,
      newest: jobs.at(-1)!,
      weight: jobs.reduce((sum, job) => sum + weigh(job), 0),
    }));
    if (shares.reduce((sum, { weight }) => sum + weight, 0) <= limit) return;
    const { address, newest } = shares.reduce((a, b) => (b.weight >= a.weight ? b : a));
    this.#refuse(address, newest);
    this.#shed(limit, weigh);
  }

  /** A job that has begun is left to finish. */
  #refuse(address: string, job: Waiting): void {
    const jobs = this.#waiting.get(address);
    if (!jobs?.includes(job)) return;
    jobs.splice(jobs.indexOf(job), 1);
    if (jobs.length === 0) this.#waiting.delete(address);
    job.refuse(busy('Too many scores are waiting to be checked'));
  }
}
