import type { Direction, Point, Size, Tile } from '../../../../engine/board/grid.ts';
import type { Steer } from '../../../../engine/contract/actions.ts';
import type { Setup } from '../../../../engine/contract/game.ts';
import type { Closings } from '../../../../engine/party/closing-wall.ts';
import type { MatchDetail, MatchOptions, MatchState } from '../../../../engine/party/match.ts';
import type { Laws } from './laws.ts';

export type BonusPill = 'blue' | 'green' | 'violet' | 'gold' | 'white';
export type Pill = 'red' | BonusPill;

export interface Crash {
  /** `crushed`: the wall closed on its head. */
  readonly cause: 'wall' | 'obstacle' | 'self' | 'worm' | 'head-on' | 'crushed';
  /** What it ran into, which may lie past the edge. */
  readonly at: Point;
  /** The ticks of the round that had passed. */
  readonly elapsed: number;
}

/** Its lists and objects are replaced and never changed, so that clones can share them. */
export interface Worm {
  /** Head first. A dead worm keeps its last shape, which is in nobody's way. */
  body: readonly Tile[];
  /** The tile that the tail left in the last step; its own, if the worm grew. */
  trail: Tile;
  heading: Direction;
  turns: readonly Direction[];
  /** Tiles a second, under its effects. */
  speed: number;
  /** Hundredths of the way to the next step. */
  progress: number;
  /** The tiles that it has still to gain, one a step. */
  growth: number;
  /** Oldest first, each with the steps for which it still holds. */
  effects: readonly { readonly pill: BonusPill; readonly steps: number }[];
  crash: Crash | null;
}

export interface Bonus {
  readonly tile: Tile;
  readonly pill: BonusPill;
}

export interface Arena extends MatchState, Size {
  readonly setup: Setup<WormParty>;
  readonly closings: Closings;
  /** Walls, obstacles, floor and closed tiles, a symbol a tile. */
  ground: string;
  /** By seat. */
  worms: Worm[];
  reds: readonly Tile[];
  bonus: Bonus | null;
  bonusSteps: number;
  /** The `progress` of a worm under no effect. Bonus pills come and go by its steps. */
  pace: number;
}

type PartyEvent =
  | { readonly type: 'ate'; readonly seat: number; readonly pill: Pill; readonly at: Point }
  | { readonly type: 'ate-obstacle'; readonly at: Point }
  | { readonly type: 'bonus-went'; readonly pill: BonusPill; readonly at: Point }
  | { readonly type: 'wall-closed' }
  | ({ readonly type: 'crashed'; readonly seat: number } & Crash);

/** Places are tiles' numbers, counted row by row. */
export interface ArenaDetail extends Size {
  match: MatchDetail;
  ground: string;
  worms: Worm[];
  reds: Tile[];
  bonus: (Bonus & { steps: number }) | null;
  /** The tiles that the wall is about to take, each with the ticks that it has left. */
  marked: { tile: Tile; left: number }[];
  /** The steps for which a bonus pill stays, and the ticks for which a tile is marked. */
  bonusLife: number;
  warningTicks: number;
}

export interface WormParty {
  id: 'lumbricina';
  mode: 'party';
  options: MatchOptions;
  laws: Laws;
  state: Arena;
  action: Steer<'move'>;
  event: PartyEvent;
  cause: never;
  stats: { round: number; alive: number; longest: number };
  detail: ArenaDetail;
  warning: 'open-border' | 'unreachable-floor' | 'dead-end' | 'blocked-start' | 'uneven';
  question: never;
  advice: never;
}
