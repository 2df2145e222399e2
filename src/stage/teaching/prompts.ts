import type { Point } from '../../engine/board/grid.ts';
import type { Action, GameEvent, Kit, Sight } from '../../engine/contract/game.ts';
import type { Extent } from '../board.ts';
import type { Art } from '../drawing/art.ts';
import { keyFor } from '../input/key-names.ts';
import type { Device } from '../preferences.ts';

/** What the player has in hand: `pad` is touch, with the arrows on screen. */
export type Controls = Device | 'pad';

/** All that has happened in a run since it came on screen. */
interface Progress<K extends Kit> {
  readonly actions: readonly (Action<K> & { readonly tick: number })[];
  readonly events: readonly GameEvent<K>[];
}

/** One thing that a first game asks the player to do. */
export interface Prompt<K extends Kit = Kit> {
  /** Stored, once it is obeyed. */
  readonly id: string;
  /** It also holds in the game's adventure. */
  readonly isGeneral?: boolean;
  readonly art?: Art;
  text(controls: Controls): string;
  isObeyed(progress: Progress<K>): boolean;
  /** While this is false it cannot be obeyed, and is passed over. */
  isDue?(sight: Sight<K>): boolean;
  /** What it speaks of, which it must not cover. */
  subjects?(sight: Sight<K>): Extent[];
}

export interface Prompts<K extends Kit = Kit> {
  /** In the order in which they are shown. */
  readonly list: readonly Prompt<K>[];
  /** What the player steers or is working on, which no prompt may cover. Also in an adventure. */
  player(sight: Sight<K>): Extent[];
}

/** Tiles kept clear round something that moves, so that a prompt has left before it arrives. */
export const HEADROOM = 2;

export function tileWithMargin({ x, y }: Point, margin: number = 0): Extent {
  return { left: x - margin, top: y - margin, width: 1 + 2 * margin, height: 1 + 2 * margin };
}

/** The tiles of a board, given row after row, that show one of the symbols. */
export function tilesShowing(symbols: string, tiles: string, width: number): Extent[] {
  return Array.from(tiles).flatMap((symbol, tile) =>
    symbols.includes(symbol)
      ? [tileWithMargin({ x: tile % width, y: Math.floor(tile / width) })]
      : [],
  );
}

export function countOf<Each extends { readonly type: string }>(
  happenings: readonly Each[],
  type: Each['type'],
): number {
  return happenings.filter((each) => each.type === type).length;
}

/** The press that starts a maze is one direction, so it takes a second to show that one can steer. */
export function hasTurned({ actions }: { readonly actions: readonly object[] }): boolean {
  return new Set(actions.flatMap((action) => ('dir' in action ? [action.dir] : []))).size > 1;
}

/** Joined so that a line never breaks between them. */
export function directionKeys(): string {
  return (['up', 'down', 'left', 'right'] as const).map(keyFor).join('\u00a0');
}
