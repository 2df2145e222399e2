import type { Point, Tile } from '../../../../engine/board/grid.ts';
import type { Maze } from '../../../../engine/board/maze/maze.ts';
import type { Walker, WalkerDetail } from '../../../../engine/board/maze/walker.ts';
import type { StarMarks } from '../../../../engine/contract/stars.ts';
import type { Level as SoloLevel } from '../../rules/levels.ts';
import type { GhostDetail, Gloton, GlotonDetail, Layout, Pantry } from '../../rules/types.ts';
import type { Laws } from './laws.ts';

export interface Level extends SoloLevel {
  readonly marks: StarMarks;
}

export type GhostKind = 'wanderer' | 'chaser' | 'ambusher';

/** The ways that doors and locks leave open. */
export interface Ways {
  readonly maze: Maze;
  /** The same with every way reversed: steps from a tile in it are steps to that tile. */
  readonly reversed: Maze;
}

/** It is replaced, never changed, when a key opens its locks. */
export interface RoomLayout extends Layout, Ways {
  /** The paths as they would be with no door or lock. */
  readonly paths: Maze;
  /** For each tile its door, syrup, key or lock; else `_`. */
  readonly fittings: string;
  /** By the ghost's id. */
  readonly kinds: readonly GhostKind[];
  readonly runawayStarts: readonly Tile[];
}

interface Runaway {
  readonly id: number;
  readonly position: Walker;
}

export interface Room extends Pantry {
  layout: RoomLayout;
  /** Those that have not been eaten. */
  runaways: Runaway[];
}

type AdventureEvent =
  | { readonly type: 'ate-runaway'; readonly points: number; readonly at: Point }
  | { readonly type: 'hunter-out'; readonly id: number; readonly kind: 'chaser' | 'ambusher' }
  | { readonly type: 'passed-door' | 'entered-syrup'; readonly at: Point }
  | {
      readonly type: 'unlocked';
      /** The key's symbol, where it lay, and the locks that it opened. */
      readonly key: string;
      readonly at: Point;
      readonly locks: Point[];
    };

export interface RoomDetail extends GlotonDetail {
  fittings: string;
  ghosts: (GhostDetail & { kind: GhostKind })[];
  runaways: (WalkerDetail & { id: number })[];
}

export interface GlotonAdventure extends Omit<Gloton, 'mode' | 'event' | 'warning'> {
  mode: 'adventure';
  laws: Laws;
  state: Room;
  event: Gloton['event'] | AdventureEvent;
  detail: RoomDetail;
  warning: Gloton['warning'] | 'no-way-back' | 'blocked-door' | 'missing-key' | 'missing-lock';
}
