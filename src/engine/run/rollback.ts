import type { Move } from '../contract/actions.ts';
import type { Action, GameEvent, Kit } from '../contract/game.ts';
import type { Run, TimedAction } from './run.ts';
import { type TimedEvent, ToldEvents } from './told-events.ts';

/** Between the end of a round and the start of the next. */
export const PAUSE_TICKS = 250;

/** A match at one tick of its own clock, which unlike the run's goes on between rounds. */
interface Position<K extends Kit> {
  readonly run: Run<K>;
  tick: number;
  /** Ticks since the round ended. */
  paused: number;
}

/**
 * A match whose presses may arrive late. It keeps two runs: the settled one, which no press can
 * change any more, and the present, which is played again from it whenever the past changes.
 * Ticks are those of the match's clock. A press that the rules refuse does nothing, on any side.
 */
export class Rollback<K extends Kit = Kit> {
  readonly #opening: Run<K>;
  readonly #told: ToldEvents<GameEvent<K>> | undefined;
  /** By tick, from the settled one on. */
  readonly #presses = new Map<number, Move[]>();
  /** Our own presses whose true tick is not known yet, oldest first. */
  #guesses: TimedAction[] = [];
  /** Before the presses of its tick. */
  #settled: Position<K>;
  /** After the presses of its tick. */
  #present: Position<K>;
  #isStale = true;

  /** Events are kept only if someone will take them. */
  constructor(opening: Run<K>, { keepsEvents = false } = {}) {
    this.#opening = opening.clone();
    this.#told = keepsEvents ? new ToldEvents() : undefined;
    this.#settled = { run: opening.clone(), tick: 0, paused: 0 };
    this.#present = { run: opening.clone(), tick: 0, paused: 0 };
  }

  get tick(): number {
    return this.#present.tick;
  }

  /** The present, as far as it is known. After a rollback it is another object. */
  get run(): Run<K> {
    this.#refresh();
    return this.#present.run;
  }

  get settledTick(): number {
    return this.#settled.tick;
  }

  /** The true match so far. */
  get settled(): Run<K> {
    return this.#settled.run;
  }

  /** A press whose tick is certain. Within a tick, presses count in the order of adding. */
  add(press: TimedAction): void {
    if (press.tick < this.#settled.tick) throw new RangeError(`Tick ${press.tick} is settled`);
    this.#file(press);
    if (press.tick <= this.tick) this.#isStale = true;
  }

  /** Adds a press at the present tick, if the rules take it there. */
  act(action: Move): boolean {
    const isTaken = this.run.act(action as Action<K>);
    if (isTaken) this.#file({ tick: this.tick, action });
    return isTaken;
  }

  /** A press at the present tick, which counts until `confirm` gives its true one. */
  guess(action: Move): void {
    this.run.act(action as Action<K>);
    this.#guesses.push({ tick: this.tick, action });
  }

  /** The oldest guess was made at this tick. */
  confirm(tick: number): void {
    const guess = this.#guesses.shift();
    if (!guess) return;
    this.add({ tick, action: guess.action });
    this.#isStale = true;
  }

  dropGuesses(): void {
    this.#guesses = [];
    this.#isStale = true;
  }

  advanceTo(tick: number): void {
    this.#refresh();
    while (this.#present.tick < tick) {
      passTick(this.#present);
      this.#playPresent();
    }
  }

  /** No more presses will come for the ticks before this one. */
  settle(tick: number): void {
    // A guess that the server has not seen by now will be placed later than it was made.
    if (this.#guesses.some((guess) => guess.tick < tick)) {
      this.#guesses = this.#guesses.map((guess) => ({
        ...guess,
        tick: Math.max(guess.tick, tick),
      }));
      this.#isStale = true;
    }
    // The present has to pass through these ticks first, or their events would never be told.
    if (this.#told || this.tick < tick) this.advanceTo(tick);
    this.#advanceSettled(tick);
  }

  /** Starts afresh from a record of every certain press. What it settles is not told. */
  restore(presses: readonly TimedAction[], settledTick: number): void {
    this.#presses.clear();
    for (const press of presses) this.#file(press);
    this.#settled = { run: this.#opening.clone(), tick: 0, paused: 0 };
    this.#advanceSettled(settledTick);
    this.#present.tick = Math.max(this.tick, settledTick);
    this.#isStale = true;
  }

  /** The events that have not been taken yet. One that a rollback only moved does not come again. */
  takeEvents(): TimedEvent<GameEvent<K>>[] {
    this.#refresh();
    return this.#told?.take(this.tick) ?? [];
  }

  #file({ tick, action }: TimedAction): void {
    const actions = this.#presses.get(tick);
    if (actions) actions.push(action);
    else this.#presses.set(tick, [action]);
  }

  #advanceSettled(tick: number): void {
    const settled = this.#settled;
    while (settled.tick < tick) {
      this.#playCertain(settled);
      this.#presses.delete(settled.tick);
      passTick(settled);
    }
    this.#told?.settle(settled.tick);
  }

  #refresh(): void {
    if (!this.#isStale) return;
    this.#isStale = false;
    const { tick } = this.#present;
    const present = (this.#present = { ...this.#settled, run: this.#settled.run.clone() });
    const told = this.#told;
    told?.rollBack(tick);
    if (told) present.run.listen((event) => told.hear({ tick: present.tick, event }));
    this.#playPresent();
    this.advanceTo(tick);
  }

  #playCertain({ run, tick }: Position<K>): void {
    const actions = this.#presses.get(tick);
    if (actions) for (const action of actions) run.act(action as Action<K>);
  }

  #playPresent(): void {
    const present = this.#present;
    this.#playCertain(present);
    for (const { tick, action } of this.#guesses) {
      if (tick === present.tick) present.run.act(action as Action<K>);
    }
  }
}

/** The next round begins by itself, so that every side knows its tick without being told. */
function passTick<K extends Kit>(position: Position<K>): void {
  const { run } = position;
  if (run.status === 'playing') run.advance(1);
  else if (++position.paused >= PAUSE_TICKS && run.act({ type: 'next' })) position.paused = 0;
  position.tick++;
}
