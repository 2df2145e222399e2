import { batch, computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { RecuadroError } from '../../engine/errors.ts';
import { startRun } from '../../engine/run/run.ts';
import { MAX_MESSAGE_BYTES } from '../../protocol/limits.ts';
import type {
  ContestInfo,
  MemberInfo,
  Plan,
  Sent,
  ServerMessage,
} from '../../protocol/messages.ts';
import { Timer } from '../clock.ts';
import { Connection, type Farewell } from './connection.ts';
import { NetworkMatch } from './match.ts';
import type { Channel, RoomPorts } from './ports.ts';
import { NetworkRace } from './race.ts';

/** A form may change many times a second. Only its latest state need travel. */
const DRAFT_MS = 250;

type Contest = NetworkMatch | NetworkRace;

/** A page's visit to a room. Requests are answered through the signals. */
export class RoomClient {
  /** A new room's may change until the status is `open`. */
  readonly code: ReadonlySignal<string>;
  readonly status: ReadonlySignal<'connecting' | 'open' | 'reconnecting' | 'closed'>;
  /** Why it is closed. */
  readonly farewell: ReadonlySignal<Farewell | undefined>;
  /** Ids among the members. */
  readonly you = signal(-1);
  readonly host = signal(0);
  readonly isHost = computed(() => this.you.value === this.host.value);
  /** In the order in which they came, which is also who gets the places. */
  readonly members = signal<readonly MemberInfo[]>([]);
  readonly plan = signal<Plan | undefined>(undefined);
  /** The match or race that is on, or else the last one. */
  readonly contest = signal<Contest | undefined>(undefined);
  /** The latest request that was turned down; `subject` is the option at fault in a plan. */
  readonly refusal = signal<Omit<Sent<'refused'>, 'type'> | undefined>(undefined);
  /**
   * Only for a page on the server's own machine, whose address is of no use to others: the ones to
   * give them. If it is empty, the server was started without `--host`.
   */
  readonly networkUrls = signal<readonly string[] | undefined>(undefined);

  readonly #ports: RoomPorts;
  readonly #connection: Connection;
  readonly #draftTimer: Timer;
  readonly #drafts = new Map<string, Sent<'names' | 'plan'>>();
  #names: string[];
  #info: ContestInfo | undefined;
  /** The contest of `#info`, once its game is loaded. It is shown when its record has come. */
  #followed: Contest | undefined;

  /** Joins with one name for each player at this device. Without a code, it opens a new room. */
  constructor(ports: RoomPorts, { code, names }: { code?: string; names: string[] }) {
    this.#ports = ports;
    this.#names = names;
    this.#draftTimer = new Timer(ports.clock);
    this.#connection = new Connection(code, ports, {
      names: () => this.#names,
      onMessage: (message) => batch(() => this.#receive(message)),
      onBreak: () => this.#followed?.onBreak(),
      onClose: () => this.#followed?.cutOff(),
    });
    ({ code: this.code, status: this.status, farewell: this.farewell } = this.#connection);
  }

  setNames(names: string[]): void {
    this.#names = names;
    this.#draft({ type: 'names', names });
  }

  /** From the next start on. The host may say it of anyone. */
  setWatching(watches: boolean, member: number = this.you.peek()): void {
    this.#connection.send({ type: 'watch', member, watches });
  }

  /** Call it as the page is hidden and shown: a bot holds its seats meanwhile. */
  setHidden(isHidden: boolean): void {
    this.#connection.setHidden(isHidden);
  }

  /** Gives up its place for good. */
  leave(): void {
    this.#connection.send({ type: 'leave' });
    this.#connection.close('left');
  }

  // The host's.

  setPlan(plan: Plan): void {
    this.refusal.value = undefined;
    // The server would hang up on it, and only a board can be so long.
    const isTooLong = JSON.stringify(plan).length > MAX_MESSAGE_BYTES / 2;
    if (isTooLong) this.refusal.value = { code: 'invalid-plan', subject: 'board' };
    else this.#draft({ type: 'plan', plan });
  }

  /** Also for a rematch. */
  start(): void {
    this.refusal.value = undefined;
    this.#sendDrafts();
    this.#connection.send({ type: 'start' });
  }

  stop(): void {
    this.#connection.send({ type: 'stop' });
  }

  remove(member: number): void {
    this.#connection.send({ type: 'remove', member });
  }

  #draft(message: Sent<'names' | 'plan'>): void {
    this.#drafts.set(message.type, message);
    if (!this.#draftTimer.isSet) this.#sendDrafts();
  }

  #sendDrafts(): void {
    const status = this.status.peek();
    if (this.#drafts.size === 0 || status === 'closed') return;
    this.#draftTimer.set(DRAFT_MS, () => this.#sendDrafts());
    if (status !== 'open') return;
    for (const message of this.#drafts.values()) this.#connection.send(message);
    this.#drafts.clear();
  }

  #receive(message: ServerMessage): void {
    if (message.type === 'room') return this.#update(message);
    if (message.type === 'welcome') {
      // The place was not kept, so whatever was followed was another member's.
      if (message.you !== this.you.peek()) this.#follow(undefined);
      this.you.value = message.you;
      this.networkUrls.value = message.networkUrls;
      return this.#askForRecord();
    }
    if (message.type === 'refused') this.refusal.value = message;
    const contest = this.#followed;
    const isRecord = 'contest' in message;
    if (!contest || (isRecord && message.contest !== contest.id)) return;
    if (!contest.receive(message)) this.#connection.close('other-version');
    else if (isRecord) this.contest.value = contest;
  }

  #update({ host, members, plan, contest }: Sent<'room'>): void {
    this.host.value = host;
    this.members.value = members;
    if (JSON.stringify(plan) !== JSON.stringify(this.plan.peek())) this.plan.value = plan;
    if (contest?.id !== this.#info?.id) return this.#follow(contest);
    this.#info = contest;
    this.#passOnInfo();
  }

  #passOnInfo(): void {
    const [contest, info] = [this.#followed, this.#info];
    if (contest?.kind === 'match' && info?.kind === 'match') contest.update(info);
    if (contest?.kind === 'race' && info?.kind === 'race') contest.update(info);
  }

  #follow(info: ContestInfo | undefined): void {
    this.#followed?.cutOff();
    this.#followed = undefined;
    this.#info = info;
    if (!info) return;
    const isWanted = (): boolean => this.#info?.id === info.id && this.status.peek() !== 'closed';
    this.#load(info).then(
      (contest) => {
        if (!isWanted()) return;
        this.#followed = contest;
        this.#passOnInfo();
        this.#askForRecord();
      },
      // A game, an option or a version of the rules that this page has never heard of.
      (error) =>
        this.#connection.close(error instanceof RecuadroError ? 'other-version' : 'failed'),
    );
  }

  async #load(info: ContestInfo): Promise<Contest> {
    const game = await this.#ports.loadGame(info.game, info.options.mode);
    const opening = startRun(game, info.options);
    const channel: Channel = {
      clock: this.#ports.clock,
      you: this.you.peek(),
      serverNow: () => this.#connection.serverNow(),
      send: (message) => this.#connection.send(message),
    };
    if (info.kind === 'match') return new NetworkMatch(info.id, opening, channel);
    const judge = await game.load.judge!(opening.setup.mode);
    return new NetworkRace(info, opening, judge!, channel);
  }

  #askForRecord(): void {
    const contest = this.#followed;
    if (!contest || contest.ending.peek()) return;
    this.#connection.send({ type: 'record', contest: contest.id });
  }
}
