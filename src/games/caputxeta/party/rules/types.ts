import type { Direction, Point, Size, Tile } from '../../../../engine/board/grid.ts';
import type { Runner, Steering } from '../../../../engine/board/maze/steering.ts';
import type { WalkerDetail } from '../../../../engine/board/maze/walker.ts';
import type { Dice } from '../../../../engine/board/random.ts';
import type { Setup } from '../../../../engine/contract/game.ts';
import type { MatchDetail, MatchOptions, MatchState } from '../../../../engine/party/match.ts';
import type { FruitKind, Layout } from '../../rules/types.ts';
import type { Laws } from './laws.ts';

interface Girl extends Runner {
  readonly seat: number;
  /** Ticks for which she is still safe. */
  safeFor: number;
  /** Her points in this round. */
  gathered: number;
}

export interface Wolf extends Runner {
  /** Null for one of the game's own. */
  readonly seat: number | null;
  readonly den: Tile;
}

export interface Fruit {
  readonly kind: FruitKind;
  readonly tile: Tile;
}

/** What is laid out anew for each round. */
export interface Round {
  layout: Layout;
  girl: Girl;
  wolves: Wolf[];
  /** Replaced, never changed in place. */
  fruits: readonly Fruit[];
  /** The fruit has a generator of its own, so that what the wolves do cannot change its order. */
  fruitDice: Dice;
}

export interface Chase extends MatchState, Round {
  readonly setup: Setup<CaputxetaParty>;
}

export type ChaseEvent =
  | {
      readonly type: 'ate';
      readonly seat: number;
      readonly kind: FruitKind;
      readonly points: number;
      readonly at: Point;
    }
  | { readonly type: 'fruit-came'; readonly kind: FruitKind; readonly at: Point }
  | {
      readonly type: 'caught';
      /** The wolves that caught her, by their places in `detail.wolves`. */
      readonly wolves: readonly number[];
      /** For each of them that has a seat. */
      readonly points: number;
      readonly at: Point;
    };

export interface RunnerDetail extends WalkerDetail {
  /** A turn that waits until it is possible. */
  turn: Direction | null;
  /** The tile where it starts, and goes back to after a catch. */
  home: Point;
}

export interface GirlDetail extends RunnerDetail {
  seat: number;
  safeFor: number;
  gathered: number;
}

export interface WolfDetail extends RunnerDetail {
  /** Null for one of the game's own. */
  seat: number | null;
}

export interface ChaseDetail extends Size {
  match: MatchDetail;
  /** Which of the arenas it is, from 1. A custom board takes its place. */
  arena: number;
  /** `#` or `.` for each tile, row after row. */
  ground: string;
  /** All the ticks of a round, and those for which a catch leaves her safe. */
  roundTicks: number;
  safeTicks: number;
  girl: GirlDetail;
  wolves: WolfDetail[];
  fruits: { kind: FruitKind; at: Point }[];
}

export interface CaputxetaParty {
  id: 'caputxeta';
  mode: 'party';
  options: MatchOptions;
  laws: Laws;
  state: Chase;
  action: Steering;
  event: ChaseEvent;
  cause: never;
  /** `girl` is her seat. */
  stats: { round: number; girl: number; ticksLeft: number };
  detail: ChaseDetail;
  warning: 'unreachable-floor' | 'open-border' | 'dead-end' | 'no-room' | 'few-dens' | 'stuck-wolf';
  question: never;
  advice: never;
}
