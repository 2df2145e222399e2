import type { ComponentType } from 'preact';
import type { Options } from '../../engine/contract/game.ts';
import type { Session } from '../../session/session.ts';
import type { Host, View } from '../../stage/view.ts';
import type { Part } from './parts.ts';
import { addressOf } from './routes.ts';

/** One game, as every screen of its gets it. */
export interface GameContext {
  readonly id: string;
  readonly name: string;
  readonly view: View;
  readonly host: Host;
  readonly build?: TestBuild;
}

/** What a build with planted faults adds to the shared screens. It comes with the build. */
export interface TestBuild {
  /** Those that it has instead of the usual ones, or besides them. */
  readonly screens: ReadonlyMap<string, ComponentType<GameScreenProps>>;
  /** Says that it is a test build, on the start screen. */
  readonly Mark: ComponentType<{ readonly context: GameContext }>;
  readonly Buttons: ComponentType<BuildButtonsProps>;
  /** What its faults leave of its table's rows, given the way to work those out from runs. */
  table<T extends { id: string }>(runs: readonly T[], rank: (runs: readonly T[]) => T[]): T[];
}

export interface BuildButtonsProps {
  readonly play: GameInPlay & { readonly info: { readonly id: string } };
  readonly place: 'strip' | 'pause' | 'result';
}

export type OpenContext = (part: Part) => Promise<GameContext>;

export interface GameScreenProps {
  readonly context: GameContext;
  readonly params: URLSearchParams;
}

/** A game in play, as the tools beside its board know it. */
export interface GameInPlay {
  readonly context: GameContext;
  readonly session: Session;
  /** Where its board came from. */
  readonly from: string | undefined;
}

/** The address of a game. Without a seed or a day it is a new one, whose seed is drawn as it opens. */
export function playAddress(id: string, options: Options, notes: object = {}): string {
  const seed = options.daily === undefined ? options.seed : undefined;
  const fresh = (options.daily ?? seed) === undefined ? 1 : undefined;
  return addressOf(id, 'play', { ...options, seed, fresh, ...notes });
}
