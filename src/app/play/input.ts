import type { Direction } from '../../engine/board/grid.ts';
import type { Session } from '../../session/session.ts';
import type { Board } from '../../stage/board.ts';
import { Gestures, type GestureTarget } from '../../stage/input/gestures.ts';
import { HeldKeys } from '../../stage/input/held-keys.ts';
import type { Intent } from '../../stage/input/intents.ts';
import { listenToKeyboard } from '../../stage/input/keyboard.ts';
import type { Stage } from '../../stage/stage.ts';
import { lendGamepad } from '../devices/devices.ts';

/** A gamepad cannot reach the button for it. */
const BACK_TO_RESULT: readonly Intent[] = ['pause', 'primary', 'secondary'];

interface Target {
  readonly session: Session;
  readonly stage: Stage;
}

/** Carries what the player does, on any device, to the session or to its board. */
export class PlayInput {
  readonly keys: HeldKeys;
  /** Where there is no pause: what its key does instead. */
  onMenu: (() => void) | undefined;
  readonly #target: Target;
  #gestures: Gestures | undefined;

  constructor(target: Target) {
    this.#target = target;
    this.keys = new HeldKeys({
      steers: () => target.stage.board.peek().steer !== undefined,
      steer: (dir, isPress) => target.session.steer(dir, isPress),
      press: (intent) => this.press(intent),
    });
  }

  /** Listens, with pointers inside the element, until the signal aborts. */
  listen(element: HTMLElement, signal: AbortSignal): void {
    const { session, stage } = this.#target;
    const { viewport, surface, view } = stage;
    this.#gestures = new Gestures({
      viewport,
      board: () => (viewport.camera ? this.#boardForPointer() : undefined),
      locate: (x, y) => surface.locate(viewport.camera!, x, y),
      swipe: view.swipes ? (dir) => this.#swipe(dir) : undefined,
    });
    this.#gestures.listen(element, signal);
    listenToKeyboard(this.keys, signal);
    lendGamepad(this.keys, signal);
    const pause = (): void => {
      this.keys.letGo();
      session.pause();
    };
    addEventListener('blur', () => this.#lookAway(), { signal });
    addEventListener('pagehide', pause, { signal });
    document.addEventListener('visibilitychange', () => document.hidden && pause(), { signal });
  }

  /** Calls off a gesture under way, and what a held key would repeat. */
  interrupt(): void {
    this.#gestures?.cancel();
    this.keys.stopRepeating();
  }

  press(intent: Intent): void {
    const { session } = this.#target;
    if (session.isLookingAtBoard.peek() && BACK_TO_RESULT.includes(intent)) {
      session.isLookingAtBoard.value = false;
      return;
    }
    if (intent === 'pause') return this.onMenu ? this.onMenu() : session.pause();
    if (intent === 'undo') return session.undo();
    if (intent === 'redo') return session.redo();
    if (intent === 'restart') return session.askToRestart();
    this.#board()?.press?.(intent);
  }

  #lookAway(): void {
    const { session } = this.#target;
    this.#gestures?.cancel();
    this.keys.letGo();
    // With time stopped by the test panel, the board stays in sight of whoever writes a report.
    if (session.testSpeed.peek() !== 0) session.pause();
  }

  /** The board, brought up to this instant and about to be drawn again; none if it is not in play. */
  #board(): Board | undefined {
    const { session, stage } = this.#target;
    if (session.run.mode.realTime) session.loop.catchUp();
    if (!session.takesInput) return undefined;
    stage.redraw();
    return stage.board.peek();
  }

  /** While a board waits for a direction, a pointer can swipe and do nothing else. */
  #boardForPointer(): ReturnType<GestureTarget['board']> {
    const { session } = this.#target;
    const board = this.#board();
    if (session.phase.peek() === 'running') return board;
    return session.takesDirections ? {} : undefined;
  }

  /** A swipe holds a direction while it lasts, or else presses it once for each stretch. */
  #swipe(dir: Direction | undefined): void {
    if (dir) this.keys.press(dir, 'swipe');
    if (!dir || !this.#target.stage.board.peek().steer) this.keys.release('swipe');
  }
}
