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
