import type { Direction, Point, Size, Tile } from '../../../engine/board/grid.ts';
import type { Maze } from '../../../engine/board/maze/maze.ts';
import type { Walker, WalkerDetail } from '../../../engine/board/maze/walker.ts';
import type { Press, Steer } from '../../../engine/contract/actions.ts';
import type { Setup } from '../../../engine/contract/game.ts';
import type { Moment } from '../../../engine/contract/ruleset.ts';
import type { State } from '../../../engine/contract/state.ts';
import type { Laws } from './laws.ts';

export type Cause = 'caught' | 'blast' | 'out-of-bombs';

export interface Bomber {
  readonly position: Walker;
  /** Where he plants and walks next. It differs from `heading` while he finishes a tile. */
  facing: Direction;
  /** Whether he goes on from the next centre. */
  walking: boolean;
  /** The way that he faced when `bomb` was pressed between tiles. */
  waitingBomb: Direction | undefined;
}

interface Monster {
  readonly id: number;
  readonly position: Walker;
}

interface Bomb {
  readonly tile: Tile;
  readonly burstsAt: number;
  /** In the adventure, the reach that it was planted with, once the miner has found more. */
  readonly reach?: number;
}

/** B6: one bomb, or a chain of them, for as long as it burns. */
export interface Explosion {
  readonly origins: readonly Tile[];
  readonly flames: readonly Tile[];
  readonly endsAt: number;
  /** The monsters that count as its own for B7. */
  kills: number;
}

/** A level as it begins. */
export interface Layout extends Size {
  readonly ground: string;
  readonly maze: Maze;
  readonly start: Tile;
  readonly monsters: readonly Tile[];
}

export interface Quarry extends State<Cause> {
  readonly setup: Setup<Bombardero>;
  layout: Layout;
  /** Walls and paths as they are now, with the passage. */
  ground: string;
  /** The same, closed where there are bombs. */
  maze: Maze;
  bomber: Bomber;
  monsters: Monster[];
  stock: number;
  /** Oldest first, and replaced, never changed in place. */
  bombs: readonly Bomb[];
  explosions: Explosion[];
  passage: Tile;
}

/** A quarry of any mode: the adventure's has a set-up of its own. */
export type Site = Omit<Quarry, 'setup'>;

/** By its parts, so that a moment of the adventure is one too. */
export type Now = Pick<Moment<Bombardero>, 'tick' | 'laws' | 'emit'>;

type BombarderoEvent =
  | { readonly type: 'planted'; readonly at: Point }
  /** A bomb that waited for him to arrive, and then could not be planted. */
  | { readonly type: 'bomb-refused' }
  | {
      readonly type: 'burst';
      readonly bombs: readonly Point[];
      readonly flames: readonly Point[];
      readonly broken: readonly Point[];
    }
  | { readonly type: 'killed'; readonly id: number; readonly at: Point }
  | { readonly type: 'extra-bomb'; readonly at: Point }
  | { readonly type: 'passage-opened'; readonly at: Point }
  | {
      readonly type: 'escaped';
      readonly points: number;
      readonly seconds: number;
      readonly bombs: number;
      readonly at: Point;
    }
  | { readonly type: 'lost'; readonly cause: Cause; readonly at: Point };

export interface BombDetail {
  at: Point;
  /** Ticks until it bursts, unless a blast reaches it first. */
  fuse: number;
  /** The tiles that it would hit now: its own, and the walls that it would break, too. */
  hits: Point[];
}

export interface BombarderoDetail extends Size {
  /** `#`, `.` or `E` for each tile, row after row. */
  ground: string;
  /** The same as the level began: a wall here that is path now has been broken. */
  unbroken: string;
  bomber: WalkerDetail & { facing: Direction; bombWaits: boolean };
  monsters: (WalkerDetail & { id: number })[];
  bombs: BombDetail[];
  /** `left` is the ticks for which the flames still burn. */
  explosions: { bombs: Point[]; flames: Point[]; left: number }[];
  passage: Point | null;
  reach: number;
  /** The whole fuse of a bomb. */
  fuseTicks: number;
  /** Whole seconds left of the 300 that give points. */
  secondsLeft: number;
}

export interface Bombardero {
  id: 'bombardero';
  mode: 'original';
  /** Without `bombs`, each level has its own stock. */
  options: { reach: number; bombs?: number };
  laws: Laws;
  state: Quarry;
  action: Steer<'move' | 'face'> | Press<'stop' | 'bomb'>;
  event: BombarderoEvent;
  cause: Cause;
  stats: { bombs: number; monsters: number };
  detail: BombarderoDetail;
  warning: 'open-border' | 'no-monsters' | 'stuck-monster' | 'walled-off-monster' | 'no-shelter';
  question: never;
  advice: never;
}
