import { type Clock, Timer } from './clock.ts';

/** The most play that a crash can cost. Pausing, leaving and closing the tab save at once. */
const TURN_BASED_MS = 200;
const REAL_TIME_MS = 2000;

export class Autosave {
  readonly #timer: Timer;
  readonly #delay: number;
  readonly #save: () => void;

  constructor(clock: Clock, realTime: boolean, save: () => void) {
    this.#timer = new Timer(clock);
    this.#delay = realTime ? REAL_TIME_MS : TURN_BASED_MS;
    this.#save = save;
  }

  /** Notes that the run has changed. One that was only looked at never displaces another's save. */
  schedule(): void {
    if (!this.#timer.isSet) this.#timer.set(this.#delay, this.#save);
  }

  flush(): void {
    if (!this.#timer.isSet) return;
    this.#timer.clear();
    this.#save();
  }
}
