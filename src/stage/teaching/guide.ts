import type { ComponentType } from 'preact';
import type { Point } from '../../engine/board/grid.ts';
import type { Kit, Options } from '../../engine/contract/game.ts';
import type { Extent } from '../board.ts';

/** A picture of the instructions: a corner of a real board, and a sentence. */
export interface Step<K extends Kit = Kit> {
  readonly options: Options<K>;
  /** A script that leads up to the moment. */
  readonly script?: string;
  /** The part of the board that is shown, half as wide again as it is high. */
  readonly shows: Extent;
  /** An arrow through these tiles. */
  readonly arrow?: readonly Point[];
  readonly outline?: Extent;
  text(): string;
}

/** What a game's instructions have besides its view's words. It is loaded only with them. */
export interface Guide<K extends Kit = Kit> {
  readonly steps: readonly Step<K>[];
  /** One of the view's own screens, which teaches more. */
  readonly more?: { readonly screen: string; label(): string };
  /** Under the rules. */
  readonly Note?: ComponentType;
}

/** The part of a board that a step shows, from its top left tile and its width. */
export function corner(left: number, top: number, width: number = 6): Extent {
  return { left, top, width, height: (width * 2) / 3 };
}

/** Tiles, each as its column and its row. */
export function path(...tiles: readonly (readonly [number, number])[]): Point[] {
  return tiles.map(([x, y]) => ({ x, y }));
}
