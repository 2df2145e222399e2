import type { Direction, Point, Size, Tile } from '../../../../engine/board/grid.ts';
import type { Maze } from '../../../../engine/board/maze/maze.ts';
import type { Walker, WalkerDetail } from '../../../../engine/board/maze/walker.ts';
import type { Setup } from '../../../../engine/contract/game.ts';
import type { Closings } from '../../../../engine/party/closing-wall.ts';
import type { MatchDetail, MatchOptions, MatchState } from '../../../../engine/party/match.ts';
import type { Bombardero, BombDetail } from '../../rules/types.ts';
import type { Find, FindKind, Gear } from './finds.ts';
import type { Laws } from './laws.ts';

export type { FindKind, Laws };

/** How a miner left the round. */
interface Fall {
  readonly cause: 'blast' | 'wall';
  /** The round's `elapsed` as he fell. */
  readonly when: number;
  /** The bombs in whose flames he stood. */
  readonly blasts: readonly Blast[];
}

export interface Miner {
  readonly position: Walker;
  /** Where he plants. It differs from `heading` while he finishes a tile, or steps back. */
  facing: Direction;
  /** The way that he walks until `stop`. */
  held: Direction | undefined;
  /** A step or a turn that he has yet to take. It comes before `held`. */
  asked: Direction | undefined;
  /** The way that he faced when `bomb` was pressed. */
  waitingBomb: Direction | undefined;
  /** Whether he is making room for that bomb. */
  isBacking: boolean;
  gear: Gear;
  fall: Fall | undefined;
}

interface Bomb {
  readonly seat: number;
  readonly tile: Tile;
  readonly reach: number;
  readonly burstsAt: number;
}

/** One bomb's flames, for as long as they burn. */
export interface Blast {
  readonly seat: number;
  readonly origin: Tile;
  readonly flames: readonly Tile[];
  readonly endsAt: number;
}

/** An arena as a round begins. */
export interface Arena extends Size {
  readonly ground: string;
  readonly maze: Maze;
  readonly starts: readonly Tile[];
  readonly finds: readonly Find[];
  readonly closings: Closings;
}

/** Its lists, but for the miners, are replaced and never changed in place: clones share them. */
export interface Contest extends MatchState {
  readonly setup: Setup<BombarderoParty>;
  arena: Arena;
  ground: string;
  /** The same, closed where there are bombs. */
  maze: Maze;
  /** By seat. */
  miners: Miner[];
  /** Both oldest first. */
  bombs: readonly Bomb[];
  blasts: readonly Blast[];
  finds: readonly Find[];
}

type PartyEvent =
  | { readonly type: 'planted'; readonly seat: number; readonly at: Point }
  | { readonly type: 'bomb-refused'; readonly seat: number }
  | {
      readonly type: 'burst';
      readonly bombs: readonly Point[];
      readonly broken: readonly Point[];
      /** The finds that it destroyed. */
      readonly burnt: readonly Point[];
    }
  | { readonly type: 'found'; readonly seat: number; readonly kind: FindKind; readonly at: Point }
  | { readonly type: 'closed'; readonly tiles: readonly Point[] }
  | {
      readonly type: 'fell';
      readonly seat: number;
      readonly cause: Fall['cause'];
      readonly at: Point;
    };

export interface BlastDetail {
  seat: number;
  at: Point;
  flames: Point[];
  /** The ticks for which they still burn. */
  left: number;
}

export interface MinerDetail extends WalkerDetail {
  facing: Direction;
  bombWaits: boolean;
  gear: Gear;
  /** How many more he may plant now. */
  bombsLeft: number;
  /** Once he is out: why, how many ticks ago, and whose flames they were. */
  fall: { cause: Fall['cause']; ago: number; blasts: BlastDetail[] } | null;
}

export interface PartyDetail extends Size {
  match: MatchDetail;
  /** `.`, `#`, `X` or `=` for each tile, row after row. */
  ground: string;
  /** The same as the round began. */
  unbroken: string;
  /** By seat. */
  miners: MinerDetail[];
  bombs: (BombDetail & { seat: number })[];
  blasts: BlastDetail[];
  finds: { at: Point; kind: FindKind }[];
  /** The tiles that the wall is about to take, each with the ticks that it has left. */
  marked: { at: Point; left: number }[];
  /** Ticks until the wall starts to close. */
  wallIn: number;
  /** A whole fuse, and a whole warning. */
  fuseTicks: number;
  wallWarningTicks: number;
}

export interface BombarderoParty {
  id: 'bombardero';
  mode: 'party';
  options: MatchOptions;
  laws: Laws;
  state: Contest;
  action: Bombardero['action'];
  event: PartyEvent;
  cause: never;
  stats: { round: number; miners: number };
  detail: PartyDetail;
  warning: 'open-border' | 'no-shelter' | 'cut-off' | 'uneven';
  question: never;
  advice: never;
}
