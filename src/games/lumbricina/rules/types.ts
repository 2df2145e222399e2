import type { Direction, Point, Size, Tile } from '../../../engine/board/grid.ts';
import type { Steer } from '../../../engine/contract/actions.ts';
import type { Setup } from '../../../engine/contract/game.ts';
import type { State } from '../../../engine/contract/state.ts';
import type { Laws } from './laws.ts';

export type BonusPill = 'blue' | 'green' | 'violet' | 'gold' | 'black' | 'white' | 'orange';
export type Pill = 'red' | BonusPill;
export type Cause = 'wall' | 'obstacle' | 'self' | 'black-pill';

export interface Bed extends State<Cause>, Size {
  readonly setup: Setup<Lumbricina>;
  /** Walls, obstacles and floor, a symbol a tile. */
  ground: string;
  /** The worm, head first. */
  body: Tile[];
  /** The tile that the tail left in the last step; its own, if the worm grew. */
  trail: Tile;
  heading: Direction;
  turns: Direction[];
  /** Tiles a second, without a marathon's white pill. */
  speed: number;
  /** Hundredths of the way to the next step. */
  progress: number;
  /** Ticks until the worm sets off. */
  banner: number;
  red: Tile;
  bonus: { readonly tile: Tile; readonly pill: BonusPill } | undefined;
  bonusSteps: number;
  /** Set by a test control: the bonus pill that comes as soon as there is none. */
  orderedBonus: BonusPill | undefined;
  /** Steps for which each effect still holds, or `WHOLE_LEVEL`. */
  invertedSteps: number;
  eatingSteps: number;
  /** The pill that ended the last level, if its effect holds in this one (L10). */
  carried: 'blue' | 'green' | undefined;
}

type LumbricinaEvent =
  | { readonly type: 'ate'; readonly pill: Pill; readonly points: number; readonly at: Point }
  | { readonly type: 'ate-obstacle'; readonly at: Point }
  | { readonly type: 'bonus-came'; readonly pill: BonusPill; readonly at: Point }
  | { readonly type: 'bonus-went'; readonly pill: BonusPill; readonly at: Point }
  | { readonly type: 'crashed'; readonly cause: Cause; readonly at: Point };

export interface LumbricinaDetail extends Size {
  /** `#`, `X` or `.` for each tile, row after row. */
  ground: string;
  /** Head first. */
  body: Point[];
  /** Where the tail was before the last step. */
  trail: Point;
  heading: Direction;
  /** The turns that wait, as the ways the worm will go. */
  turns: Direction[];
  /** Hundredths of the way to the next step. */
  progress: number;
  banner: number;
  red: Point | null;
  bonus: (Point & { pill: BonusPill }) | null;
  /** The steps for which a bonus pill stays, and the speed of a worm under no effect. */
  bonusLife: number;
  usualSpeed: number;
  eatsObstacles: boolean;
  carried: 'blue' | 'green' | null;
}

export interface Lumbricina {
  id: 'lumbricina';
  mode: 'original' | 'marathon';
  options: Record<never, never>;
  laws: Laws;
  state: Bed;
  action: Steer<'move'>;
  event: LumbricinaEvent;
  cause: Cause;
  stats: { length: number; speed: number; bonusSteps: number; inverted: boolean };
  detail: LumbricinaDetail;
  warning: 'open-border' | 'unreachable-floor' | 'dead-end' | 'blocked-start';
  question: never;
  advice: never;
}
