import { computed, signal, type Signal } from '@preact/signals-core';
import { formatAction, type Move, seatOf } from '../../engine/contract/actions.ts';
import type { Sight } from '../../engine/contract/game.ts';
import { TICKS_PER_SECOND } from '../../engine/limits.ts';
import { Rollback } from '../../engine/run/rollback.ts';
import type { Run, TimedAction } from '../../engine/run/run.ts';
import {
  type Ending,
  type MatchInfo,
  type MatchPace,
  parseMove,
  type SeatInfo,
  type Sent,
  type ServerMessage,
} from '../../protocol/messages.ts';
import { matchTickAt } from '../../protocol/time.ts';
import { GameLoop } from '../loop.ts';
import type { Channel } from './ports.ts';

/** With no word from the server, the board stops this far past what is settled. */
const MAX_PREDICTED_TICKS = 3 * TICKS_PER_SECOND;
/** Within these of the server's clock, the page eases towards it. Beyond, it waits or jumps. */
const MAX_TICKS_AHEAD = 5;
const MAX_TICKS_BEHIND = 15;
const EASING_PER_TICK = 0.02;
/** After a jump, what happened longer ago than this is not sounded. */
const STALE_EVENT_TICKS = TICKS_PER_SECOND;

/** A party match in a room, for a player or a watcher. Show its `loop` on a stage. */
export class NetworkMatch {
  readonly kind = 'match';
  /** Within its room. A page that reloads gets the same one, so a history can tell. */
  readonly id: number;
  /** The predicted present, which runs by itself. Act through `press`, never on the loop. */
  readonly loop: GameLoop;
  /** What can no longer change. Announce a round's end from this: the loop's may be taken back. */
  readonly settled: Signal<Sight>;
  readonly seats = signal<readonly SeatInfo[]>([]);
  /** This device's, in the order of its names. A watcher has none. */
  readonly ownSeats = computed(() =>
    this.seats.value.flatMap(({ member }, seat) => (member === this.#channel.you ? [seat] : [])),
  );
  /** `cut-off`: the visit to the room ended first. */
  readonly ending = signal<Ending | 'cut-off' | undefined>(undefined);
  /** How often its hash has differed from the server's. */
  recoveries = 0;

  readonly #channel: Channel;
  readonly #rollback: Rollback;
  #pace: MatchPace = { at: Infinity, tick: 0, speed: 1 };
  #statedEnding: Ending | undefined;
  /** `recovering` still gets every press; `broken` has missed some. */
  #link: 'sound' | 'recovering' | 'broken' = 'broken';

  constructor(id: number, opening: Run, channel: Channel) {
    this.id = id;
    this.#channel = channel;
    this.#rollback = new Rollback(opening, { keepsEvents: true });
    this.settled = signal(opening.look());
    this.loop = new GameLoop(opening.clone(), channel.clock, (ticks) => this.#pass(ticks));
    // The others have played on, so there is nothing to pause.
    this.loop.listen({ onStall: () => this.loop.start() });
  }

  /** Shows in the next frame. False if it is not a move of one of `ownSeats`, or cannot be sent. */
  press(move: Move): boolean {
    const action = parseMove(this.loop.run.ruleset.moves, formatAction(move));
    const isOn = this.#link !== 'broken' && !this.ending.peek();
    if (!action || !isOn || !this.ownSeats.peek().includes(seatOf(action))) return false;
    this.loop.catchUp();
    // It is sent even if the rules refuse it here: on the true board they may take it.
    this.#rollback.guess(action);
    const { tick } = this.#rollback;
    this.#channel.send({ type: 'press', contest: this.id, tick, action: formatAction(action) });
    return true;
  }

  /** The true match so far, for the history. */
  soFar(): Run {
    return this.#rollback.settled.clone();
  }

  // The rest is for the room.

  update({ seats, ending }: MatchInfo): void {
    if (JSON.stringify(seats) !== JSON.stringify(this.seats.peek())) this.seats.value = seats;
    this.#statedEnding = ending;
    this.#endIfOver();
  }

  /** False if the record plays differently here, which only another version's rules would do. */
  receive(message: ServerMessage): boolean {
    if (message.type === 'match-record') return this.#restore(message);
    if (this.#link === 'broken') return true;
    if (message.type === 'taken') this.#rollback.confirm(message.tick);
    else if (message.type === 'pace') this.#pace = message.pace;
    else if (message.type === 'settled') this.#settle(message);
    else if (message.type === 'presses') {
      for (const press of this.#read(message.presses)) this.#rollback.add(press);
    }
    return true;
  }

  onBreak(): void {
    this.#link = 'broken';
    this.#rollback.dropGuesses();
  }

  cutOff(): void {
    this.#end('cut-off');
  }

  #read(presses: readonly [number, string][]): TimedAction[] {
    const { moves } = this.loop.run.ruleset;
    return presses.flatMap(([tick, text]) => {
      const action = parseMove(moves, text);
      return action ? [{ tick, action }] : [];
    });
  }

  #settle({ tick, hash }: Sent<'settled'>): void {
    this.#rollback.settle(tick);
    if (this.#link !== 'sound') return;
    if (this.#rollback.settled.hash() === hash) {
      this.settled.value = this.#rollback.settled.look();
      return;
    }
    this.recoveries++;
    this.#link = 'recovering';
    this.#channel.send({ type: 'record', contest: this.id });
  }

  #restore({ presses, tick, hash, pace }: Sent<'match-record'>): boolean {
    this.#rollback.restore(this.#read(presses), tick);
    if (this.#rollback.settled.hash() !== hash) return false;
    this.#link = 'sound';
    this.#pace = pace;
    this.settled.value = this.#rollback.settled.look();
    if (!this.ending.peek()) this.loop.start();
    this.#endIfOver();
    return true;
  }

  /** Only with the whole of it in hand, since the end is when it goes into the history. */
  #endIfOver(): void {
    if (this.#statedEnding && this.#link === 'sound') this.#end(this.#statedEnding);
  }

  #end(ending: Ending | 'cut-off'): void {
    if (this.ending.peek()) return;
    this.#rollback.dropGuesses();
    this.loop.stop();
    this.#link = 'broken';
    this.#show(this.soFar());
    this.loop.step();
    this.ending.value = ending;
  }

  /** The loop's feed. It follows the server's clock, whatever the frames do. */
  #pass(ticks: number): void {
    if (!this.loop.pace.isRunning) return;
    const rollback = this.#rollback;
    const due = matchTickAt(this.#pace, this.#channel.serverNow());
    const wanted = rollback.tick + ticks;
    const limit = Math.min(due + MAX_TICKS_AHEAD, rollback.settledTick + MAX_PREDICTED_TICKS);
    const target = due - wanted > MAX_TICKS_BEHIND ? due - 1 : wanted;
    rollback.advanceTo(Math.floor(Math.min(target, limit)));

    const behind = Math.max(-MAX_TICKS_AHEAD, Math.min(MAX_TICKS_BEHIND, due - rollback.tick - 1));
    this.loop.pace.speed = this.#pace.speed * (1 + behind * EASING_PER_TICK);
    this.#show(rollback.run);
  }

  #show(run: Run): void {
    const oldest = this.#rollback.tick - STALE_EVENT_TICKS;
    const events = this.#rollback.takeEvents();
    const news = events.filter(({ tick, event }) => tick >= oldest || event.type === 'jumped');
    this.loop.correct(run, news);
  }
}
