import type { Game } from '../../engine/contract/game.ts';
import type { PageMessage } from '../../protocol/messages.ts';
import type { Clock } from '../clock.ts';

export interface SocketEvents {
  onOpen(): void;
  onMessage(text: string): void;
  /** Also for one that never opened. */
  onClose(): void;
}

export interface Socket {
  send(text: string): void;
  close(): void;
}

/** All that a room needs from the page. */
export interface RoomPorts {
  readonly clock: Clock;
  /** Opens a WebSocket to the address in `<meta name="recuadro-rooms">`, followed by the code. */
  openSocket(code: string, events: SocketEvents): Socket;
  /** The game that has this mode: its party, or its solo part. */
  loadGame(id: string, mode: unknown): Promise<Game>;
  /** From 0 up to 1. */
  random(): number;
  /** The secret that gets this page its place back. It must outlast a reload. */
  readToken(code: string): string | undefined;
  writeToken(code: string, token: string | undefined): void;
}

/** What a match or a race needs of its room. */
export interface Channel {
  readonly clock: Clock;
  /** This page's id among the members. */
  readonly you: number;
  serverNow(): number;
  send(message: PageMessage): void;
}
