import { once } from 'node:events';
import type { Socket } from 'node:net';
import { WebSocket } from 'ws';
import { formatAction, parseAction } from '../../src/engine/contract/actions.ts';
import { Rollback } from '../../src/engine/run/rollback.ts';
import { startRun } from '../../src/engine/run/run.ts';
import { findGame } from '../../src/games/index.ts';
import { PING_MS, PROTOCOL_VERSION } from '../../src/protocol/limits.ts';
import type {
  MatchInfo,
  MatchPace,
  PageMessage,
  ServerMessage,
} from '../../src/protocol/messages.ts';
import { matchTickAt } from '../../src/protocol/time.ts';
import { ServerClock } from '../../src/session/rooms/server-clock.ts';

/** Presses are stamped as if they had come over a real network. */
const TICKS_ON_THE_WAY = 8;

/** What a player heard of one match: presses, and the server's hashes between them. */
interface Hearing {
  readonly info: MatchInfo;
  readonly items: ({ tick: number; text: string } | { tick: number; hash: string })[];
  pace?: MatchPace;
}

/**
 * A page's traffic without its work, so that one process can be 800 of them and still be prompt.
 * It plays what it heard only afterwards.
 */
export class Player {
  /** For each press of another player, the milliseconds from his sending it to this one's hearing. */
  readonly delays: number[] = [];
  farewell: string | undefined;

  readonly #socket: WebSocket;
  readonly #seat: number;
  /** By seat: when each press was sent that this player has yet to hear of. */
  readonly #expected: { at: number; text: string }[][] = [[], [], [], []];
  readonly #mates: Player[];
  readonly #clock = new ServerClock();
  readonly #hearings: Hearing[] = [];
  #unconfirmed: string[] = [];
  #moves: string[] = [];
  #isOver = false;
  #stream: Socket | undefined;
  #pings: NodeJS.Timeout | undefined;

  /** It joins `mates`, whose first is the host. */
  constructor(url: string, code: string, address: string, mates: Player[]) {
    this.#seat = mates.length;
    this.#mates = mates;
    mates.push(this);
    const headers = { 'x-forwarded-for': address };
    this.#socket = new WebSocket(`${url}api/v1/rooms/${code}`, { headers })
      .on('upgrade', (response) => (this.#stream = response.socket))
      .on('message', (data: Buffer) => this.#hear(JSON.parse(data.toString()) as ServerMessage))
      .on('close', () => (this.farewell ??= 'closed'));
  }

  get isPlaying(): boolean {
    return this.#hearings.at(-1)?.pace !== undefined && !this.#isOver;
  }

  /** Both ways, with the WebSocket's own framing. */
  get bytes(): number {
    return this.#stream!.bytesRead + this.#stream!.bytesWritten;
  }

  async enter(): Promise<void> {
    await once(this.#socket, 'open');
    const creates = this.#seat === 0;
    this.send({ type: 'hello', version: PROTOCOL_VERSION, creates, names: ['Player'] });
    const ping = (): void =>
      this.send({ type: 'ping', at: Math.round(performance.now()), isHidden: false });
    ping();
    this.#pings = setInterval(ping, PING_MS);
    await once(this.#socket, 'message');
  }

  send(message: PageMessage): void {
    this.#socket.send(JSON.stringify(message));
  }

  press(): void {
    if (!this.isPlaying) return;
    const { info, pace } = this.#hearings.at(-1)!;
    const at = performance.now();
    const now = Math.floor(matchTickAt(pace!, at + this.#clock.offset));
    const text = this.#moves[Math.floor(Math.random() * this.#moves.length)]!;
    for (const mate of this.#mates) {
      if (mate !== this && mate.isPlaying) mate.#expected[this.#seat]!.push({ at, text });
    }
    this.#unconfirmed.push(text);
    const tick = Math.max(0, now - TICKS_ON_THE_WAY);
    this.send({ type: 'press', contest: info.id, tick, action: text });
  }

  close(): void {
    clearInterval(this.#pings);
    this.#socket.terminate();
  }

  /** Plays all that it heard, and compares each hash. */
  checkHashes(): { compared: number; different: number } {
    const result = { compared: 0, different: 0 };
    for (const { info, items } of this.#hearings) {
      const rollback = new Rollback(startRun(findGame(info.game), info.options));
      const { moves } = rollback.settled.ruleset;
      for (const item of items) {
        if ('text' in item) {
          rollback.add({ tick: item.tick, action: parseAction(moves, item.text)! });
          continue;
        }
        rollback.settle(item.tick);
        result.compared++;
        if (rollback.settled.hash() !== item.hash) result.different++;
      }
    }
    return result;
  }

  #hear(message: ServerMessage): void {
    const hearing = this.#hearings.at(-1);
    if (message.type === 'pong') this.#clock.note(message.at, message.now, performance.now());
    else if (message.type === 'goodbye') this.farewell = message.reason;
    else if (message.type === 'refused') this.farewell = message.code;
    else if (message.type === 'room') this.#follow(message.contest as MatchInfo | undefined);
    else if (message.type === 'pace' || message.type === 'match-record') {
      hearing!.pace = message.pace;
    } else if (message.type === 'settled') hearing!.items.push(message);
    else if (message.type === 'taken') {
      hearing!.items.push({ tick: message.tick, text: this.#unconfirmed.shift()! });
    } else if (message.type === 'presses') {
      for (const [tick, text] of message.presses) this.#hearPress(hearing!, tick, text);
    }
  }

  #hearPress(hearing: Hearing, tick: number, text: string): void {
    hearing.items.push({ tick, text });
    const expected = this.#expected[text.startsWith('@') ? Number(text[1]) : 0]!;
    if (expected[0]?.text === text) this.delays.push(performance.now() - expected.shift()!.at);
  }

  /** The host starts another match as soon as one ends. */
  #follow(info: MatchInfo | undefined): void {
    if (!info) return;
    if (info.id !== this.#hearings.at(-1)?.info.id) return this.#begin(info);
    if (!info.ending || this.#isOver) return;
    this.#isOver = true;
    if (info.ending !== 'finished') this.farewell = info.ending;
    if (this.#seat === 0) this.send({ type: 'start' });
  }

  #begin(info: MatchInfo): void {
    this.#hearings.push({ info, items: [] });
    this.#isOver = false;
    this.#unconfirmed = [];
    for (const expected of this.#expected) expected.length = 0;
    const opening = startRun(findGame(info.game), info.options);
    const { moves } = opening.ruleset;
    const texts = ['move up', 'move down', 'move left', 'move right', 'bomb'];
    const actions = texts.flatMap((text) => parseAction(moves, `@${this.#seat} ${text}`) ?? []);
    this.#moves = actions.map(formatAction);
    this.send({ type: 'record', contest: info.id });
  }
}
