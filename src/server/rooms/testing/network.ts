import { createDice, type Dice, randomBelow } from '../../../engine/board/random.ts';
import type { Game } from '../../../engine/contract/game.ts';
import { findGame } from '../../../games/index.ts';
import type { Clock } from '../../../session/clock.ts';
import type { RoomPorts, Socket, SocketEvents } from '../../../session/rooms/ports.ts';
import { RoomClient } from '../../../session/rooms/room.ts';
import { Hub } from '../hub.ts';
import { ROOM_LIMITS, type RoomLimits } from '../limits.ts';

const FRAME_MS = 16;

export interface Weather {
  /** A round trip takes this long, give or take the jitter. */
  readonly roundTripMs: number;
  readonly jitterMs: number;
  /** A device's link stalls for a second about this often. */
  readonly stallEveryMs?: number;
  /** The most that a device's clock gains or loses, as a share. */
  readonly drift: number;
}

const CALM: Weather = { roundTripMs: 40, jitterMs: 0, drift: 0 };
export const ROUGH: Weather = {
  roundTripMs: 150,
  jitterMs: 50,
  stallEveryMs: 15_000,
  drift: 0.003,
};

interface Call {
  run: (() => void) | undefined;
}

/** A server and its pages in one process, on a clock that moves only when told to. */
export class Network {
  readonly hub: Hub;
  readonly dice: Dice;
  readonly weather: Weather;
  readonly logged: string[] = [];
  now = 0;
  /** Adding to it is time in which the server did nothing. */
  serverLead = 0;
  /** By the whole millisecond, each in its order. */
  readonly #calls = new Map<number, Call[]>();
  readonly #loads: Promise<unknown>[] = [];

  constructor(
    seed = 1,
    weather: Weather = CALM,
    limits: Partial<RoomLimits> = {},
    games = findGame,
  ) {
    this.dice = createDice(seed);
    this.weather = weather;
    let tokens = 0;
    this.hub = new Hub({
      clock: { ...this.clock(0, 1), now: () => this.now + this.serverLead },
      limits: { ...ROOM_LIMITS, ...limits },
      findGame: (id) => this.timed(games(id)),
      newToken: () => `token-${++tokens}`,
      newSeed: () => randomBelow(this.dice, 1_000_000),
      log: (message) => this.logged.push(message),
    });
  }

  /** From −1 to 1. */
  wobble() {
    return randomBelow(this.dice, 2001) / 1000 - 1;
  }

  clock(origin: number, rate: number): Clock {
    return {
      now: () => origin + this.now * rate,
      after: (ms, then) => this.at(this.now + ms / rate, then),
    };
  }

  at(time: number, then: () => void) {
    const call: Call = { run: then };
    const due = Math.ceil(time);
    const calls = this.#calls.get(due);
    if (calls) calls.push(call);
    else this.#calls.set(due, [call]);
    return () => void (call.run = undefined);
  }

  async pass(ms: number) {
    for (const until = this.now + ms; this.now < until; this.now++) {
      while (this.#calls.has(this.now) || this.#loads.length > 0) {
        for (const call of this.#calls.get(this.now) ?? []) call.run?.();
        this.#calls.delete(this.now);
        // Games and their tools are imported in real time, which here must take none.
        if (this.#loads.length > 0) await this.#finishLoads();
      }
    }
  }

  /** Throws if it takes longer than that. */
  async until(isDone: () => unknown, ms = 10_000) {
    for (const deadline = this.now + ms; !isDone(); await this.pass(50)) {
      if (this.now > deadline) throw new Error(`Still waiting after ${ms} ms: ${String(isDone)}`);
    }
  }

  /** Time waits for this. */
  waitFor<T>(load: Promise<T>) {
    this.#loads.push(load);
    return load;
  }

  /** The game, with time waiting for its tools. */
  timed(game: Game): Game {
    const bot: Game['load']['bot'] = (mode) => this.waitFor(game.load.bot(mode));
    const judge: Game['load']['judge'] = (mode) => this.waitFor(game.load.judge!(mode));
    return { ...game, load: { ...game.load, bot, judge } };
  }

  async #finishLoads() {
    while (this.#loads.length > 0) {
      await Promise.allSettled(this.#loads.splice(0));
      await new Promise((resolve) => setImmediate(resolve));
    }
  }

  async enter(names: string[], code?: string) {
    const device = new Device(this).join(names, code);
    await this.until(() => device.room.status.value === 'open');
    return device;
  }

  /** A device for each list of names, in one new room, of which the first is the host. */
  async gather(...names: string[][]) {
    const devices: Device[] = [];
    for (const each of names) devices.push(await this.enter(each, devices[0]?.room.code.value));
    await this.pass(300);
    return devices;
  }
}

/** A phone: its own clock, storage and link, and a page that draws sixty frames a second. */
export class Device {
  room!: RoomClient;
  /** Called before each frame. */
  onFrame: (() => void) | undefined;
  /** Changes, or by giving nothing drops, what the server sends. */
  tamper: (text: string) => string | undefined = (text) => text;
  isOffline = false;
  stalledUntil = 0;
  bytesReceived = 0;
  readonly tokens = new Map<string, string | undefined>();

  readonly #network: Network;
  readonly #address: string;
  readonly #clock: Clock;
  #page = { isOpen: false };
  #hangUp = () => {};

  constructor(network: Network, address = 'school') {
    const { drift, stallEveryMs } = network.weather;
    this.#network = network;
    this.#address = address;
    this.#clock = network.clock(1e6 * (1 + network.wobble()), 1 + drift * network.wobble());
    if (stallEveryMs) this.#stallLater(stallEveryMs);
    this.#frame();
  }

  get match() {
    const contest = this.room.contest.peek();
    return contest?.kind === 'match' ? contest : undefined;
  }

  get race() {
    const contest = this.room.contest.peek();
    return contest?.kind === 'race' ? contest : undefined;
  }

  /** Opens the page, in place of any that was open. */
  join(names: string[], code?: string) {
    this.closePage();
    const page = (this.#page = { isOpen: true });
    const clock = this.#clock;
    const ports: RoomPorts = {
      clock: { ...clock, after: (ms, then) => clock.after(ms, () => page.isOpen && then()) },
      openSocket: (room, events) => this.#openSocket(room, events, page),
      loadGame: (id) => this.#network.waitFor(Promise.resolve(this.#network.timed(findGame(id)))),
      random: () => randomBelow(this.#network.dice, 1e6) / 1e6,
      readToken: (room) => this.tokens.get(room),
      writeToken: (room, token) => void this.tokens.set(room, token),
    };
    this.room = new RoomClient(ports, { code, names });
    return this;
  }

  reload() {
    return this.join(['again'], this.room.code.value);
  }

  closePage() {
    this.#page.isOpen = false;
    this.#hangUp();
  }

  /** Messages keep their order, as over TCP. While the device is offline they are lost. */
  #pipe() {
    const network = this.#network;
    const { roundTripMs, jitterMs } = network.weather;
    let last = 0;
    let isBroken = false;
    return (deliver: () => void) => {
      isBroken ||= this.isOffline;
      if (isBroken) return;
      const delay = (roundTripMs + jitterMs * network.wobble()) / 2;
      last = Math.max(last, Math.max(network.now, this.stalledUntil) + delay);
      network.at(last, deliver);
    };
  }

  #openSocket(code: string, events: SocketEvents, page: { isOpen: boolean }): Socket {
    const network = this.#network;
    const [up, down] = [this.#pipe(), this.#pipe()];
    const toPage = (tell: () => void) => down(() => page.isOpen && tell());
    let link: ReturnType<Hub['connect']> | undefined;
    const hear = (text: string) => {
      this.bytesReceived += text.length;
      const heard = this.tamper(text);
      if (heard !== undefined) events.onMessage(heard);
    };
    up(() => {
      toPage(() => events.onOpen());
      const transport = {
        send: (text: string) => toPage(() => hear(text)),
        close: () => toPage(() => events.onClose()),
        unreadBytes: () => 0,
      };
      link = network.hub.connect(transport, { code, address: this.#address });
    });
    this.#hangUp = () => up(() => link?.close());
    return { send: (text) => up(() => link?.receive(text)), close: this.#hangUp };
  }

  #frame() {
    this.#network.at(this.#network.now + FRAME_MS, () => this.#frame());
    if (!this.#page.isOpen) return;
    this.onFrame?.();
    this.room.contest.peek()?.loop?.catchUp();
  }

  #stallLater(everyMs: number) {
    const network = this.#network;
    network.at(network.now + everyMs * (1 + network.wobble()), () => {
      this.stalledUntil = network.now + 1000;
      this.#stallLater(everyMs);
    });
  }
}
