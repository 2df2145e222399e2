import { Timer } from '../../session/clock.ts';
import type { Goodbye, PageMessage, Sent } from '../../protocol/messages.ts';
import { Allowance } from './allowance.ts';
import { Link, type LinkListener } from './link.ts';
import type { Member } from './member.ts';
import type { Caller, RoomPorts, Transport } from './ports.ts';
import { Room } from './room.ts';
import { Scheduler } from './scheduler.ts';

const SWEEP_MS = 1000;

/** What is counted for one address. */
interface Usage {
  links: number;
  readonly arrivals: Allowance;
  readonly wrongCodes: Allowance;
}

/** Every room of one server: it lets connections in, and keeps the whole within its limits. */
export class Hub implements LinkListener {
  readonly rooms = new Map<string, Room>();

  readonly #ports: RoomPorts;
  readonly #scheduler: Scheduler;
  readonly #sweeper: Timer;
  /** Each one's place, once it has said hello. */
  readonly #links = new Map<Link, { room: Room; member: Member } | undefined>();
  readonly #usage = new Map<string, Usage>();
  #isClosed = false;

  constructor(ports: RoomPorts) {
    this.#ports = ports;
    this.#scheduler = new Scheduler(ports.clock);
    this.#sweeper = new Timer(ports.clock);
  }

  /** Whoever owns the socket passes on what comes to `receive`, and its end to `close`. */
  connect(transport: Transport, caller: Caller): Link {
    const { limits } = this.#ports;
    const link = new Link(transport, caller, this.#ports, this);
    const usage = this.#usageOf(caller.address);
    this.#links.set(link, undefined);
    const isTooMany =
      ++usage.links > limits.connectionsPerAddress || this.#links.size > limits.connections;
    if (this.#isClosed) link.close('server-stopped');
    else if (isTooMany || !usage.arrivals.spend(1)) link.close('too-many-connections');
    else if (!this.#sweeper.isSet) this.#sweeper.set(SWEEP_MS, () => this.#sweep());
    return link;
  }

  onMessage(link: Link, message: PageMessage): void {
    if (message.type === 'hello') return this.#admit(link, message);
    const { room, member } = this.#links.get(link)!;
    room.handle(member, message);
  }

  onClose(link: Link): void {
    const place = this.#links.get(link);
    this.#links.delete(link);
    this.#usageOf(link.caller.address).links--;
    place?.room.onDisconnect(place.member);
  }

  /** Says goodbye to everyone. */
  close(): void {
    this.#isClosed = true;
    this.#sweeper.clear();
    for (const code of this.rooms.keys()) this.#closeRoom(code, 'server-stopped');
    for (const link of this.#links.keys()) link.close('server-stopped');
  }

  #admit(link: Link, hello: Sent<'hello'>): void {
    const room = this.#roomFor(link.caller, hello);
    if (typeof room === 'string') return link.close(room);
    const member = room.admit(link, hello);
    if (typeof member === 'string') return link.close(member);
    this.#links.set(link, { room, member });
  }

  #roomFor({ code, address }: Caller, { creates, token }: Sent<'hello'>): Room | Goodbye {
    const room = this.rooms.get(code);
    if (room?.knows(token)) return room;
    // A right code is refused too, or the answer would still tell which codes are right.
    const { wrongCodes } = this.#usageOf(address);
    if (wrongCodes.left < 1) return 'too-many-guesses';
    if (room && !creates) return room;
    if (!room && creates) return this.#openRoom(code, address);
    wrongCodes.spend(1);
    return room ? 'code-taken' : 'no-room';
  }

  #openRoom(code: string, address: string): Room | Goodbye {
    const { limits } = this.#ports;
    const own = [...this.rooms].filter(([, room]) => room.address === address);
    if (own.length >= limits.roomsPerAddress || this.rooms.size >= limits.rooms) {
      const [deserted] = own.find(([, room]) => room.isDeserted) ?? [];
      if (deserted === undefined) return 'too-many-rooms';
      this.#closeRoom(deserted, 'expired');
    }
    const room = new Room(address, this.#ports, this.#scheduler);
    this.rooms.set(code, room);
    return room;
  }

  #closeRoom(code: string, reason: Goodbye): void {
    this.rooms.get(code)?.close(reason);
    this.rooms.delete(code);
  }

  #usageOf(address: string): Usage {
    const { clock, limits } = this.#ports;
    const perMinute = (count: number): Allowance => new Allowance(clock, count, count / 60);
    const usage = this.#usage.get(address) ?? {
      links: 0,
      arrivals: perMinute(limits.connectionsPerMinute),
      wrongCodes: perMinute(limits.wrongCodesPerMinute),
    };
    this.#usage.set(address, usage);
    return usage;
  }

  #sweep(): void {
    const { clock, limits } = this.#ports;
    for (const [link, place] of this.#links) {
      if (!place && clock.now() - link.openedAt > limits.helloMs) link.close('malformed');
    }
    for (const [code, room] of this.rooms) {
      if (room.hasExpired) this.#closeRoom(code, 'expired');
      else room.sweep();
    }
    for (const [address, { links, arrivals, wrongCodes }] of this.#usage) {
      if (links === 0 && arrivals.isFull && wrongCodes.isFull) this.#usage.delete(address);
    }

    const unread = (link: Link): number => link.unreadBytes;
    for (const link of largestOver(limits.unreadBytesInAll, this.#links.keys(), unread)) {
      link.close('not-reading');
    }
    const actions = (room: Room): number => room.contest?.size ?? 0;
    for (const room of largestOver(limits.actionsInAll, this.rooms.values(), actions)) {
      room.dropContest();
    }
    if (this.rooms.size + this.#usage.size > 0) this.#sweeper.set(SWEEP_MS, () => this.#sweep());
  }
}

/** The largest items, as many as must go for the rest to be within a limit. */
function largestOver<T>(limit: number, items: Iterable<T>, sizeOf: (item: T) => number): T[] {
  const sized = Array.from(items, (item) => ({ item, size: sizeOf(item) }));
  let total = sized.reduce((sum, { size }) => sum + size, 0);
  if (total <= limit) return [];
  const largest: T[] = [];
  for (const { item, size } of sized.sort((one, other) => other.size - one.size)) {
    if (total > limit) largest.push(item);
    total -= size;
  }
  return largest;
}
