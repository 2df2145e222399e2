import type { Game } from '../../engine/contract/game.ts';
import type { Clock } from '../../session/clock.ts';
import type { RoomLimits } from './limits.ts';

/** All that rooms need from outside. A test hands in a clock that it turns, and no socket. */
export interface RoomPorts {
  readonly clock: Clock;
  readonly limits: RoomLimits;
  /** Throws a `RecuadroError` for an unknown id. */
  readonly findGame: (id: string) => Game;
  readonly newToken: () => string;
  readonly newSeed: () => number;
  readonly log: (message: string) => void;
}

/** The server's end of one connection. */
export interface Transport {
  /** A message that can wait may be held for a moment, to travel with the next. Order is kept. */
  send(text: string, canWait?: boolean): void;
  /** What was sent still goes out, if the other end takes it soon. */
  close(): void;
  unreadBytes(): number;
}

/** Who asks to come in, and where. */
export interface Caller {
  readonly code: string;
  readonly address: string;
  /** For a page on the server's own machine: the addresses that others can reach. */
  readonly networkUrls?: string[];
}
