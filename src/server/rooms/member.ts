import { cleanName } from '../../engine/names.ts';
import type { MemberInfo, RefusalCode, ServerMessage } from '../../protocol/messages.ts';
import type { Link } from './link.ts';
import type { RoomPorts } from './ports.ts';

/** Thirty characters can be a thousand code units, and every member is sent every name. */
const MAX_NAME_UNITS = 120;

/** A device in a room. It outlasts its connections, and is known again by its token. */
export class Member {
  readonly id: number;
  readonly token: string;
  names: string[] = [];
  watches = false;
  link: Link | undefined;
  /** Its page is in the background, or its phone locked. */
  isHidden = false;
  heardAt: number;
  /** For good. */
  departure: 'left' | 'removed' | undefined;

  readonly #ports: RoomPorts;

  constructor(id: number, ports: RoomPorts) {
    this.id = id;
    this.token = ports.newToken();
    this.heardAt = ports.clock.now();
    this.#ports = ports;
  }

  get silentMs(): number {
    return this.#ports.clock.now() - this.heardAt;
  }

  /** Someone is there to press the keys. */
  get isPresent(): boolean {
    const isAwake = !this.isHidden && this.silentMs < this.#ports.limits.silenceMs;
    return this.link !== undefined && isAwake;
  }

  get info(): MemberInfo {
    const { id, names, watches } = this;
    return { id, names, watches, isConnected: this.link !== undefined };
  }

  rename(names: readonly string[]): void {
    this.names = names.map((name) => cleanName(name.slice(0, MAX_NAME_UNITS)));
  }

  send(message: ServerMessage, canWait?: boolean): void {
    this.link?.send(message, canWait);
  }

  refuse(code: RefusalCode, subject?: string): void {
    this.send({ type: 'refused', code, subject });
  }
}
