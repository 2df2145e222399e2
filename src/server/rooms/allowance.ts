import type { Clock } from '../../session/clock.ts';

/** A token bucket. It starts full, and fills again at a steady rate. */
export class Allowance {
  readonly #clock: Clock;
  readonly #size: number;
  readonly #perMs: number;
  #left: number;
  #countedAt: number;

  constructor(clock: Clock, size: number, perSecond: number) {
    this.#clock = clock;
    this.#size = size;
    this.#perMs = perSecond / 1000;
    this.#left = size;
    this.#countedAt = clock.now();
  }

  get left(): number {
    const now = this.#clock.now();
    this.#left = Math.min(this.#size, this.#left + (now - this.#countedAt) * this.#perMs);
    this.#countedAt = now;
    return this.#left;
  }

  get isFull(): boolean {
    return this.left === this.#size;
  }

  /** False, and nothing is spent, if there is not that much. */
  spend(amount: number): boolean {
    if (this.left < amount) return false;
    this.#left -= amount;
    return true;
  }
}
