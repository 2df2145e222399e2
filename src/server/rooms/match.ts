import { BotSeats } from '../../engine/bots/seats.ts';
import { formatAction, type Move, seatOf } from '../../engine/contract/actions.ts';
import type { Bot } from '../../engine/contract/game.ts';
import { isFinished, type Status } from '../../engine/contract/state.ts';
import { Rollback } from '../../engine/run/rollback.ts';
import type { Run } from '../../engine/run/run.ts';
import { optionsOf } from '../../engine/run/setup.ts';
import { STAMP_TICKS } from '../../protocol/limits.ts';
import { type MatchInfo, type MatchPace, parseMove, type Sent } from '../../protocol/messages.ts';
import { matchTickAt } from '../../protocol/time.ts';
import { Contest, type ContestMessage, type Venue } from './contest.ts';
import type { Member } from './member.ts';

/** For the pages to fetch the game, before its own countdown. */
const LEAD_MS = 1000;
/** People's presses are passed on as they come. Those of bots wait for the beat. */
const BEAT_MS = { withBots: 30, without: 120 };
const CHECK_TICKS = 100;
const MAX_TICKS_BEHIND = 50;
/** P4 */
const HURRIED_SPEED = 4;

export interface Player {
  readonly member: Member;
  readonly name: string;
}

interface Seat {
  readonly player: Player | undefined;
  /** The tick of its latest press. */
  pressedAt: number;
}

/** A party match, as the server plays it. Its run is the true one. */
export class Match extends Contest {
  readonly #rollback: Rollback;
  readonly #seats: readonly Seat[];
  readonly #bots = new BotSeats();
  readonly #makeBot: (seat: number) => Bot;
  /** Every press, as it was passed on. The last few, of bots, may not have been yet. */
  readonly #log: [number, string][] = [];
  #sent = 0;
  #pace: MatchPace;
  #checked: { tick: number; status: Status } = { tick: 0, status: 'playing' };

  /** Seats beyond the players are bots'. */
  constructor(
    id: number,
    venue: Venue,
    opening: Run,
    players: readonly Player[],
    makeBot: (seat: number) => Bot,
  ) {
    super(id, venue);
    this.#rollback = new Rollback(opening);
    this.#seats = Array.from({ length: opening.seatCount }, (_, seat) => ({
      player: players[seat],
      pressedAt: 0,
    }));
    this.#makeBot = makeBot;
    this.#pace = { at: this.now + LEAD_MS, tick: 0, speed: 1 };
    this.keepBeat();
  }

  get info(): MatchInfo {
    const { game, setup } = this.run;
    const seats = this.#seats.map(({ player }, seat) => {
      const shown = player?.member.departure === 'removed' ? undefined : player;
      const hasBot = !shown || this.#bots.has(seat);
      return { member: shown?.member.id, name: shown?.name, hasBot };
    });
    const { id, ending } = this;
    return { kind: 'match', id, game: game.id, options: optionsOf(setup), seats, ending };
  }

  /** As far as it is settled. */
  get run(): Run {
    return this.#rollback.settled;
  }

  get size(): number {
    return this.#log.length;
  }

  includes(member: Member): boolean {
    return this.#seats.some(({ player }) => player?.member === member);
  }

  handle(member: Member, message: ContestMessage): void {
    if (message.type === 'record') this.#sendRecord(member);
    else if (message.type === 'press' && !this.ending) this.#press(member, message);
  }

  protected get beatMs(): number {
    const hasBots = this.#seats.some((_, seat) => this.#bots.has(seat));
    return hasBots ? BEAT_MS.withBots : BEAT_MS.without;
  }

  protected step(): boolean {
    const rollback = this.#rollback;
    const due = this.#dueTick;
    if (this.size > this.venue.ports.limits.actions) {
      this.end('too-long');
    } else if (rollback.tick < due) {
      this.#fillSeats();
      this.#playTowards(due);
      this.#settle();
    }
    const hasMore = rollback.tick < due;
    if (!hasMore) this.#passOn();
    return hasMore;
  }

  protected conclude(): void {
    this.#check();
  }

  get #dueTick(): number {
    return Math.max(this.#rollback.tick, Math.floor(matchTickAt(this.#pace, this.now)));
  }

  #press(member: Member, { tick: stamp, action: text }: Sent<'press'>): void {
    const action = parseMove(this.run.ruleset.moves, text);
    if (!action) return member.refuse('invalid-action');
    const seat = this.#seats[seatOf(action)];
    if (seat?.player?.member !== member) return member.refuse('not-your-seat');
    this.#fillSeats();
    this.#passOn();

    const now = this.#dueTick;
    const isHonoured = Math.abs(now - stamp) <= STAMP_TICKS;
    // A seat's presses keep their order, or a key could be let go before it was pressed.
    const tick = Math.max(isHonoured ? stamp : now, seat.pressedAt);
    this.#rollback.add({ tick, action });
    this.#bots.wakeIdle();
    this.#note(tick, action);
    this.#passOn(member);
    // A page that guessed its tick right has nothing to correct.
    member.send({ type: 'taken', tick }, tick === stamp);
  }

  #note(tick: number, action: Move): void {
    const seat = this.#seats[seatOf(action)]!;
    seat.pressedAt = Math.max(seat.pressedAt, tick);
    this.#log.push([tick, formatAction(action)]);
  }

  #passOn(except?: Member): void {
    if (this.#sent === this.#log.length) return;
    const presses = this.#log.slice(this.#sent);
    this.#sent = this.#log.length;
    this.venue.broadcast({ type: 'presses', presses }, { except });
  }

  /** A bot sits wherever no player is present. */
  #fillSeats(): void {
    for (const [seat, { player }] of this.#seats.entries()) {
      const needsBot = !player?.member.isPresent;
      if (needsBot === this.#bots.has(seat)) continue;
      this.#bots.set(seat, needsBot ? this.#makeBot(seat) : undefined);
      if (player) this.venue.onChange();
    }
  }

  /** As far as the bots' next decision. */
  #playTowards(due: number): void {
    const rollback = this.#rollback;
    const { run } = rollback;
    if (run.status !== 'playing') return rollback.advanceTo(rollback.tick + 1);
    // Their thinking is most of the work, so it is what gives way on a server that is behind.
    if (due - rollback.tick > MAX_TICKS_BEHIND)
      return rollback.advanceTo(rollback.tick + MAX_TICKS_BEHIND);
    const nextDue = this.#bots.playDue(run, (action) => {
      if (rollback.act(action)) this.#note(rollback.tick, action);
    });
    rollback.advanceTo(Math.min(due, rollback.tick + nextDue - run.tick));
  }

  #settle(): void {
    const rollback = this.#rollback;
    rollback.settle(rollback.tick - STAMP_TICKS);
    if (isFinished(this.run)) return this.end('finished');
    if (rollback.run.status !== 'playing') this.#setSpeed(1);
    const isDue = rollback.settledTick - this.#checked.tick >= CHECK_TICKS;
    if (!isDue && this.run.status === this.#checked.status) return;
    this.#check();
    if (this.#areOnlyBotsLeft()) this.#setSpeed(HURRIED_SPEED);
  }

  #check(): void {
    const tick = this.#rollback.settledTick;
    const canWait = this.run.status === this.#checked.status && !this.ending;
    this.#checked = { tick, status: this.run.status };
    this.#passOn();
    this.venue.broadcast({ type: 'settled', tick, hash: this.run.hash() }, { canWait });
  }

  /** A seat that is held for a player is not a bot's: he may be back in a moment. */
  #areOnlyBotsLeft(): boolean {
    if (this.run.status !== 'playing' || this.#rollback.run.status !== 'playing') return false;
    const standings = this.run.look().seats!;
    return this.#seats.every(
      ({ player }, seat) => !player || player.member.departure || !standings[seat]!.alive,
    );
  }

  #setSpeed(speed: number): void {
    if (speed === this.#pace.speed) return;
    this.#pace = { at: this.now, tick: this.#rollback.tick, speed };
    this.venue.broadcast({ type: 'pace', pace: this.#pace });
  }

  #sendRecord(member: Member): void {
    this.#passOn();
    member.send({
      type: 'match-record',
      contest: this.id,
      presses: this.#log,
      tick: this.#rollback.settledTick,
      hash: this.run.hash(),
      pace: this.#pace,
    });
  }
}
