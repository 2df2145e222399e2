import type { Direction, Point, Size, Tile } from '../../../engine/board/grid.ts';
import type { Maze } from '../../../engine/board/maze/maze.ts';
import type { Runner, Steering } from '../../../engine/board/maze/steering.ts';
import type { Walker, WalkerDetail } from '../../../engine/board/maze/walker.ts';
import type { Setup } from '../../../engine/contract/game.ts';
import type { Moment } from '../../../engine/contract/ruleset.ts';
import type { State } from '../../../engine/contract/state.ts';
import type { Laws } from './laws.ts';

/** `waiting` and `leaving` are inside the lair. An `eaten` ghost is off the board. */
type Phase = 'waiting' | 'leaving' | 'roaming' | 'eaten';

/** Where a ghost starts, and where it comes back once eaten. */
export interface Spawn {
  readonly start: Tile;
  readonly home: Tile;
}

export interface Ghost {
  readonly id: number;
  readonly position: Walker;
  phase: Phase;
  inTrance: boolean;
  /** Ticks until it is back, if eaten; until it may leave, if waiting. */
  timer: number;
}

/** What never changes in a level. */
export interface Layout extends Size {
  readonly ground: string;
  readonly food: number;
  readonly start: Tile;
  readonly spawns: readonly Spawn[];
  /** The paths and tunnels, without the lair. */
  readonly maze: Maze;
  /** The same with the lair and its opening, for a ghost that leaves. */
  readonly wholeMaze: Maze;
  /** Steps from each tile to a path: 0 on one, `UNREACHED` in a sealed lair. */
  readonly depth: Int16Array;
}

export interface Pantry extends State<'caught'> {
  readonly setup: Setup;
  layout: Layout;
  /** The layout's ground, less the food that has been eaten. */
  ground: string;
  food: number;
  lives: number;
  eater: Runner;
  ghosts: Ghost[];
  /** Ticks of trance left. */
  trance: number;
  /** What the next ghost eaten in this trance gives. */
  ghostPoints: number;
  /** Ticks until the lair lets another ghost out. */
  gate: number;
}

/** What the rules ask of a moment, so that the adventure's serves too. */
export type Now = Pick<Moment<Gloton>, 'laws' | 'emit'>;

type GlotonEvent =
  | { readonly type: 'ate'; readonly special: boolean; readonly points: number; readonly at: Point }
  | { readonly type: 'trance-ended' }
  | { readonly type: 'ate-ghost'; readonly id: number; readonly points: number; readonly at: Point }
  | { readonly type: 'ghost-returned'; readonly id: number; readonly at: Point }
  | {
      readonly type: 'caught';
      /** The ghost that caught him, and the lives that he has left. */
      readonly id: number;
      readonly lives: number;
      readonly at: Point;
      /** Where the two were, before everyone went back to the start. */
      readonly eater: WalkerDetail;
      readonly ghost: WalkerDetail;
    }
  | { readonly type: 'finished'; readonly points: number };

export interface GhostDetail extends WalkerDetail {
  id: number;
  phase: Phase;
  inTrance: boolean;
  /** Ticks until an eaten ghost is back; else 0. */
  returnsIn: number;
}

export interface GlotonDetail extends Size {
  /** `#`, `.`, `o`, `_`, `T`, `L` or `=` for each tile, row after row. */
  ground: string;
  eater: WalkerDetail & { turn: Direction | null };
  ghosts: GhostDetail[];
  /** Ticks of a whole trance in this level. */
  tranceLength: number;
  /** The food that the level began with. */
  totalFood: number;
}

export interface Gloton {
  id: 'gloton';
  mode: 'original';
  options: Record<never, never>;
  laws: Laws;
  state: Pantry;
  action: Steering;
  event: GlotonEvent;
  cause: 'caught';
  stats: { lives: number; food: number; trance: number };
  detail: GlotonDetail;
  warning:
    | 'no-food'
    | 'unreachable-food'
    | 'unpaired-tunnel'
    | 'open-border'
    | 'no-ghosts'
    | 'stuck-ghost';
  question: never;
  advice: never;
}
