import { writeSave, type Playthrough } from '../app/storage/saves.ts';

/** The most play that a crash can cost. Pausing, leaving and closing the tab save at once. */
const TURN_BASED_MS = 200;
const REAL_TIME_MS = 2000;

export class Autosave {
  readonly #current: () => Playthrough;
  readonly #onSave: () => void;
  #timer: number | undefined;

  constructor(current: () => Playthrough, onSave: () => void) {
    this.#current = current;
    this.#onSave = onSave;
  }

  /** Notes that the run has changed. One that was only looked at never displaces another's save. */
  schedule(): void {
    if (this.#timer !== undefined) return;
    const ms = this.#current().run.mode.realTime ? REAL_TIME_MS : TURN_BASED_MS;
    this.#timer = window.setTimeout(() => this.flush(), ms);
  }

  flush(): void {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    writeSave(this.#current());
    this.#onSave();
  }
}
