import { signal, type Signal } from '@preact/signals-core';
import type { Action, GameEvent, Kit, Sight } from '../engine/contract/game.ts';
import type { Run } from '../engine/run/run.ts';
import type { Clock } from './clock.ts';
import { Pace } from './pace.ts';

/** Whoever follows a run. After each change, all hear its events, then `onChange`, then `onTime`. */
export interface LoopListener<K extends Kit> {
  onEvent?(event: GameEvent<K>, tick: number): void;
  /** Time has passed, or an action was taken. */
  onChange?(): void;
  /** Time has passed. */
  onTime?(): void;
  /** Something happened between frames: an action, a step by hand, or time starting. */
  onWake?(): void;
  /** Another run has taken this one's place. */
  onReplace?(): void;
  /** A frame came far too late. Time has stopped. */
  onStall?(): void;
}

/** Lets ticks pass in place of the run's own `advance`: a replay feeds in its actions here. */
type Feed = (ticks: number) => void;

/** While nothing happens, `sight` is brought up to date this often. */
const QUIET_REFRESH_MS = 250;

/** Keeps a run in step with a clock, and tells its listeners what happens. */
export class GameLoop<K extends Kit = Kit> {
  readonly pace = new Pace();
  readonly isFed: boolean;
  /** For components: current after every event, and a few times a second. */
  readonly sight: Signal<Sight<K>>;
  run: Run<K>;
  /** Always current. */
  latest: Sight<K>;
  /** In real time, one tick earlier; none after a jump, across which nothing should glide. */
  before: Sight<K> | undefined;

  readonly #clock: Clock;
  readonly #pass: Feed;
  readonly #listeners = new Set<LoopListener<K>>();
  #events: { event: GameEvent<K>; tick: number }[] = [];
  #publishedAt = 0;

  constructor(run: Run<K>, clock: Clock, feed?: Feed) {
    this.run = run;
    this.latest = run.look();
    this.sight = signal(this.latest);
    this.isFed = feed !== undefined;
    this.#clock = clock;
    this.#pass = feed ?? ((ticks) => this.run.advance(ticks));
    this.#collectEvents();
  }

  /** Otherwise nothing moves by itself, and no frame is drawn while the player thinks. */
  get needsEveryFrame(): boolean {
    return this.run.mode.realTime || this.isFed;
  }

  /** Until the returned function is called. */
  listen(listener: LoopListener<K>): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  start(): void {
    this.pace.start(this.#clock.now());
    this.#tell('onWake');
  }

  stop(): void {
    this.pace.stop();
  }

  /** Lets the ticks pass that the clock owes. Called before input, it times that exactly. */
  catchUp(now: number = this.#clock.now()): void {
    const ticks = this.pace.take(now, this.needsEveryFrame);
    if (ticks === 'stalled') {
      this.pace.stop();
      this.#tell('onStall');
    } else if (ticks > 0) {
      this.#advance(ticks, now);
    }
  }

  /** One tick, whatever the clock says. */
  step(): void {
    this.#advance(1, this.#clock.now());
    this.publish();
    this.#tell('onWake');
  }

  act(action: Action<K>): boolean {
    if (!this.run.act(action)) return false;
    this.#changed(true);
    this.#tell('onWake');
    return true;
  }

  replace(run: Run<K>): void {
    this.run.listen();
    this.run = run;
    this.before = undefined;
    this.latest = run.look();
    this.#collectEvents();
    this.publish();
    this.#tell('onReplace');
  }

  /**
   * For a feed that predicts: goes on with a corrected run of the same game, and the events that are
   * new in it. Unlike `replace`, it keeps the board and its animations.
   */
  correct(run: Run<K>, events: readonly { event: GameEvent<K>; tick: number }[]): void {
    this.run = run;
    for (const timed of events) this.#events.push(timed);
  }

  /** Brings `sight` up to this very tick. */
  publish(): void {
    this.#publishedAt = this.#clock.now();
    this.sight.value = this.latest;
  }

  #advance(ticks: number, now: number): void {
    if (this.run.mode.realTime) {
      this.#pass(ticks - 1);
      // A feed may act, or put in a corrected run, even while no tick passes.
      this.before = ticks === 1 && !this.isFed ? this.latest : this.run.look();
      this.#pass(1);
    } else {
      this.#pass(ticks);
    }
    this.#changed(!this.pace.isRunning || now - this.#publishedAt > QUIET_REFRESH_MS);
    this.#tell('onTime');
  }

  #changed(isDue: boolean): void {
    const statusChanged = this.run.status !== this.latest.status;
    this.latest = this.run.look();
    const events = this.#events.splice(0);
    const hasJumped = events.some(({ event }) => event.type === 'jumped');
    if (statusChanged || hasJumped) this.before = undefined;
    if (isDue || statusChanged || events.length > 0) this.publish();
    for (const { event, tick } of events) {
      for (const listener of this.#listeners) listener.onEvent?.(event, tick);
    }
    this.#tell('onChange');
  }

  /** An event comes in the middle of a tick, so it waits until the state is whole again. */
  #collectEvents(): void {
    const { run } = this;
    this.#events = [];
    run.listen((event) => this.#events.push({ event, tick: run.tick }));
  }

  #tell(news: Exclude<keyof LoopListener<K>, 'onEvent'>): void {
    for (const listener of this.#listeners) listener[news]?.();
  }
}
