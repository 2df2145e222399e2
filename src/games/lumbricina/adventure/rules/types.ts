import type { Direction, Point, Size, Tile } from '../../../../engine/board/grid.ts';
import type { Steer } from '../../../../engine/contract/actions.ts';
import type { Setup } from '../../../../engine/contract/game.ts';
import type { StarMarks } from '../../../../engine/contract/stars.ts';
import type { State } from '../../../../engine/contract/state.ts';
import type { Cause as SoloCause, Lumbricina } from '../../rules/types.ts';
import type { Laws } from './laws.ts';

export type Cause = SoloCause | 'water' | 'beetle' | 'gate';
export type Bonus = 'blue' | 'gold' | 'green' | 'white';

export interface Level {
  /** The length that opens the burrow, and what a pill adds to it. */
  readonly goal: number;
  readonly growth: number;
  /** Tiles a second. */
  readonly speed: number;
  readonly marks: StarMarks;
  readonly board: string;
}

export interface Terrain extends Size {
  /** All but the worm and the beetles, a symbol a tile. */
  ground: string;
}

export interface Beetle {
  /** The tile that it holds, and the one that it is leaving for it. */
  readonly tile: Tile;
  readonly from: Tile;
  readonly heading: Direction;
}

/** What the rules keep and a player sees alike. */
interface Course extends Terrain {
  heading: Direction;
  turns: Direction[];
  /** Hundredths of the way to the next step. */
  progress: number;
  steps: number;
  /** Steps for which a green pill and a white one still hold. */
  invertedSteps: number;
  eatingSteps: number;
  beetles: readonly Beetle[];
}

export interface Garden extends State<Cause>, Course {
  readonly setup: Setup<WormAdventure>;
  /** The ground as it was drawn, from which each crop sprouts. */
  readonly plan: string;
  /** Head first. */
  body: Tile[];
  /** The tile that the tail left in the last step; its own, if the worm grew. */
  trail: Tile;
  /** The length that the body has, or is growing to. */
  length: number;
  speed: number;
  turnsTaken: number;
}

export interface GardenDetail extends Course {
  body: Point[];
  trail: Point;
  /** What the level's marks measure. */
  measure: string;
}

type GardenEvent =
  | { readonly type: 'ate'; readonly symbol: string; readonly at: Point }
  | { readonly type: 'ate-bonus'; readonly pill: Bonus; readonly at: Point }
  | { readonly type: 'crashed'; readonly cause: Cause; readonly at: Point }
  | {
      readonly type: 'ate-unripe' | 'ate-obstacle' | 'ate-key' | 'tunnelled' | 'burrow-opened';
      readonly at: Point;
    }
  | { readonly type: 'beetle-turned'; readonly at: Point }
  | { readonly type: 'sprouted' };

export interface WormAdventure {
  id: 'lumbricina';
  mode: 'adventure';
  options: Record<never, never>;
  laws: Laws;
  state: Garden;
  action: Steer<'move'>;
  event: GardenEvent;
  cause: Cause;
  stats: { length: number; goal: number; speed: number; turns: number };
  detail: GardenDetail;
  warning: Lumbricina['warning'] | 'lone-mouth' | 'blocked-mouth' | 'idle-beetle' | 'no-key';
  question: never;
  advice: never;
}
