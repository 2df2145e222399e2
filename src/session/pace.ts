import { TICK_MS } from '../engine/limits.ts';

/** A frame this late is a stall: the player has seen nothing, so the game pauses. */
const STALL_MS = 1000;
/** A shorter hiccup slows the game for a moment, so that it never jumps into a death. */
const LONGEST_FRAME_MS = 100;
/** Keeps sums of fractions of a millisecond from falling just short of a tick. */
const ROUNDING = 1e-6;

/** Turns the wall clock into ticks: the same ticks, whatever the frame rate. */
export class Pace {
  speed = 1;
  #last: number | undefined;
  #owed = 0;

  get isRunning(): boolean {
    return this.#last !== undefined;
  }

  /** How far the wall clock has gone into the next tick, from 0 to 1. */
  get fraction(): number {
    return Math.max(0, this.#owed);
  }

  start(now: number): void {
    this.#last ??= now;
  }

  stop(): void {
    this.#last = undefined;
  }

  /** The ticks that have come due. Only a game that gets every frame can stall. */
  take(now: number, everyFrame: boolean): number | 'stalled' {
    if (this.#last === undefined || now <= this.#last) return 0;
    const elapsed = now - this.#last;
    this.#last = now;
    if (everyFrame && elapsed > STALL_MS) return 'stalled';
    const counted = everyFrame ? Math.min(elapsed, LONGEST_FRAME_MS) : elapsed;
    this.#owed += (counted * this.speed) / TICK_MS;
    const ticks = Math.floor(this.#owed + ROUNDING);
    this.#owed -= ticks;
    return ticks;
  }
}
