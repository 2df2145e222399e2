import type { Signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { type Direction, DX, DY, type Point, type Size } from '../engine/board/grid.ts';
import type { Move } from '../engine/contract/actions.ts';
import type { GameEvent, Kit, LegalAction, Setup, Sight } from '../engine/contract/game.ts';
import type { Effects } from './drawing/effects.ts';
import { clamp } from './drawing/motion.ts';
import type { Painter } from './drawing/painter.ts';
import type { Intent } from './input/intents.ts';

/** A rectangle of the board, in tiles. It may start below 0, or cut into the outer wall. */
export interface Extent extends Size {
  readonly left: number;
  readonly top: number;
}

export interface Frame<K extends Kit> {
  readonly paint: Painter;
  readonly sight: Sight<K>;
  /** In real time, the sight one tick earlier. Draw what moves `between` that and `sight`. */
  readonly before: Sight<K>;
  readonly between: number;
  /** Milliseconds, for animation. The same clock as `BoardContext.now`. */
  readonly now: number;
  /** The part of the board that is on screen. */
  readonly visible: Extent;
}

/** A picture under the main one, painted again only when its key, the fit or the theme changes. */
export interface Layer<K extends Kit> {
  key(sight: Sight<K>): unknown;
  draw(frame: Frame<K>): void;
  /** Where the key changes often: the only part that differs from when it was painted, at `was`. */
  changed?(was: Sight<K>, sight: Sight<K>): Extent;
}

/** A pointer's place on the board, in tiles with their fractions. */
export interface Pointer extends Point {
  readonly isTouch: boolean;
  /** With both buttons: the right one came first, and has had a tap of its own. */
  readonly followsRight?: boolean;
}

/** A piece of interface state: a mode that is on, a chosen slot, a tile. */
export type Choice = boolean | number | Point;

export interface AskOptions {
  onProgress?(share: number, soFar?: unknown): void;
  /** Aborting ends the work, and the answer is then `undefined`. */
  readonly signal?: AbortSignal;
}

/** What a board may see and do. Reading `look()` in a component keeps that component current. */
export interface BoardContext<K extends Kit> {
  readonly setup: Setup<K>;
  /** The run's own, for a board that shows what a move would do. Numbers to draw are in `detail`. */
  readonly laws: K['laws'];
  readonly effects: Effects;
  /** The keyboard's tile. The screen reader's grid and a zoomed camera follow it. */
  readonly cursor: Signal<Point>;
  /** False in a preview or a replay, where nothing that the player does is taken. */
  readonly interactive: boolean;
  look(): Sight<K>;
  act(action: LegalAction<K>): boolean;
  /** Where undo exists: this level's moves that have not been undone. */
  standingMoves(): Move[];
  now(): number;
  /** Asks for a frame after a change of the board's own state. Actions and input already do. */
  redraw(): void;
  /** Tells a screen reader. */
  announce(text: string): void;
  /** Shows a sentence beside the board, and tells a screen reader. No text removes it. */
  say(text?: string): void;
  /** Stops time for a moment, and then until the next press: after a lost life, say. */
  hold(ms: number): void;
  /** False in a race, where `ask` gives no answer. */
  readonly allowsHints: boolean;
  /** Asks the game's hint, in a worker. During play this marks the run as assisted. */
  ask(question: K['question'], options?: AskOptions): Promise<K['advice'] | undefined>;
  /** In a match, the name that a seat's player goes by, if he has one. */
  nameOf(seat: number): string | undefined;
  isHeld(intent: Intent): boolean;
  /** The state of one of the view's `switches`. */
  isOn(switchId: string): boolean;
  /** Keeps a signal over a reload or a visit to another screen. It gets its kept value at once. */
  keep<T extends Choice>(name: string, choice: Signal<T>): void;
  /** Whether it races a ghost, which may have given it a first move. */
  readonly hasGhost?: boolean;
  /** What `note` last stored for this run, perhaps in another version: check it. */
  notes(): unknown;
  /** Stores plain data on how the run is played, with its save and its record in the history. */
  note(notes: unknown): void;
}

/** One run on screen: its drawing, its animations and its controls. It never decides a rule. */
export interface Board<K extends Kit = Kit> {
  /** What must be on screen. `room` is in CSS pixels, for a board that rearranges itself. */
  extent(sight: Sight<K>, room: Size): Extent;
  readonly layers?: readonly Layer<K>[];
  /** Returns true while it needs another frame. Real-time play gets them anyway. */
  draw(frame: Frame<K>): boolean;
  /**
   * For a real-time board that is mostly still: once `draw` has returned false, it is not called
   * again until this changes. A canvas that is left alone costs nothing to show.
   */
  stillKey?(sight: Sight<K>): string | undefined;
  onEvent?(event: GameEvent<K>): void;
  /** After ticks have passed, several at a time. The board may act. */
  onTime?(): void;
  /** For a screen reader: what is drawn over a tile, besides what the view's `cells` name. */
  remarkOn?(at: Point): string | undefined;

  /**
   * The direction that is held, the latest winning; none when all are let go. `isPress` is false
   * when it comes back into force because a later one was let go.
   */
  steer?(dir: Direction | undefined, isPress: boolean): void;
  /** Any other intent. Without `steer`, directions come here too, and repeat while held. */
  press?(intent: Intent): void;

  /** A tap or click. Right is `secondary`; the middle or both buttons are `tertiary`. */
  tap?(at: Pointer, button: 'primary' | 'secondary' | 'tertiary'): void;
  longPress?(at: Pointer): void;
  /** Where the mouse is or a finger rests; none when it has left. */
  hover?(at: Pointer | undefined): void;
  /** Returns true to take this pointer: it then gets `drag` and `drop`, and nothing else. */
  grab?(at: Pointer): boolean;
  drag?(at: Pointer): void;
  /** None when the drag was called off. */
  drop?(at: Pointer | undefined): void;

  /** Buttons of its own, beside undo and the hint. */
  readonly Buttons?: ComponentType;
  /** A panel that stays beside the board. */
  readonly Aside?: ComponentType;
  /** Ends timers and questions. The board is not used again. */
  dispose?(): void;
}

/** Moves the keyboard's cursor one tile, within the board. */
export function moveCursor(cursor: Signal<Point>, dir: Direction, size: Size): void {
  const { x, y } = cursor.peek();
  cursor.value = {
    x: clamp(x + DX[dir], 0, size.width - 1),
    y: clamp(y + DY[dir], 0, size.height - 1),
  };
}

/** The tile under a pointer; none when it is off the board. */
export function tileUnder(pointer: Point, size: Size): Point | undefined {
  const x = Math.floor(pointer.x);
  const y = Math.floor(pointer.y);
  return x >= 0 && y >= 0 && x < size.width && y < size.height ? { x, y } : undefined;
}

/** In CSS pixels: under this, tiles are worth more than a whole outer wall. */
const SMALL_TILE = 24;
const HIDDEN_WALL = 0.6;

export function wholeBoard({ width, height }: Size, margin: number = 0): Extent {
  return { left: -margin, top: -margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** A real-time board never pans, so where room is short its outer wall is drawn thin. */
export function withThinWall(board: Size, room: Size, isWalled: boolean): Extent {
  const tile = Math.min(room.width / board.width, room.height / board.height);
  return wholeBoard(board, isWalled && tile < SMALL_TILE ? -HIDDEN_WALL : 0);
}
