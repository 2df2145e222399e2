import type { Point } from '../../../../engine/board/grid.ts';
import type { StarMarks } from '../../../../engine/contract/stars.ts';
import type { State } from '../../../../engine/contract/state.ts';
import type {
  BlockPuzzleDetail,
  BlockPuzzleEvent,
  Piece,
  Tiling,
  Tray,
  WallKit,
} from '../../rules/types.ts';
import type { Laws } from './laws.ts';

export type { Laws };

export interface Level {
  readonly board: string;
  /** Letters for pieces (see `piecesOf`), which are dealt round and round until `given` have come. */
  readonly round: string;
  readonly given: number;
  readonly marks: StarMarks;
}

type Cause = 'no-room' | 'no-pieces';

export interface Mural extends State<Cause>, Tiling {
  /** The whole list, of which `used` have been placed. */
  readonly pieces: readonly Piece[];
  /** How many marked tiles there were at the start. */
  readonly marked: number;
  /** It is replaced, never changed in place. */
  tray: Tray;
  used: number;
  lines: number;
}

/** A swallow, cage, bell or rocket that a line has crossed, by its symbols before and after. */
export interface Hit extends Point {
  readonly was: string;
  readonly is: string;
}

type LinesEvent = Extract<BlockPuzzleEvent, { type: 'lines' }>;

export interface MuralDetail extends BlockPuzzleDetail {
  /** The first few of the pieces that have not been dealt. */
  coming: Piece[];
}

export interface BlockAdventure extends WallKit {
  mode: 'adventure';
  laws: Laws;
  state: Mural;
  event: Exclude<BlockPuzzleEvent, LinesEvent> | (LinesEvent & { readonly hits: Hit[] });
  cause: Cause;
  stats: { freed: number; marked: number; used: number; left: number; lines: number };
  detail: MuralDetail;
  warning: 'full-line' | 'cramped' | 'walled-in';
}
