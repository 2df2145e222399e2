import type { Direction } from '../../engine/board/grid.ts';

/** A long walk is hurried so as to take about this long, since the clock is running. */
const WALK_MS = 1100;
const SLOWEST_STEP_MS = 90;
const FASTEST_STEP_MS = 28;

/** Moves that the porter makes by himself, one after another, until anything interrupts him. */
export class AutoWalk {
  readonly #step: (dir: Direction) => boolean;
  readonly #onEnd: () => void;
  #moves: readonly Direction[] = [];
  #made = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** A step that is refused, as all are during a pause, ends the walk. */
  constructor(step: (dir: Direction) => boolean, onEnd: () => void) {
    this.#step = step;
    this.#onEnd = onEnd;
  }

  /** Whether more steps are to come. */
  get isUnderWay(): boolean {
    return this.#made < this.#moves.length;
  }

  start(moves: readonly Direction[], stepMs: number = paceFor(moves.length)): void {
    this.stop();
    this.#moves = moves;
    if (this.isUnderWay) this.#goOn(stepMs);
  }

  stop(): void {
    if (this.#moves.length === 0) return;
    clearTimeout(this.#timer);
    this.#moves = [];
    this.#made = 0;
    this.#onEnd();
  }

  #goOn(stepMs: number): void {
    const isTaken = this.#step(this.#moves[this.#made++]!);
    if (isTaken && this.isUnderWay) this.#timer = setTimeout(() => this.#goOn(stepMs), stepMs);
    else this.stop();
  }
}

function paceFor(steps: number): number {
  return Math.max(FASTEST_STEP_MS, Math.min(SLOWEST_STEP_MS, WALK_MS / steps));
}
