/** All that this layer knows of time. The page hands in its own, and a test one that it turns. */
export interface Clock {
  /** Milliseconds since any fixed moment. */
  now(): number;
  /** Calls `then` once, later, unless the returned function is called first. */
  after(ms: number, then: () => void): () => void;
}

/** At most one call that is waited for: setting it drops the one before. */
export class Timer {
  readonly #clock: Clock;
  #cancel: (() => void) | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get isSet(): boolean {
    return this.#cancel !== undefined;
  }

  set(ms: number, then: () => void): void {
    this.clear();
    this.#cancel = this.#clock.after(ms, () => {
      this.#cancel = undefined;
      then();
    });
  }

  clear(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }
}
