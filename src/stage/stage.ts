import { effect, signal, type Signal, untracked } from '@preact/signals';
import type { Point } from '../engine/board/grid.ts';
import type { Kit } from '../engine/contract/game.ts';
import type { Clock } from '../session/clock.ts';
import type { GameLoop } from '../session/loop.ts';
import type { Board, BoardContext } from './board.ts';
import { canvasLosses } from './drawing/art.ts';
import { Effects } from './drawing/effects.ts';
import { Surface } from './drawing/surface.ts';
import { Viewport } from './drawing/viewport.ts';
import { isDark, watch } from './preferences.ts';
import type { View } from './view.ts';

type Services<K extends Kit> = Pick<
  BoardContext<K>,
  'act' | 'hold' | 'ask' | 'nameOf' | 'isHeld' | 'isOn' | 'keep' | 'hasGhost' | 'notes' | 'note'
>;

/** What a stage needs of a game being played. A replay gives less, and a still picture none. */
interface StageHooks<K extends Kit> extends Partial<Services<K>> {
  onError?(error: unknown): void;
  /** The side that the player has chosen for a tile, in CSS pixels. */
  readonly tileSize?: () => number | undefined;
}

export const pageClock: Clock = {
  now: () => performance.now(),
  after(ms, then) {
    const timer = setTimeout(then, ms);
    return () => clearTimeout(timer);
  },
};

/** Shows a run: it gives its loop frames, keys events to the board, and draws only at need. */
export class Stage<K extends Kit = Kit> {
  readonly view: View<K>;
  readonly loop: GameLoop<K>;
  readonly surface: Surface<K>;
  readonly viewport: Viewport;
  readonly board: Signal<Board<K>>;
  readonly cursor = signal<Point>({ x: 0, y: 0 });
  readonly caption = signal('');
  readonly announcement = signal({ text: '' });

  readonly #hooks: StageHooks<K>;
  readonly #effects = new Effects((strength) => this.surface.shake(strength));
  readonly #stopListening: () => void;
  #frameRequest = 0;

  constructor(view: View<K>, loop: GameLoop<K>, hooks: StageHooks<K> = {}) {
    this.view = view;
    this.loop = loop;
    this.#hooks = hooks;
    const isLive = hooks.act !== undefined || loop.isFed;
    this.surface = new Surface(loop.run.mode.realTime && isLive);
    this.viewport = new Viewport(view.pans && isLive, () => this.redraw(), hooks.tileSize);
    this.board = signal(this.#createBoard());
    this.#stopListening = loop.listen({
      onEvent: (event) => this.#guard(() => this.board.peek().onEvent?.(event)),
      onTime: () => this.board.peek().onTime?.(),
      onWake: () => this.redraw(),
      onReplace: () => this.#startAfresh(),
    });
  }

  /** Draws in the element until the returned function is called. */
  mount(element: HTMLElement): () => void {
    element.append(this.surface.element);
    const stops = [
      // A room's loop outlives its screen, and gets a new stage after Back and Forward.
      this.#stopListening,
      // Drawing at once, inside the observer, keeps a stretched frame from showing.
      this.viewport.observe(element, () => this.#guard(() => this.#draw(performance.now()))),
      effect(() => this.viewport.follow(this.cursor.value)),
      isDark.subscribe(() => this.redraw()),
      canvasLosses.subscribe(() => this.redraw()),
    ];
    return () => {
      stops.forEach((stop) => stop());
      this.board.peek().dispose?.();
      this.loop.stop();
      cancelAnimationFrame(this.#frameRequest);
      this.#frameRequest = 0;
      this.surface.element.remove();
    };
  }

  redraw(): void {
    this.#frameRequest ||= requestAnimationFrame((now) => {
      this.#frameRequest = 0;
      this.#guard(() => {
        this.loop.catchUp(now);
        this.#draw(now);
      });
    });
  }

  /** Another run gets a new board: nothing is left of the last. */
  #startAfresh(): void {
    this.board.peek().dispose?.();
    this.#effects.clear();
    this.surface.reset();
    this.caption.value = '';
    this.board.value = this.#createBoard();
    this.redraw();
  }

  #draw(now: number): void {
    const board = this.board.peek();
    const { latest: sight, before = sight, pace, needsEveryFrame } = this.loop;
    const isMoving = pace.isRunning && needsEveryFrame;
    // In real time a board changes its size only with an event, and each of those is published.
    const basis = isMoving ? this.loop.sight.peek() : undefined;
    const camera = this.viewport.fit((room) => board.extent(sight, room), basis);
    const between = isMoving ? pace.fraction : 1;
    const instant = { sight, before, between, now };
    const isBusy = camera && this.surface.draw(board, camera.shot, instant, this.#effects);
    if (isBusy || isMoving) this.redraw();
  }

  #guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.loop.stop();
      if (!this.#hooks.onError) throw error;
      this.#hooks.onError(error);
    }
  }

  #createBoard(): Board<K> {
    const { loop } = this;
    const { run } = loop;
    const hooks = this.#hooks;
    const announce = (text: string): void => {
      this.announcement.value = { text };
    };
    const context: BoardContext<K> = {
      setup: run.setup,
      laws: run.ruleset.laws,
      effects: this.#effects,
      cursor: this.cursor,
      interactive: hooks.act !== undefined,
      look: () => {
        watch(loop.sight);
        return loop.latest;
      },
      act: (action) => hooks.act?.(action) ?? false,
      standingMoves: () => run.standingMoves(),
      now: () => performance.now(),
      redraw: () => this.redraw(),
      announce,
      say: (text = '') => {
        this.caption.value = text;
        if (text) announce(text);
      },
      hold: (ms) => hooks.hold?.(ms),
      allowsHints: hooks.ask !== undefined,
      ask: async (question, options) => hooks.ask?.(question, options),
      nameOf: (seat) => hooks.nameOf?.(seat),
      isHeld: (intent) => hooks.isHeld?.(intent) ?? false,
      isOn: (id) => hooks.isOn?.(id) ?? false,
      keep: (name, choice) => hooks.keep?.(name, choice),
      hasGhost: hooks.hasGhost,
      notes: () => hooks.notes?.(),
      note: (notes) => hooks.note?.(notes),
    };
    return untracked(() => this.view.createBoard(context));
  }
}
