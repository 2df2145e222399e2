import type { Direction } from '../../engine/board/grid.ts';
import type { Board, Pointer } from '../board.ts';
import type { Viewport } from '../drawing/viewport.ts';

type Handlers = Pick<Board, 'tap' | 'longPress' | 'hover' | 'grab' | 'drag' | 'drop' | 'steer'>;

export interface GestureTarget {
  readonly viewport: Viewport;
  /** The board's handlers; none while it takes no input. */
  board(): Handlers | undefined;
  locate(clientX: number, clientY: number): { x: number; y: number };
  /** Gets a direction as a swipe goes, and none when it ends. Absent where swipes mean nothing. */
  swipe?(dir: Direction | undefined): void;
}

interface Contact {
  readonly id: number;
  x: number;
  y: number;
}

interface Gesture extends Contact {
  kind: 'undecided' | 'drag' | 'pan' | 'swipe' | 'pinch' | 'spent';
  second?: Contact;
}

/** In CSS pixels: how far a finger may wander and still tap, and how far one swipe is. */
const TAP_SLOP = 10;
const FIRST_SWIPE = 18;
const FURTHER_SWIPE = 34;
export const LONG_PRESS_MS = 380;
const WHEEL_ZOOM = 0.002;
const BOTH_BUTTONS = 3;
const MOUSE_BUTTONS = ['primary', 'tertiary', 'secondary'] as const;

/** Reads taps, long presses, drags, swipes, pans and pinches from pointer events. */
export class Gestures {
  readonly #target: GestureTarget;
  #gesture: Gesture | undefined;
  #longPress = 0;

  constructor(target: GestureTarget) {
    this.#target = target;
  }

  listen(element: HTMLElement, signal: AbortSignal): void {
    const options = { signal, passive: false };
    element.addEventListener('pointerdown', (event) => this.#down(event), options);
    element.addEventListener(
      'pointerleave',
      () => this.#target.board()?.hover?.(undefined),
      options,
    );
    element.addEventListener('touchmove', (event) => this.#preventFling(event), options);
    element.addEventListener('wheel', (event) => this.#wheel(event), options);
    // Android follows a long press with this event, and iOS does not: only our own timer counts.
    element.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    addEventListener('pointermove', (event) => this.#move(event), options);
    addEventListener('pointerup', (event) => this.#up(event), options);
    addEventListener('pointercancel', (event) => this.#up(event), options);
    signal.addEventListener('abort', () => this.cancel());
  }

  /** Calls off whatever is under way. */
  cancel(): void {
    const kind = this.#gesture?.kind;
    this.#gesture = undefined;
    clearTimeout(this.#longPress);
    if (kind === 'drag') this.#target.board()?.drop?.(undefined);
    if (kind === 'swipe') this.#target.swipe?.(undefined);
  }

  /**
   * A finger that lifts on the move starts a fling, even where nothing scrolls, and Chromium spends
   * the next tap on ending it.
   */
  #preventFling(event: TouchEvent): void {
    const isOurs = this.#gesture !== undefined && this.#gesture.kind !== 'undecided';
    const mayScroll = (event.target as Element).closest('[data-scrolls]') !== null;
    if (isOurs && !mayScroll && event.cancelable) event.preventDefault();
  }

  #pointer(event: PointerEvent): Pointer {
    const isTouch = event.pointerType !== 'mouse';
    return { ...this.#target.locate(event.clientX, event.clientY), isTouch };
  }

  #down(event: PointerEvent): void {
    const board = this.#target.board();
    if (!board || (event.target as Element).closest('button, a, input, label, [data-no-gestures]'))
      return;
    if (this.#gesture && !event.isPrimary) return this.#secondFinger(this.#gesture, event);
    this.cancel();

    const at = this.#pointer(event);
    const gesture: Gesture = { ...contactOf(event), kind: 'undecided' };
    this.#gesture = gesture;
    const button = buttonOf(event);
    if (button !== 'primary') {
      gesture.kind = 'spent';
      // Keeps the middle button from starting the browser's own scrolling.
      event.preventDefault();
      if (button) board.tap?.(at, button);
    } else if (board.grab?.(at)) {
      gesture.kind = 'drag';
    } else if (at.isTouch) {
      board.hover?.(at);
      if (board.longPress) this.#awaitLongPress(gesture, at);
    }
  }

  #awaitLongPress(gesture: Gesture, at: Pointer): void {
    this.#longPress = window.setTimeout(() => {
      if (gesture.kind !== 'undecided') return;
      gesture.kind = 'spent';
      this.#target.board()?.longPress?.(at);
    }, LONG_PRESS_MS);
  }

  /** A second finger taps while the first steers, or pinches a board that zooms. A drag goes on. */
  #secondFinger(gesture: Gesture, event: PointerEvent): void {
    const board = this.#target.board();
    if (board?.steer) return board.tap?.(this.#pointer(event), 'primary');
    const isFree = ['undecided', 'pan', 'swipe'].includes(gesture.kind);
    if (!isFree || !this.#target.viewport.canZoom.peek()) return;
    gesture.kind = 'pinch';
    gesture.second = contactOf(event);
  }

  #move(event: PointerEvent): void {
    const gesture = this.#gesture;
    const board = this.#target.board();
    if (!gesture) {
      if (event.pointerType === 'mouse') board?.hover?.(this.#pointer(event));
    } else if (gesture.kind === 'pinch') {
      this.#pinch(gesture, event);
    } else if (event.pointerId !== gesture.id) {
      return;
    } else if (gesture.kind === 'drag') {
      board?.drag?.(this.#pointer(event));
    } else if (event.button >= 0 && event.buttons === BOTH_BUTTONS) {
      // A second mouse button comes as a move, not as a press.
      gesture.kind = 'spent';
      board?.tap?.({ ...this.#pointer(event), followsRight: event.button === 0 }, 'tertiary');
    } else {
      this.#travel(gesture, event);
    }
  }

  #travel(gesture: Gesture, event: PointerEvent): void {
    const { viewport } = this.#target;
    const byX = event.clientX - gesture.x;
    const byY = event.clientY - gesture.y;
    const distance = Math.hypot(byX, byY);
    // Where a finger swipes, it takes two to pan.
    const swipes = this.#target.swipe !== undefined && event.pointerType !== 'mouse';
    const pans = !swipes && viewport.camera?.isZoomed;
    if (gesture.kind === 'undecided' && pans && distance > TAP_SLOP) {
      gesture.kind = 'pan';
      this.#target.board()?.hover?.(undefined);
    }
    if (gesture.kind === 'pan') {
      viewport.pan(byX, byY);
    } else if (this.#isSwipe(gesture, distance)) {
      gesture.kind = 'swipe';
      this.#target.swipe?.(directionOf(byX, byY));
    } else {
      if (distance > TAP_SLOP) clearTimeout(this.#longPress);
      if (gesture.kind === 'undecided') this.#target.board()?.hover?.(this.#pointer(event));
      return;
    }
    gesture.x = event.clientX;
    gesture.y = event.clientY;
  }

  #isSwipe({ kind }: Gesture, distance: number): boolean {
    if (!this.#target.swipe) return false;
    if (kind === 'undecided') return distance >= FIRST_SWIPE;
    return kind === 'swipe' && distance >= FURTHER_SWIPE;
  }

  #pinch(gesture: Gesture, event: PointerEvent): void {
    const fingers = [gesture, gesture.second!];
    const moved = fingers.find(({ id }) => id === event.pointerId);
    const other = fingers.find(({ id }) => id !== event.pointerId);
    if (!moved || !other) return;
    const { clientX: x, clientY: y } = event;
    const before = Math.max(1, Math.hypot(moved.x - other.x, moved.y - other.y));
    const middle = this.#target.locate((x + other.x) / 2, (y + other.y) / 2);
    this.#target.viewport.zoom(Math.hypot(x - other.x, y - other.y) / before, middle);
    this.#target.viewport.pan((x - moved.x) / 2, (y - moved.y) / 2);
    moved.x = x;
    moved.y = y;
  }

  #up(event: PointerEvent): void {
    const gesture = this.#gesture;
    if (!gesture || ![gesture.id, gesture.second?.id].includes(event.pointerId)) return;
    const at = this.#pointer(event);
    const board = this.#target.board();
    const { kind } = gesture;
    if (event.type === 'pointerup' && (kind === 'drag' || kind === 'undecided')) {
      gesture.kind = 'spent';
      if (kind === 'drag') board?.drop?.(at);
      else board?.tap?.(at, 'primary');
    }
    if (at.isTouch) board?.hover?.(undefined);
    this.cancel();
  }

  #wheel(event: WheelEvent): void {
    const { viewport } = this.#target;
    if (!viewport.canZoom.peek()) return;
    event.preventDefault();
    const anchor = this.#target.locate(event.clientX, event.clientY);
    viewport.zoom(Math.exp(-event.deltaY * WHEEL_ZOOM), anchor);
  }
}

function contactOf(event: PointerEvent): Contact {
  return { id: event.pointerId, x: event.clientX, y: event.clientY };
}

/** Ctrl with a click is a Mac's secondary click. */
function buttonOf({ button, ctrlKey }: PointerEvent): (typeof MOUSE_BUTTONS)[number] | undefined {
  return button === 0 && ctrlKey ? 'secondary' : MOUSE_BUTTONS[button];
}

function directionOf(byX: number, byY: number): Direction {
  if (Math.abs(byX) > Math.abs(byY)) return byX < 0 ? 'left' : 'right';
  return byY < 0 ? 'up' : 'down';
}
