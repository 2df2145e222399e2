import type { Direction } from '../../engine/board/grid.ts';
import type { Board } from '../../stage/board.ts';
import { Gestures, type GestureTarget } from '../../stage/input/gestures.ts';
import { Hands } from '../../stage/input/held-keys.ts';
import type { Intent } from '../../stage/input/intents.ts';
import { listenToKeyboard } from '../../stage/input/keyboard.ts';
import { lendGamepad } from '../devices/devices.ts';
import type { Session } from './session.ts';

/** A gamepad cannot reach the button for it. */
const BACK_TO_RESULT: readonly Intent[] = ['pause', 'primary', 'secondary'];

/** Carries what the player does, on any device, to the session or to its board. */
export class Controls {
  readonly hands: Hands;
  readonly #session: Session;
  #gestures: Gestures | undefined;

  constructor(session: Session) {
    this.#session = session;
    this.hands = new Hands({
      steers: () => session.stage.board.peek().steer !== undefined,
      steer: (dir, isPress) => session.steer(dir, isPress),
      press: (intent) => this.press(intent),
    });
  }

  /** Listens, with pointers inside the element, until the signal aborts. */
  listen(element: HTMLElement, signal: AbortSignal): void {
    const session = this.#session;
    const { viewport, surface, view } = session.stage;
    this.#gestures = new Gestures({
      viewport,
      board: () => (viewport.camera ? this.#boardForPointer() : undefined),
      locate: (x, y) => surface.locate(viewport.camera!, x, y),
      swipe: view.swipes ? (dir) => this.#swipe(dir) : undefined,
    });
    this.#gestures.listen(element, signal);
    listenToKeyboard(this.hands, signal);
    lendGamepad(this.hands, signal);
    const pause = (): void => {
      this.hands.letGo();
      session.pause();
    };
    addEventListener('blur', () => this.#lookAway(), { signal });
    addEventListener('pagehide', pause, { signal });
    document.addEventListener('visibilitychange', () => document.hidden && pause(), { signal });
  }

  /** Calls off a gesture under way, and what a held key would repeat. */
  interrupt(): void {
    this.#gestures?.cancel();
    this.hands.stopRepeating();
  }

  press(intent: Intent): void {
    const session = this.#session;
    if (session.isLookingAtBoard.peek() && BACK_TO_RESULT.includes(intent)) {
      session.isLookingAtBoard.value = false;
      return;
    }
    if (intent === 'pause') return session.pause();
    if (intent === 'undo') return session.undo();
    if (intent === 'redo') return session.redo();
    if (intent === 'restart') return session.askToRestart();
    this.#board()?.press?.(intent);
  }

  #lookAway(): void {
    this.#gestures?.cancel();
    this.hands.letGo();
    // With time stopped by the test panel, the board stays in sight of whoever writes a report.
    if (this.#session.testSpeed.peek() !== 0) this.#session.pause();
  }

  /** The board, brought up to this instant and about to be drawn again; none if it is not in play. */
  #board(): Board | undefined {
    const { stage } = this.#session;
    if (stage.run.mode.realTime) stage.catchUp();
    if (!this.#session.takesInput) return undefined;
    stage.redraw();
    return stage.board.peek();
  }

  /** While a board waits for a direction, a pointer can swipe and do nothing else. */
  #boardForPointer(): ReturnType<GestureTarget['board']> {
    const session = this.#session;
    const board = this.#board();
    if (session.phase.peek() === 'running') return board;
    return session.takesDirections ? {} : undefined;
  }

  /** A swipe holds a direction while it lasts, or else presses it once for each stretch. */
  #swipe(dir: Direction | undefined): void {
    if (dir) this.hands.press(dir, 'swipe');
    if (!dir || !this.#session.stage.board.peek().steer) this.hands.release('swipe');
  }
}
