import type { Direction, Point, Size, Tile } from '../../../engine/board/grid.ts';
import type { Move, Press, Steer } from '../../../engine/contract/actions.ts';
import type { Setup } from '../../../engine/contract/game.ts';
import type { State } from '../../../engine/contract/state.ts';
import type { Laws } from './laws.ts';

export type Cause = 'cornered' | 'pothole';

/** What the rules of pushing need to know, as both the state and `detail` give it. */
export interface Floor extends Size {
  /** S8: delivered boxes move on, nothing wears, and neither a pothole nor a corner loses. */
  readonly classic: boolean;
  /** A symbol a tile, row after row: `#` wall, space path, `.` destination, `~` outside. */
  readonly ground: string;
  /** A symbol a tile: the passes so far, the last only under a box, or `x` for a pothole. */
  readonly wear: string;
}

/** One level, as it stands. */
export interface Layout extends Floor {
  wear: string;
  /** A box keeps its place in this list for the whole level. */
  boxes: Tile[];
  /** For each tile, the box on it as its place in `boxes`, or `NO_BOX`. */
  boxAt: Int16Array;
  /** How many boxes are not on a destination. */
  waiting: number;
  porter: Tile;
  heading: Direction;
  steps: number;
  pushes: number;
}

export interface Warehouse extends State<Cause>, Layout {
  readonly setup: Setup<Almacenero>;
}

/** A push reports `stepped`, then `pushed`, then whatever came of it. `box` is a place in `boxes`. */
type AlmaceneroEvent =
  | { readonly type: 'stepped'; readonly from: Point; readonly to: Point; readonly dir: Direction }
  | {
      readonly type: 'pushed';
      readonly box: number;
      readonly from: Point;
      readonly to: Point;
      readonly dir: Direction;
    }
  | { readonly type: 'floor-worn'; readonly at: Point; readonly passes: number }
  | { readonly type: 'floor-broke'; readonly at: Point }
  | { readonly type: 'delivered'; readonly box: number; readonly at: Point }
  | { readonly type: 'box-lost'; readonly box: number; readonly at: Point; readonly cause: Cause }
  | { readonly type: 'cleared'; readonly points: number }
  | { readonly type: 'restarted' };

export interface AlmaceneroDetail extends Floor {
  /** S4: a tile becomes a pothole after so many passes. */
  passesToBreak: number;
  /** In the same order for the whole level. A delivered box is one on a destination. */
  boxes: (Point & { delivered: boolean })[];
  porter: Point;
  /** The way of the porter's last step. */
  heading: Direction;
  /** Ticks on the level's clock. */
  clock: number;
  /** S7: what the level would give if it were cleared now. */
  points: number;
}

/** `seconds` is how long the solver may think: 10 by default. */
export type AlmaceneroQuestion =
  /** About the position in sight. `board` is its level's start; `moves` are `standingMoves()`. */
  | {
      readonly type: 'hint';
      readonly board: string;
      readonly moves: readonly Move[];
      readonly seconds?: number;
    }
  /** About a board by itself, such as the editor's. The sight is not looked at. */
  | {
      readonly type: 'verdict';
      readonly board: string;
      readonly mode: Almacenero['mode'];
      readonly seconds?: number;
    };

export type AlmaceneroAdvice =
  | {
      readonly verdict: 'solvable';
      /** The first push: the walk to it, the box's tile, and its way. Null, if all is done. */
      readonly next: { walk: Direction[]; box: Point; dir: Direction } | null;
      /** Keep to these while the player does: unless `fewest`, a new answer may take another way. */
      readonly moves: Direction[];
      readonly lurd: string;
      readonly pushes: number;
      /** It is proven that no solution has fewer pushes. */
      readonly fewest: boolean;
    }
  | {
      readonly verdict: 'unsolvable';
      /** How many `undo`s lead to a position proven winnable. Null, if none was found. */
      readonly undos: number | null;
      /** No fewer would do; or, where `undos` is null, the level could never be won. */
      readonly certain: boolean;
    }
  | { readonly verdict: 'unknown' };

export interface Almacenero {
  id: 'almacenero';
  mode: 'original' | 'classic';
  options: { warehouse?: number };
  laws: Laws;
  state: Warehouse;
  action: Steer<'move'> | Press<'restart'> | Press<'undo' | 'redo'>;
  event: AlmaceneroEvent;
  cause: Cause;
  stats: { steps: number; pushes: number; seconds: number; boxes: number; delivered: number };
  detail: AlmaceneroDetail;
  warning:
    'open-border' | 'unreachable-box' | 'unreachable-destination' | 'stuck-box' | 'already-solved';
  question: AlmaceneroQuestion;
  advice: AlmaceneroAdvice;
}
