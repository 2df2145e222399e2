class Exhausted extends Error {}

/** One instance serves every time: it never gets out, and a stack trace costs more than a count. */
const EXHAUSTED = new Exhausted('The solver ran out of steps');

/** Steps that a piece of work may still take, each some nanoseconds long. */
export class Budget {
  #steps: number;

  private constructor(steps: number) {
    this.#steps = steps;
  }

  /** The result of the work, or nothing if it needs more steps than these. */
  static within<T>(steps: number, work: (budget: Budget) => T): T | undefined {
    try {
      return work(new Budget(steps));
    } catch (error) {
      if (error === EXHAUSTED) return undefined;
      throw error;
    }
  }

  spend(steps: number): void {
    this.#steps -= steps;
    if (this.#steps < 0) this.giveUp();
  }

  giveUp(): never {
    throw EXHAUSTED;
  }
}
