import { signal } from '@preact/signals-core';
import { CODE, CODE_DIGITS, PING_MS, PROTOCOL_VERSION } from '../../protocol/limits.ts';
import {
  type Goodbye,
  type PageMessage,
  parseMessage,
  ServerMessage,
} from '../../protocol/messages.ts';
import { Timer } from '../clock.ts';
import type { RoomPorts, Socket } from './ports.ts';
import { ServerClock } from './server-clock.ts';

/** Pings are counted, and not seconds, since a page in the background gets few timers. */
const PINGS_UNANSWERED = 5;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
/** About three seconds for a room that never answered, and ten minutes for one that did. */
const ATTEMPTS = { connecting: 5, reconnecting: 200 };

/** Why a visit to a room has ended. */
export type Farewell = Goodbye | 'unreachable';

interface ConnectionListener {
  names(): string[];
  onMessage(message: ServerMessage): void;
  /** What was sent lately may not have arrived, and messages will be missed. */
  onBreak(): void;
  onClose(): void;
}

/** A page's connection to one room. It comes back by itself, and keeps the server's time. */
export class Connection {
  readonly code = signal('');
  readonly status = signal<'connecting' | 'open' | 'reconnecting' | 'closed'>('connecting');
  readonly farewell = signal<Farewell | undefined>(undefined);

  readonly #ports: RoomPorts;
  readonly #listener: ConnectionListener;
  readonly #serverClock = new ServerClock();
  /** The next ping, or the next attempt. */
  readonly #timer: Timer;
  #socket: Socket | undefined;
  #hasGreeted = false;
  #creates: boolean;
  #token: string | undefined;
  #isHidden = false;
  #unanswered = 0;
  #failures = 0;

  /** Without a code, it opens a new room. */
  constructor(code: string | undefined, ports: RoomPorts, listener: ConnectionListener) {
    this.#ports = ports;
    this.#listener = listener;
    this.#timer = new Timer(ports.clock);
    this.#creates = code === undefined;
    this.#token = code === undefined ? undefined : ports.readToken(code);
    this.code.value = code ?? '';
    if (code === undefined || CODE.test(code)) this.#open();
    else this.close('no-room');
  }

  serverNow(): number {
    return this.#ports.clock.now() + this.#serverClock.offset;
  }

  /** While there is no connection, it is dropped. */
  send(message: PageMessage): void {
    if (this.#hasGreeted) this.#socket?.send(JSON.stringify(message));
  }

  setHidden(isHidden: boolean): void {
    this.#isHidden = isHidden;
    if (this.#hasGreeted) this.#ping();
    else if (!isHidden && !this.#socket && this.status.peek() !== 'closed') this.#open();
  }

  close(farewell: Farewell): void {
    if (this.status.peek() === 'closed') return;
    this.#hangUp();
    const isPlaceGone = ['left', 'expired', 'no-room', 'server-stopped'].includes(farewell);
    if (isPlaceGone) this.#ports.writeToken(this.code.peek(), undefined);
    this.farewell.value = farewell;
    this.status.value = 'closed';
    this.#listener.onClose();
  }

  #open(): void {
    // The page makes the code up, so that a proxy can route even the first request by it.
    if (this.#creates) this.code.value = this.#newCode();
    const isCurrent = (): boolean => this.#socket === socket;
    const socket = this.#ports.openSocket(this.code.peek(), {
      onOpen: () => isCurrent() && this.#greet(),
      onMessage: (text) => isCurrent() && this.#receive(text),
      onClose: () => isCurrent() && this.#retry(),
    });
    this.#socket = socket;
    this.#timer.set(PINGS_UNANSWERED * PING_MS, () => this.#retry());
  }

  #newCode(): string {
    return Array.from({ length: CODE_DIGITS }, () => Math.floor(10 * this.#ports.random())).join(
      '',
    );
  }

  #greet(): void {
    this.#hasGreeted = true;
    this.#unanswered = 0;
    const who = { token: this.#token, names: this.#listener.names() };
    this.send({ type: 'hello', version: PROTOCOL_VERSION, creates: this.#creates, ...who });
    this.#ping();
  }

  #ping(): void {
    if (this.#unanswered++ >= PINGS_UNANSWERED) return this.#retry();
    this.send({ type: 'ping', at: Math.round(this.#ports.clock.now()), isHidden: this.#isHidden });
    this.#timer.set(PING_MS, () => this.#ping());
  }

  #receive(text: string): void {
    const message = parseMessage(ServerMessage, text);
    this.#unanswered = 0;
    if (!message) return this.close('other-version');
    if (message.type === 'goodbye') {
      const isPassing = message.reason === 'code-taken' || message.reason === 'not-reading';
      return isPassing ? this.#retry() : this.close(message.reason);
    }
    if (message.type === 'pong') {
      this.#serverClock.note(message.at, message.now, this.#ports.clock.now());
      this.#failures = 0;
      this.status.value = 'open';
      return;
    }
    if (message.type === 'welcome') {
      this.#creates = false;
      this.#token = message.token;
      this.#ports.writeToken(this.code.peek(), message.token);
    }
    this.#listener.onMessage(message);
  }

  #retry(): void {
    const status = this.status.peek() === 'connecting' ? 'connecting' : 'reconnecting';
    if (++this.#failures >= ATTEMPTS[status]) return this.close('unreachable');
    this.#hangUp();
    this.status.value = status;
    this.#listener.onBreak();
    // At random, so that a class that lost the network together does not come back together.
    const wait = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** (this.#failures - 1));
    this.#timer.set(wait * (0.5 + this.#ports.random() / 2), () => this.#open());
  }

  #hangUp(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    this.#hasGreeted = false;
    this.#timer.clear();
    socket?.close();
  }
}
