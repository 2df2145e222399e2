import type { Point, Size } from '../../../engine/board/grid.ts';
import type { Press, Touch } from '../../../engine/contract/actions.ts';
import type { Setup } from '../../../engine/contract/game.ts';
import type { State } from '../../../engine/contract/state.ts';
import type { Laws } from './laws.ts';

export type { Laws };

export type Place = Touch<'place'> & { readonly slot?: number };

/** A piece's outline, whichever way it faces. `other` is none of the 19, or a drawn block. */
export type Shape =
  | 'dot'
  | 'line2'
  | 'line3'
  | 'line4'
  | 'line5'
  | 'square2'
  | 'square3'
  | 'corner3'
  | 'corner5'
  | 'other';

/** Frozen, so that states and observations can share it. */
export interface Piece extends Size {
  /** Its rows joined by `/`, such as `##/#.`. */
  readonly text: string;
  readonly shape: Shape;
  /** Counted from the top left of its box. */
  readonly blocks: readonly Point[];
}

export interface Tiling extends Size {
  /** A symbol a tile, row after row: `.` empty, `X` obstacle, or a block's (see `shapeAt`). */
  tiles: string;
}

/** One slot in `original` and three in `tray`, where a placed piece leaves `null`. */
export type Tray = readonly (Piece | null)[];

export interface Wall extends State<'no-room'>, Tiling {
  readonly setup: Setup<BlockPuzzle>;
  /** It is replaced, never changed in place. */
  tray: Tray;
  /** How many of the option `pieces` have been dealt. */
  fixedDealt: number;
  /** Set by a test control: the piece that is dealt next. */
  ordered: string | undefined;
  lines: number;
}

export interface Lines {
  readonly rows: number[];
  readonly columns: number[];
}

/** What a drop that fits would do. */
export interface Drop extends Lines {
  readonly points: number;
}

type RemovedBlock = Point & { readonly shape: Shape | 'obstacle' };

export type BlockPuzzleEvent =
  | { readonly type: 'placed'; readonly piece: Piece; readonly slot: number; readonly at: Point }
  | ({ readonly type: 'lines'; readonly removed: RemovedBlock[] } & Drop)
  | { readonly type: 'dealt'; readonly pieces: Piece[] }
  | { readonly type: 'stuck' };

export interface BlockPuzzleDetail extends Tiling {
  tray: Tray;
}

export interface BlockPuzzle {
  id: 'block-puzzle';
  mode: 'original' | 'tray';
  options: { pieces?: readonly string[] };
  laws: Laws;
  state: Wall;
  action: Place | Press<'undo' | 'redo'>;
  event: BlockPuzzleEvent;
  cause: 'no-room';
  /** In `tray`, `piece` is the first of those that are left. */
  stats: { piece: string; lines: number };
  detail: BlockPuzzleDetail;
  warning: 'full-line' | 'cramped' | 'not-square';
  question: null;
  /** A placement, with the lines that it clears; `null` when the game is over. */
  advice: { action: Place; lines: number } | null;
}

/** What the board's view needs of a game, be it the solo one or the adventure. */
export interface WallKit extends Pick<
  BlockPuzzle,
  'id' | 'options' | 'laws' | 'action' | 'event' | 'detail' | 'question' | 'advice'
> {
  mode: string;
  state: State;
  cause: string;
  stats: object;
  warning: string;
}
