import type { Direction } from '../../engine/grid.ts';
import type { Board } from '../../stage/board.ts';
import { Gestures } from '../../stage/input/gestures.ts';
import { Hands } from '../../stage/input/hands.ts';
import type { Intent } from '../../stage/input/intents.ts';
import { listenToKeyboard } from '../../stage/input/keyboard.ts';
import { lendGamepad } from '../devices.ts';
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
      steer: (dir, isPress) => this.#steer(dir, isPress),
      press: (intent) => this.press(intent),
    });
  }

  /** Listens, with pointers inside the element, until the signal aborts. */
  listen(element: HTMLElement, signal: AbortSignal): void {
    const session = this.#session;
    const { viewport, surface, view } = session.stage;
    this.#gestures = new Gestures({
      viewport,
      board: () => (viewport.camera ? this.#board() : undefined),
      locate: (x, y) => surface.locate(viewport.camera!, x, y),
      swipe: view.swipes ? (dir) => this.#swipe(dir) : undefined,
    });
    this.#gestures.listen(element, signal);
    listenToKeyboard(this.hands, signal);
    lendGamepad(this.hands, signal);
    const pause = (): void => session.pause();
    // With time stopped by the test panel, the board stays in sight of whoever writes a report.
    const lookAway = (): void => (session.testSpeed.peek() === 0 ? this.letGo() : pause());
    addEventListener('blur', lookAway, { signal });
    addEventListener('pagehide', pause, { signal });
    document.addEventListener('visibilitychange', () => document.hidden && pause(), { signal });
  }

  letGo(): void {
    this.#gestures?.cancel();
    this.hands.letGo();
  }

  press(intent: Intent): void {
    const session = this.#session;
    if (session.isLookingAtBoard.peek() && BACK_TO_RESULT.includes(intent)) {
      session.isLookingAtBoard.value = false;
      return;
    }
    if (intent === 'pause') return session.pause();
    if (intent === 'undo') return session.undo();
    // Between two levels, starting again would throw the campaign away.
    const isOver = session.phase.peek() === 'ended' && session.run.status !== 'cleared';
    if (isOver && intent === 'restart') return session.restart();
    if (!session.takesInput) return;
    if (intent === 'restart') session.restart();
    else if (intent === 'redo') session.act({ type: 'redo' });
    else this.#board()?.press?.(intent);
  }

  /** The board, brought up to this instant and about to be drawn again; none if it is not in play. */
  #board(): Board | undefined {
    const { stage } = this.#session;
    if (stage.run.mode.realTime) stage.catchUp();
    if (!this.#session.takesInput) return undefined;
    stage.redraw();
    return stage.board.peek();
  }

  #steer(dir: Direction | undefined, isPress: boolean): void {
    if (isPress) this.#session.wake();
    else if (this.#session.phase.peek() === 'waiting') return;
    this.#board()?.steer?.(dir, isPress);
  }

  /** A swipe holds a direction while it lasts, or else presses it once for each stretch. */
  #swipe(dir: Direction | undefined): void {
    if (dir) this.hands.press(dir, 'swipe');
    if (!dir || !this.#session.stage.board.peek().steer) this.hands.release('swipe');
  }
}
