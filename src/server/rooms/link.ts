import { MAX_MESSAGE_BYTES, PROTOCOL_VERSION } from '../../protocol/limits.ts';
import {
  AnyHello,
  type Goodbye,
  PageMessage,
  parseMessage,
  type ServerMessage,
} from '../../protocol/messages.ts';
import { Allowance } from './allowance.ts';
import type { Caller, RoomPorts, Transport } from './ports.ts';

/** How many messages each of these counts as, besides itself: they make work for the whole room. */
const SURCHARGES: Partial<Record<PageMessage['type'], number>> = {
  names: 10,
  plan: 10,
  start: 60,
  record: 60,
};
const BYTES_PER_MESSAGE = 256;

export interface LinkListener {
  onMessage(link: Link, message: PageMessage): void;
  onClose(link: Link): void;
}

/** One connection, behind its limits: only well-formed messages get past it, at a bounded rate. */
export class Link {
  readonly caller: Caller;
  readonly openedAt: number;

  readonly #transport: Transport;
  readonly #ports: RoomPorts;
  readonly #listener: LinkListener;
  readonly #allowance: Allowance;
  #hasGreeted = false;
  #isOpen = true;

  constructor(transport: Transport, caller: Caller, ports: RoomPorts, listener: LinkListener) {
    const { clock, limits } = ports;
    this.caller = caller;
    this.openedAt = clock.now();
    this.#transport = transport;
    this.#ports = ports;
    this.#listener = listener;
    this.#allowance = new Allowance(clock, limits.messageBurst, limits.messagesPerSecond);
  }

  get unreadBytes(): number {
    return this.#transport.unreadBytes();
  }

  /** Anything but a text is malformed. */
  receive(data: unknown): void {
    if (!this.#isOpen) return;
    const message = this.#read(data);
    if (typeof message === 'string') return this.close(message);
    try {
      this.#listener.onMessage(this, message);
    } catch (error) {
      this.#ports.log((error as Error).stack ?? String(error));
      this.close('failed');
    }
  }

  /** Counts a frame that is no message, such as a ping. */
  countFrame(): void {
    if (!this.#allowance.spend(1)) this.close('too-fast');
  }

  send(message: ServerMessage, canWait?: boolean): void {
    this.sendText(JSON.stringify(message), canWait);
  }

  sendText(text: string, canWait?: boolean): void {
    if (!this.#isOpen) return;
    if (this.unreadBytes > this.#ports.limits.unreadBytes) return this.close('not-reading');
    this.#transport.send(text, canWait);
  }

  /** Without a reason, it is the other end that has gone. */
  close(reason?: Goodbye): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    if (reason) this.#transport.send(JSON.stringify({ type: 'goodbye', reason }));
    this.#transport.close();
    this.#listener.onClose(this);
  }

  #read(data: unknown): PageMessage | Goodbye {
    if (typeof data !== 'string') return 'malformed';
    const bytes = Buffer.byteLength(data);
    if (bytes > MAX_MESSAGE_BYTES) return 'too-large';
    const isFirst = !this.#hasGreeted;
    this.#hasGreeted = true;
    const version = isFirst ? parseMessage(AnyHello, data)?.version : undefined;
    if (version !== undefined && version !== PROTOCOL_VERSION) return 'other-version';
    const message = parseMessage(PageMessage, data);
    if (!message || isFirst !== (message.type === 'hello')) return 'malformed';
    const cost = Math.ceil(bytes / BYTES_PER_MESSAGE) + (SURCHARGES[message.type] ?? 0);
    return this.#allowance.spend(cost) ? message : 'too-fast';
  }
}
