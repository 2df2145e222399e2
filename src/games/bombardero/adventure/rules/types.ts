import type { Point } from '../../../../engine/board/grid.ts';
import type { Maze } from '../../../../engine/board/maze/maze.ts';
import type { Walker, WalkerDetail } from '../../../../engine/board/maze/walker.ts';
import type { AdventureKit } from '../../../../engine/contract/adventure.ts';
import type { StarMarks } from '../../../../engine/contract/stars.ts';
import type { Find, FindKind, Gear } from '../../party/rules/finds.ts';
import type { Bombardero, BombarderoDetail, Cause, Layout, Site } from '../../rules/types.ts';
import type { Laws } from './laws.ts';

export interface Level {
  /** BA2: the stock, and the reach where it is not the usual one. */
  readonly bombs: number;
  readonly reach?: number;
  readonly marks: StarMarks;
  readonly board: string;
}

export type Breed = 'roamer' | 'hunter' | 'armoured' | 'mole';

export interface Monster {
  readonly id: number;
  readonly breed: Breed;
  readonly position: Walker;
  /** BA6: whether it had the miner's scent at its last centre. */
  hunts: boolean;
  /** BA9: the tick at which a blast took its armour. */
  struckAt: number | undefined;
}

export interface MineLayout extends Layout {
  /** Of each of the `monsters`. */
  readonly breeds: readonly Breed[];
  readonly finds: readonly Find[];
  readonly burrows: Maze;
}

export interface Mine extends Site {
  layout: MineLayout;
  monsters: Monster[];
  /** BA10: where a mole can go, were there no bombs. */
  burrows: Maze;
  /** Those on a wall's tile are buried in it. Replaced, never changed in place. */
  finds: readonly Find[];
  gear: Gear;
}

type AdventureEvent =
  | { readonly type: 'found'; readonly kind: FindKind; readonly at: Point }
  | { readonly type: 'scented'; readonly at: Point }
  | { readonly type: 'kegs-burst'; readonly kegs: readonly Point[] }
  | { readonly type: 'armour-broken'; readonly at: Point };

export interface MonsterDetail extends WalkerDetail {
  id: number;
  breed: Breed;
  hunts: boolean;
  /** The blasts that it still takes. */
  lives: number;
  /** Ticks until it walks again. */
  dazed: number;
}

export interface MineDetail extends BombarderoDetail {
  monsters: MonsterDetail[];
  finds: { kind: FindKind; at: Point; buried: boolean }[];
}

export interface BombarderoAdventure extends AdventureKit {
  id: 'bombardero';
  laws: Laws;
  state: Mine;
  action: Bombardero['action'];
  event: Bombardero['event'] | AdventureEvent;
  cause: Cause;
  stats: Bombardero['stats'];
  detail: MineDetail;
  warning: 'open-border' | 'no-monsters' | 'no-shelter' | 'behind-rock';
  question: never;
  advice: never;
}
