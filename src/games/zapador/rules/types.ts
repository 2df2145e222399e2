import type { Point, Size, Tile } from '../../../engine/board/grid.ts';
import type { Touch } from '../../../engine/contract/actions.ts';
import type { State } from '../../../engine/contract/state.ts';
import type { Laws } from './laws.ts';

export type { Laws };

export type Mode = 'original' | 'classic';
type Deal = 'fair' | 'random';
/** What the first `open` is sure to find free of mines: its tile and those around, or its tile. */
export type FirstOpen = 'area' | 'tile';
/** The directions in which an empty tile opens others: 4 by Z4, 8 by Z10. */
export type Spread = 4 | 8;

/** A board before its mines are dealt. */
export interface Plan extends Size {
  readonly mines: number;
}

export interface Lawn extends State<'mine'>, Plan {
  readonly spread: Spread;
  readonly deal: Deal;
  readonly firstOpen: FirstOpen;
  /** What each tile hides, `*` or its number. There is none until the mines are dealt. */
  ground: string | undefined;
  /** What each tile shows: `-`, `F`, `?` or its number. */
  tiles: string;
  /** What they showed before the last `open` or `chord`. */
  before: string;
  safeLeft: number;
  marks: number;
  clicks: number;
  burst: readonly Tile[];
}

/** An open tile and the mines that it counts. */
export interface Numbered extends Point {
  readonly count: number;
}

/** `distance` is the steps that the opening took to get here from the tile that was pressed. */
interface Opened extends Numbered {
  readonly distance: number;
}

export type ZapadorEvent =
  /** `tiles` is never empty, and has the nearest first. */
  | {
      readonly type: 'opened';
      readonly by: 'open' | 'chord';
      readonly at: Point;
      readonly tiles: readonly Opened[];
    }
  | { readonly type: 'marked' | 'unmarked' | 'doubted' | 'undoubted'; readonly at: Point }
  /** A chord may burst several mines, each with its event. */
  | { readonly type: 'burst'; readonly at: Point }
  | { readonly type: 'swept'; readonly at: Point; readonly points: number };

/** What is shown only once the game is over. */
export interface Ending {
  /** `*` or a number for each tile, row after row. Empty if no mines were ever dealt. */
  ground: string;
  burst: Point[];
  wrongMarks: Point[];
  /** `tiles` as it was before the last `open` or `chord`. */
  before: string;
  /** The part of `stats.bbbv` that was done: all of it in a win. */
  bbbvDone: number;
}

export interface ZapadorDetail extends Size {
  /** `-`, `F`, `?` or `0` to `8` for each tile, row after row. Mines are only in `ending`. */
  tiles: string;
  spread: Spread;
  /** What the next `open` is sure to find free; null once the mines lie in place. */
  safeStart: FirstOpen | null;
  /** Ticks since the first `open`. */
  clock: number;
  /** Taken actions of any kind. A click that the rules refuse is not among them. */
  clicks: number;
  ending: Ending | null;
}

/**
 * Why a tile is safe, simplest first. A number's own mines may be among the step's `mines`.
 * - `first-open`: no mine is ever dealt under the first tile.
 * - `empty`: it touches `numbers[0]`, an empty tile.
 * - `satisfied`: `numbers[0]` already touches all its mines.
 * - `pair`: `numbers[0]` needs so many mines in the tiles that it shares with `numbers[1]` that
 *   `numbers[1]` has none left for this tile.
 * - `group`: no way of satisfying all of `numbers` at once puts a mine there.
 * - `mine-count`: the mines that are left are all needed elsewhere, by `numbers` if there are any.
 */
export type Reason = 'first-open' | 'empty' | 'satisfied' | 'pair' | 'group' | 'mine-count';

/** A tile that is certainly safe, and the proof. Marks play no part in it. */
export interface SafeStep {
  readonly type: 'safe';
  readonly at: Point;
  readonly reason: Reason;
  /** The numbers that the reason speaks of. */
  readonly numbers: readonly Numbered[];
  /** Tiles that the reason takes to be mines. */
  readonly mines: readonly Point[];
  /** Further numbers, which prove that they are. */
  readonly support: readonly Numbered[];
  /** The player has marked this tile, and must unmark it to open it. */
  readonly marked: boolean;
}

/** No tile is certainly safe. This one has the least chance of a mine. */
export interface Guess {
  readonly type: 'guess';
  readonly at: Point;
  readonly chance: number;
}

/** `step` and `chances` are for a game in play, and `review` for one lost to a mine. */
export type Question = { readonly type: 'step' | 'chances' | 'review' };

export type Advice =
  | SafeStep
  | Guess
  /** Each tile's exact chance of a mine, from 0 to 1, row after row; null for an open tile. */
  | { readonly type: 'chances'; readonly chances: readonly (number | null)[] }
  | {
      readonly type: 'review';
      /** What a hint would have said just before the losing move: `safe` if a safe move existed. */
      readonly best: SafeStep | Guess;
      /** The chance of a mine that the tile that burst had then; null if too hard to tell. */
      readonly chance: number | null;
    }
  /** The position is too tangled to count exactly. */
  | { readonly type: 'too-hard' }
  /** The question does not fit the game's status. */
  | { readonly type: 'none' };

export interface Zapador {
  id: 'zapador';
  mode: Mode;
  /** Each is absent where it does not apply: a given board has none of them. */
  options: {
    size?: number;
    percent?: number;
    width?: number;
    height?: number;
    mines?: number;
    deal?: Deal;
    firstOpen?: FirstOpen;
  };
  laws: Laws;
  state: Lawn;
  action: Touch<'open' | 'mark' | 'doubt' | 'chord'>;
  event: ZapadorEvent;
  cause: 'mine';
  stats: { mines: number; marks: number; bbbv?: number };
  detail: ZapadorDetail;
  warning: 'no-mines' | 'no-safe-tile' | 'no-opening' | 'needs-guess';
  question: Question;
  advice: Advice;
}
