import type { Direction, Point, Size, Tile } from '../../../engine/board/grid.ts';
import type { Maze } from '../../../engine/board/maze/maze.ts';
import type { Runner, Steering } from '../../../engine/board/maze/steering.ts';
import type { Walker, WalkerDetail } from '../../../engine/board/maze/walker.ts';
import type { Setup } from '../../../engine/contract/game.ts';
import type { State } from '../../../engine/contract/state.ts';
import type { Laws } from './laws.ts';

export type FruitKind = 'cherry' | 'pear' | 'grapes' | 'melon' | 'apple';
export type WolfColour = 'grey' | 'brown' | 'black' | 'white';

/** C8: the base of everything in the maze. Position and size are in `TILE_UNITS`. */
export interface Sprite<SpriteState extends string, Position extends Point> {
  readonly position: Position;
  readonly height: number;
  readonly width: number;
  state: SpriteState;
}

/** C8: a wolf adds its colour. It moves and eats her in wolf.ts. */
export interface Wolf extends Sprite<'hunting' | 'away', Walker> {
  readonly id: number;
  readonly colour: WolfColour;
  /** Ticks until it comes back in, while it is away. */
  returnsIn: number;
}

/** C8: Caputxeta adds lives and points. She moves and eats fruit in girl.ts. */
export interface Girl extends Sprite<'exposed' | 'safe', Walker>, Runner {
  lives: number;
  /** Earned within this level. */
  points: number;
  /** Ticks for which she is still safe. */
  safeFor: number;
  /** The last tile on which she looked for fruit, which never grows under her. */
  searched: Tile;
}

/** C8: a fruit gives points or a life by its kind, and does nothing. */
export interface Fruit extends Readonly<Sprite<'ripe', Point>> {
  readonly kind: FruitKind;
  readonly tile: Tile;
}

/** What never changes in a level. */
export interface Layout extends Size {
  readonly ground: string;
  readonly maze: Maze;
  readonly start: Tile;
  /** Where each wolf starts. */
  readonly dens: readonly Tile[];
  /** The fruit that the board draws. */
  readonly fruits: readonly Fruit[];
  /** The tiles that she can walk to. */
  readonly paths: readonly Tile[];
}

export interface Difficulty {
  readonly target: number;
  /** Units a tick. */
  readonly wolfSpeed: number;
  /** In thousandths: the chance that a wolf takes the shortest way at a junction. */
  readonly cunning: number;
}

export interface Wood extends State<'caught'> {
  readonly setup: Setup<Caputxeta>;
  layout: Layout;
  difficulty: Difficulty;
  girl: Girl;
  wolves: Wolf[];
  /** Replaced, never changed in place. */
  fruits: readonly Fruit[];
  appleCame: boolean;
}

export type CaputxetaEvent =
  | {
      readonly type: 'ate';
      readonly kind: FruitKind;
      readonly points: number;
      /** Her lives, the apple's included. */
      readonly lives: number;
      readonly at: Point;
    }
  | { readonly type: 'fruit-came'; readonly kind: FruitKind; readonly at: Point }
  | {
      readonly type: 'caught';
      /** The wolf that caught her, and the lives that she has left. */
      readonly id: number;
      readonly colour: WolfColour;
      readonly lives: number;
      readonly at: Point;
      /** Where the two were, before she went back and it left. */
      readonly girl: WalkerDetail;
      readonly wolf: WalkerDetail;
    }
  | { readonly type: 'wolf-returned'; readonly id: number; readonly at: Point };

export interface SpriteDetail<SpriteState> {
  x: number;
  y: number;
  height: number;
  width: number;
  state: SpriteState;
}

export interface WolfDetail extends WalkerDetail, SpriteDetail<Wolf['state']> {
  id: number;
  colour: WolfColour;
  returnsIn: number;
  /** The tile where it starts, and comes back in. */
  den: Point;
}

export interface CaputxetaDetail extends Size {
  /** `#` or `.` for each tile, row after row. */
  ground: string;
  /** All the ticks for which a catch leaves her safe, and its wolf away. */
  safeTicks: number;
  ticksAway: number;
  girl: WalkerDetail & SpriteDetail<Girl['state']> & { turn: Direction | null; safeFor: number };
  wolves: WolfDetail[];
  /** `at` is the tile; `x` and `y` are in `TILE_UNITS`, as for every sprite. */
  fruits: (SpriteDetail<Fruit['state']> & { kind: FruitKind; at: Point })[];
}

export interface Caputxeta {
  id: 'caputxeta';
  mode: 'original';
  options: Record<never, never>;
  laws: Laws;
  state: Wood;
  action: Steering;
  event: CaputxetaEvent;
  cause: 'caught';
  stats: { lives: number; levelPoints: number; target: number; wolves: number };
  detail: CaputxetaDetail;
  warning:
    'unreachable-floor' | 'open-border' | 'dead-end' | 'no-room' | 'no-wolves' | 'stuck-wolf';
  question: never;
  advice: never;
}
