import { RecuadroError } from '../../engine/errors.ts';
import type { Goodbye, PageMessage, Plan, Sent, ServerMessage } from '../../protocol/messages.ts';
import { Timer } from '../../session/clock.ts';
import type { Contest, Delivery, Venue } from './contest.ts';
import type { Link } from './link.ts';
import { Member } from './member.ts';
import { openingOf, prepare } from './plans.ts';
import type { RoomPorts } from './ports.ts';
import type { Scheduler } from './scheduler.ts';

/** Changes are sent together, so that a class coming in does not send each page forty lists. */
const GATHER_MS = 100;

/** Who is in a room, who its host is, and what they play. */
export class Room implements Venue {
  readonly ports: RoomPorts;
  readonly scheduler: Scheduler;
  /** The address that opened it. */
  readonly address: string;
  contest: Contest | undefined;

  /** In the order in which they came. */
  #members: Member[] = [];
  /** So that one who was removed while away is told so. Only the latest are kept. */
  #removedTokens: string[] = [];
  #plan: Plan | undefined;
  #isStarting = false;
  #isClosed = false;
  #lastId = 0;
  #usedAt: number;
  #announcedHost: Member | undefined;
  readonly #gathering: Timer;

  constructor(address: string, ports: RoomPorts, scheduler: Scheduler) {
    this.address = address;
    this.ports = ports;
    this.scheduler = scheduler;
    this.#usedAt = ports.clock.now();
    this.#gathering = new Timer(ports.clock);
  }

  get isDeserted(): boolean {
    return this.#members.every(({ link }) => !link);
  }

  get hasExpired(): boolean {
    const { clock, limits } = this.ports;
    const isIdle = !this.#isUnderWay && clock.now() - this.#usedAt > limits.idleMs;
    return isIdle || this.#members.every((member) => this.#isLongGone(member));
  }

  knows(token: string | undefined): boolean {
    return this.#members.some((member) => member.token === token);
  }

  /** Gives the member that the connection now stands for, or the reason why not. */
  admit(link: Link, { token, names }: Sent<'hello'>): Member | Goodbye {
    if (token !== undefined && this.#removedTokens.includes(token)) return 'removed';
    const member = this.#members.find((each) => each.token === token) ?? this.#addMember(names);
    if (!member) return 'room-full';
    member.link?.close('replaced');
    member.link = link;
    member.heardAt = this.ports.clock.now();
    const { networkUrls } = link.caller;
    member.send({ type: 'welcome', you: member.id, token: member.token, networkUrls });
    member.send(this.#state());
    this.onChange();
    return member;
  }

  onDisconnect(member: Member): void {
    member.link = undefined;
    member.heardAt = this.ports.clock.now();
    this.onChange();
  }

  handle(member: Member, message: PageMessage): void {
    const now = (member.heardAt = this.ports.clock.now());
    if (message.type === 'ping') {
      member.isHidden = message.isHidden;
      return member.send({ type: 'pong', at: message.at, now: Math.round(now) });
    }
    this.#usedAt = now;
    if ('contest' in message) {
      if (message.contest === this.contest?.id) this.contest.handle(member, message);
      return;
    }
    const isOwnAffair =
      message.type === 'names' ||
      message.type === 'leave' ||
      (message.type === 'watch' && message.member === member.id);
    if (!isOwnAffair && member !== this.#host) return member.refuse('not-host');
    this.#obey(member, message);
    this.onChange();
  }

  /** Called every second or so, for what only time changes. */
  sweep(): void {
    const gone = this.#members.filter((each) => this.#isLongGone(each) && !this.#isPlaying(each));
    for (const member of gone) this.#dismiss(member, 'left');
    if (gone.length > 0 || this.#host !== this.#announcedHost) this.onChange();
  }

  /** Ends the contest and lets go of its record. */
  dropContest(): void {
    this.contest?.end('too-long');
    this.#announce();
    this.contest = undefined;
    this.onChange();
  }

  close(reason: Goodbye): void {
    this.#isClosed = true;
    this.#gathering.clear();
    // The pages then hold all that is settled.
    this.contest?.end('stopped');
    for (const { link } of this.#members) link?.close(reason);
  }

  broadcast(message: ServerMessage, { except, canWait }: Delivery = {}): void {
    const text = JSON.stringify(message);
    for (const member of this.#members) if (member !== except) member.link?.sendText(text, canWait);
  }

  onChange(): void {
    if (this.#isClosed || this.#gathering.isSet) return;
    this.#gathering.set(GATHER_MS, () => this.#announce());
  }

  /** Whoever came first of those who are here. So a host who comes back is the host again. */
  get #host(): Member | undefined {
    const { hostGraceMs } = this.ports.limits;
    return this.#members.find(({ link, silentMs }) => link || silentMs < hostGraceMs);
  }

  get #isUnderWay(): boolean {
    return this.#isStarting || (this.contest !== undefined && !this.contest.ending);
  }

  #isPlaying(member: Member): boolean {
    return this.#isUnderWay && this.contest?.includes(member) === true;
  }

  #isLongGone({ link, silentMs }: Member): boolean {
    return !link && silentMs > this.ports.limits.absenceMs;
  }

  #addMember(names: readonly string[]): Member | undefined {
    if (this.#members.length >= this.ports.limits.members) {
      const absent = this.#members.findLast((each) => !each.link && !this.#isPlaying(each));
      if (!absent) return undefined;
      this.#dismiss(absent, 'left');
    }
    const member = new Member(++this.#lastId, this.ports);
    member.rename(names);
    this.#members.push(member);
    return member;
  }

  #dismiss(member: Member, departure: 'left' | 'removed'): void {
    member.departure = departure;
    this.#members = this.#members.filter((each) => each !== member);
    if (departure === 'removed') {
      this.#removedTokens = [member.token, ...this.#removedTokens.slice(0, 255)];
    }
    member.link?.close(departure);
  }

  #obey(sender: Member, message: PageMessage): void {
    switch (message.type) {
      case 'names':
        return sender.rename(message.names);
      case 'leave':
        return this.#dismiss(sender, 'left');
      case 'plan':
        return this.#choose(sender, message.plan);
      case 'start':
        return void this.#start(sender);
      case 'stop':
        return this.contest?.end('stopped');
      case 'watch':
      case 'remove': {
        const member = this.#members.find(({ id }) => id === message.member);
        if (!member) sender.refuse('no-member');
        else if (message.type === 'watch') member.watches = message.watches;
        else this.#dismiss(member, 'removed');
      }
    }
  }

  #choose(host: Member, plan: Plan): void {
    try {
      openingOf(plan, this.ports);
      this.#plan = plan;
    } catch (error) {
      this.#refusePlan(host, error);
    }
  }

  async #start(host: Member): Promise<void> {
    const players = this.#members.filter(({ link, watches }) => link && !watches);
    if (this.#isUnderWay) return host.refuse('under-way');
    if (!this.#plan) return host.refuse('invalid-plan');
    if (players.length === 0) return host.refuse('no-players');
    this.#isStarting = true;
    try {
      const begin = await prepare(this.#plan, players, this.ports);
      if (this.#isClosed) return;
      // Every page must hear how the last one ended, and of this one before any of its messages.
      this.#announce();
      this.contest = begin(++this.#lastId, this);
      this.#announce();
    } catch (error) {
      this.#refusePlan(host, error);
    } finally {
      this.#isStarting = false;
    }
  }

  #refusePlan(host: Member, error: unknown): void {
    if (error instanceof RecuadroError) return host.refuse('invalid-plan', error.facts.subject);
    this.ports.log((error as Error).stack ?? String(error));
    host.refuse('invalid-plan');
  }

  #announce(): void {
    this.#gathering.clear();
    this.#announcedHost = this.#host;
    this.broadcast(this.#state());
  }

  #state(): Sent<'room'> {
    return {
      type: 'room',
      host: this.#host?.id ?? 0,
      members: this.#members.map(({ info }) => info),
      plan: this.#plan,
      contest: this.contest?.info,
    };
  }
}
