import { type Clock, Timer } from '../../session/clock.ts';

/** Does one short step of work, and says whether there is more. */
export type Job = () => boolean;

const TURN_MS = 1;
/** After this long, sockets and requests are served. */
const SLICE_MS = 3;

/** Shares the thread between the rooms' own play, in turns, and everything else that waits. */
export class Scheduler {
  readonly #clock: Clock;
  readonly #timer: Timer;
  /** A set keeps its order, so it is also the queue. */
  readonly #jobs = new Set<Job>();

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#timer = new Timer(clock);
  }

  /** Adding one that already waits changes nothing. */
  add(job: Job): void {
    this.#jobs.add(job);
    if (!this.#timer.isSet) this.#timer.set(0, () => this.#work());
  }

  #work(): void {
    const until = this.#clock.now() + SLICE_MS;
    for (const job of this.#jobs) {
      this.#jobs.delete(job);
      if (this.#takeTurn(job)) this.#jobs.add(job);
      if (this.#clock.now() >= until) break;
    }
    if (this.#jobs.size > 0) this.#timer.set(0, () => this.#work());
  }

  #takeTurn(job: Job): boolean {
    const until = this.#clock.now() + TURN_MS;
    while (job()) if (this.#clock.now() >= until) return true;
    return false;
  }
}
