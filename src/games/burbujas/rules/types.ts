import type { Point, Size } from '../../../engine/board/grid.ts';
import type { Press, Touch } from '../../../engine/contract/actions.ts';
import type { Setup } from '../../../engine/contract/game.ts';
import type { State } from '../../../engine/contract/state.ts';
import type { Laws } from './laws.ts';

export type { Laws };

/** Red, blue, green, yellow and violet. */
export type Colour = 'r' | 'b' | 'g' | 'y' | 'v';
type Cause = 'overflow' | 'stuck';

export interface Level {
  readonly colours: readonly Colour[];
  readonly waveTicks: number;
  /** The points of one bubble. */
  readonly worth: number;
}

/** A colour or `.` for each tile, row after row. */
export interface Bubbles extends Size {
  readonly tiles: ArrayLike<string>;
}

export interface Pool extends State<Cause>, Size {
  readonly setup: Setup<Burbujas>;
  tiles: string[];
  /** The bubbles of the last wave. Until `ripeAt` they cannot be chosen (U6). */
  isNew: boolean[];
  bubbles: number;
  // Moments are stored ticks and not countdowns, because `calm` is never told that time passes.
  ripeAt: number;
  /** When the last pop and its rise end (U4). */
  settledAt: number;
  waveAt: number;
}

/** A bubble that moved up in column `x`, between two rows. */
export interface Rise {
  readonly x: number;
  readonly from: number;
  readonly to: number;
}

export interface Group {
  readonly colour: Colour;
  /** The chosen tile first, then outwards from it. */
  readonly tiles: Point[];
  readonly points: number;
}

export type BurbujasEvent =
  | ({ readonly type: 'burst'; readonly rises: Rise[] } & Group)
  | { readonly type: 'wave'; readonly tiles: Point[] }
  | { readonly type: 'overflowed'; readonly columns: number[] }
  | { readonly type: 'stuck' };

export interface BurbujasDetail extends Size {
  /** `r`, `b`, `g`, `y`, `v` or `.` for each tile, row after row. A pop's rise is already done. */
  tiles: string;
  /** The bubbles that cannot be chosen yet, and for how many more ticks. */
  fresh: Point[];
  freshTicks: number;
  /** Ticks until a pop is taken again. */
  settling: number;
  /** Ticks from one wave to the next; 0 in `calm`. */
  waveTicks: number;
  /** The points of one bubble. */
  worth: number;
}

export interface Burbujas {
  id: 'burbujas';
  mode: 'original' | 'calm';
  options: { waves: 'clustered' | 'uniform' };
  laws: Laws;
  state: Pool;
  action: Touch<'pop'> | Press<'undo' | 'redo'>;
  event: BurbujasEvent;
  cause: Cause;
  stats: { nextWave: number; bubbles: number };
  detail: BurbujasDetail;
  warning: 'floating-bubble' | 'full-column' | 'no-group';
  question: null;
  /**
   * `solvable`: after the pop at `at`, the board can be emptied, in `pops` pops with this one.
   * `unsolvable`: every order of pops was tried, and none empties it.
   * `unknown`: the search ran out; `at` is its best guess, if there is any group.
   */
  advice:
    | { verdict: 'solvable'; at: Point; pops: number }
    | { verdict: 'unsolvable' }
    | { verdict: 'unknown'; at: Point | null };
}
