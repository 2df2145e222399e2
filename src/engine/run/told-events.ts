/** An event that a rollback took back is expected again for this long. */
const EXPECTED_TICKS = 60;

interface Event {
  readonly type: string;
  readonly seat?: unknown;
}

export interface TimedEvent<E> {
  readonly tick: number;
  readonly event: E;
}

/** Tried in this order, so that a near likeness never takes the place of a true one. */
const LIKENESSES: readonly ((event: Event) => string)[] = [
  (event) => JSON.stringify(event),
  ({ type, seat }) => JSON.stringify([type, seat]),
];

/** Sorts a predicted run's events into news, and those that a rollback has only played again. */
export class ToldEvents<E extends Event> {
  /** Of the present run, and not yet sorted. */
  #heard: TimedEvent<E>[] = [];
  /** Of the present run, and told. */
  #told: TimedEvent<E>[] = [];
  /** Told, and then taken back at their `tick`. */
  #expected: TimedEvent<E>[] = [];
  #settledTick = 0;

  hear(timed: TimedEvent<E>): void {
    this.#heard.push(timed);
  }

  settle(tick: number): void {
    this.#settledTick = tick;
  }

  /** All that is not settled is about to be played again. */
  rollBack(now: number): void {
    const isSettled = ({ tick }: TimedEvent<E>): boolean => tick < this.#settledTick;
    for (const timed of this.#told) {
      if (!isSettled(timed)) this.#expected.push({ tick: now, event: timed.event });
    }
    this.#told = [];
    this.#heard = this.#heard.filter(isSettled);
  }

  take(now: number): TimedEvent<E>[] {
    let news = this.#heard;
    this.#heard = [];
    this.#told = [...this.#told.filter(({ tick }) => tick >= this.#settledTick), ...news];
    for (const likeness of LIKENESSES) {
      news = news.filter(({ event }) => !this.#wasExpected(event, likeness));
    }
    this.#expected = this.#expected.filter(({ tick }) => now - tick < EXPECTED_TICKS);
    return news;
  }

  /** Each expected event stands for one that comes. */
  #wasExpected(event: E, likeness: (event: Event) => string): boolean {
    const index = this.#expected.findIndex(
      (each) => each.event.type === event.type && likeness(each.event) === likeness(event),
    );
    if (index >= 0) this.#expected.splice(index, 1);
    return index >= 0;
  }
}
