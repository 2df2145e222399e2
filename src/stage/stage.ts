import { effect, signal, untracked, type Signal } from '@preact/signals';
import type { Point } from '../engine/board/grid.ts';
import type { Action, GameEvent, Kit, Sight } from '../engine/contract/game.ts';
import type { Run } from '../engine/run/run.ts';
import { Pace } from '../session/pace.ts';
import type { Board, BoardContext } from './board.ts';
import { canvasLosses } from './drawing/art.ts';
import { Effects } from './drawing/effects.ts';
import { Surface } from './drawing/surface.ts';
import { Viewport } from './drawing/viewport.ts';
import { isDark, watch } from './preferences.ts';
import type { View } from './view.ts';

type Services<K extends Kit> = Pick<
  BoardContext<K>,
  'act' | 'hold' | 'ask' | 'isHeld' | 'isOn' | 'keep'
>;

/** Whoever puts a run on stage: a game being played, a replay, or a still picture. */
export interface Director<K extends Kit> extends Partial<Services<K>> {
  /** Lets ticks pass in place of the run's own `advance`: a replay feeds its actions here. */
  advance?(ticks: number): void;
  /** After time has passed or an action was taken. */
  onChange?(): void;
  /** In the very tick of the event, which is still under way: look only at `run.tick`. */
  onEvent?(event: GameEvent<K>): void;
  /** A frame came far too late. Time has stopped. */
  onStall?(): void;
  onError?(error: unknown): void;
}

/** While nothing happens, what is drawn with the DOM is brought up to date this often. */
const QUIET_REFRESH_MS = 250;

/** Shows a run: it keeps time, hands events to the board, and draws only when there is a need. */
export class Stage<K extends Kit = Kit> {
  readonly view: View<K>;
  readonly pace = new Pace();
  readonly surface: Surface<K>;
  readonly viewport: Viewport;
  /** For components: current after every event, and a few times a second. */
  readonly sight: Signal<Sight<K>>;
  readonly board: Signal<Board<K>>;
  readonly cursor = signal<Point>({ x: 0, y: 0 });
  readonly caption = signal('');
  readonly announcement = signal({ text: '' });
  run: Run<K>;

  readonly #director: Director<K>;
  readonly #effects = new Effects((strength) => this.surface.shake(strength));
  #latest: Sight<K>;
  #before: Sight<K> | undefined;
  #events: GameEvent<K>[] = [];
  #publishedAt = 0;
  #frameRequest = 0;

  constructor(view: View<K>, run: Run<K>, director: Director<K> = {}) {
    this.view = view;
    this.run = run;
    this.#director = director;
    const isLive = (director.act ?? director.advance) !== undefined;
    this.surface = new Surface(run.mode.realTime && isLive);
    this.viewport = new Viewport(view.pans && isLive, () => this.redraw());
    this.#latest = run.look();
    this.sight = signal(this.#latest);
    this.board = signal(this.#createBoard());
  }

  /** Draws in the element until the returned function is called. */
  mount(element: HTMLElement): () => void {
    element.append(this.surface.element);
    const stops = [
      // Drawing at once, inside the observer, keeps a stretched frame from showing.
      this.viewport.observe(element, () => this.#guard(() => this.#draw(performance.now()))),
      effect(() => this.viewport.follow(this.cursor.value)),
      isDark.subscribe(() => this.redraw()),
      canvasLosses.subscribe(() => this.redraw()),
    ];
    return () => {
      stops.forEach((stop) => stop());
      this.board.peek().dispose?.();
      this.pace.stop();
      cancelAnimationFrame(this.#frameRequest);
      this.#frameRequest = 0;
      this.surface.element.remove();
    };
  }

  /** Puts another run on stage, with a new board: nothing is left of the last. */
  show(run: Run<K>): void {
    this.board.peek().dispose?.();
    this.run.listen();
    this.run = run;
    this.#events = [];
    this.#before = undefined;
    this.#latest = run.look();
    this.#effects.clear();
    this.surface.reset();
    this.caption.value = '';
    this.sight.value = this.#latest;
    this.board.value = this.#createBoard();
    this.redraw();
  }

  start(): void {
    this.pace.start(performance.now());
    this.redraw();
  }

  stop(): void {
    this.pace.stop();
  }

  /** Lets the ticks pass that the wall clock owes. Called before input, it times that exactly. */
  catchUp(now: number = performance.now()): void {
    const ticks = this.pace.take(now, this.#needsEveryFrame);
    if (ticks === 'stalled') {
      this.pace.stop();
      this.#director.onStall?.();
    } else if (ticks > 0) {
      this.advance(ticks, now);
    }
  }

  advance(ticks: number, now: number = performance.now()): void {
    const { run } = this;
    const pass = (count: number): void =>
      this.#director.advance ? this.#director.advance(count) : run.advance(count);
    if (run.mode.realTime) {
      pass(ticks - 1);
      this.#before = run.look();
      pass(1);
    } else {
      pass(ticks);
    }
    this.#changed(!this.pace.isRunning || now - this.#publishedAt > QUIET_REFRESH_MS);
    this.board.peek().onTime?.();
  }

  act(action: Action<K>): boolean {
    if (!this.run.act(action)) return false;
    this.#changed(true);
    this.redraw();
    return true;
  }

  redraw(): void {
    this.#frameRequest ||= requestAnimationFrame((now) => {
      this.#frameRequest = 0;
      this.#guard(() => {
        this.catchUp(now);
        this.#draw(now);
      });
    });
  }

  get #needsEveryFrame(): boolean {
    return this.run.mode.realTime || this.#director.advance !== undefined;
  }

  #changed(publish: boolean): void {
    const statusChanged = this.run.status !== this.#latest.status;
    this.#latest = this.run.look();
    const events = this.#events.splice(0);
    if (statusChanged || events.some(({ type }) => type === 'jumped')) this.#before = undefined;
    if (publish || statusChanged || events.length > 0) {
      this.#publishedAt = performance.now();
      this.sight.value = this.#latest;
    }
    for (const event of events) this.#guard(() => this.board.peek().onEvent?.(event));
    this.#director.onChange?.();
  }

  #draw(now: number): void {
    const board = this.board.peek();
    const sight = this.#latest;
    const camera = this.viewport.fit((room) => board.extent(sight, room));
    const isMoving = this.pace.isRunning && this.#needsEveryFrame;
    const between = isMoving ? this.pace.fraction : 1;
    const instant = { sight, before: this.#before ?? sight, between, now };
    const isBusy = camera && this.surface.draw(board, camera, instant, this.#effects);
    if (isBusy || isMoving) this.redraw();
  }

  #guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.pace.stop();
      if (!this.#director.onError) throw error;
      this.#director.onError(error);
    }
  }

  #createBoard(): Board<K> {
    const { run } = this;
    const director = this.#director;
    const announce = (text: string): void => {
      this.announcement.value = { text };
    };
    run.listen((event) => {
      this.#events.push(event);
      director.onEvent?.(event);
    });
    const context: BoardContext<K> = {
      setup: run.setup,
      laws: run.ruleset.laws,
      effects: this.#effects,
      cursor: this.cursor,
      interactive: director.act !== undefined,
      look: () => {
        watch(this.sight);
        return this.#latest;
      },
      act: (action) => director.act?.(action) ?? false,
      standingMoves: () => run.standingMoves(),
      now: () => performance.now(),
      redraw: () => this.redraw(),
      announce,
      say: (text = '') => {
        this.caption.value = text;
        if (text) announce(text);
      },
      hold: (ms) => director.hold?.(ms),
      ask: async (question, options) => director.ask?.(question, options),
      isHeld: (intent) => director.isHeld?.(intent) ?? false,
      isOn: (id) => director.isOn?.(id) ?? false,
      keep: (name, choice) => director.keep?.(name, choice),
    };
    return untracked(() => this.view.createBoard(context));
  }
}
