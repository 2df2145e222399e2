import { parseAction } from '../../engine/contract/actions.ts';
import { type Judge, leadOf } from '../../engine/contract/race.ts';
import { TICK_MS } from '../../engine/limits.ts';
import type { Run, TimedAction } from '../../engine/run/run.ts';
import { optionsOf } from '../../engine/run/setup.ts';
import { parseMove, type RaceInfo, type RaceStanding, type Sent } from '../../protocol/messages.ts';
import { Contest, type ContestMessage, type Venue } from './contest.ts';
import type { Member } from './member.ts';
import { Racer } from './racer.ts';

/** Three numbers, and a second for the pages to fetch the game. */
const COUNTDOWN_MS = 4000;
/** What was played in time may still be on its way. */
const GRACE_MS = 1000;
/** A page's clock may be this far ahead of the server's, and gain this share on it. */
const CLOCK_SLACK_MS = 500;
const CLOCK_DRIFT = 0.01;
const BEAT_MS = 250;
const STANDINGS_MS = 1000;

/** R1, R2: everyone plays one set-up in a run of his own, and the server plays them all again. */
export class Race extends Contest {
  readonly #opening: Run;
  readonly #judge: Judge;
  readonly #members: readonly Member[];
  readonly #startsAt: number;
  readonly #seconds: number;
  /** From the first step on. */
  #racers: Racer[] | undefined;
  /** Those with reports to play, in their turns. */
  readonly #waiting = new Set<Racer>();
  #published = { at: -Infinity, text: '' };

  constructor(
    id: number,
    venue: Venue,
    { opening, judge, seconds }: { opening: Run; judge: Judge; seconds: number },
    members: readonly Member[],
  ) {
    super(id, venue);
    this.#opening = opening;
    this.#judge = judge;
    this.#members = members;
    this.#startsAt = this.now + COUNTDOWN_MS;
    this.#seconds = seconds;
    this.keepBeat();
  }

  get info(): RaceInfo {
    const { id, ending } = this;
    const { game, setup } = this.#opening;
    const times = { startsAt: this.#startsAt, seconds: this.#seconds };
    return { kind: 'race', id, game: game.id, options: optionsOf(setup), ...times, ending };
  }

  get size(): number {
    return (this.#racers ?? []).reduce((sum, { log }) => sum + log.length, 0);
  }

  includes(member: Member): boolean {
    return this.#members.includes(member);
  }

  handle(member: Member, message: ContestMessage): void {
    const racer = this.#lineUp().find((each) => each.member === member);
    if (message.type === 'record') return this.#sendRecord(member, racer);
    if (!racer) return member.refuse('not-your-seat');
    if (this.ending || racer.hasGivenUp || racer.state !== 'racing') return;
    if (message.type === 'report') this.#take(racer, message);
    if (message.type === 'give-up') racer.hasGivenUp = true;
    this.askForTurn();
  }

  protected get beatMs(): number {
    return BEAT_MS;
  }

  protected step(): boolean {
    const racers = this.#lineUp();
    const [racer] = this.#waiting;
    if (racer) this.#playSome(racer);
    const isOver = this.#isPastLimit || racers.every(({ state }) => state !== 'racing');
    if (isOver && this.#waiting.size === 0) this.end('finished');
    else if (this.now - this.#published.at >= STANDINGS_MS) this.#publish();
    return this.#waiting.size > 0;
  }

  protected conclude(): void {
    this.#publish();
  }

  get #elapsedMs(): number {
    return this.now - this.#startsAt;
  }

  get #isPastLimit(): boolean {
    return this.#elapsedMs > this.#seconds * 1000 + GRACE_MS;
  }

  /** R1: the shared opening is played once, since it may deal the board. */
  #lineUp(): Racer[] {
    if (this.#racers) return this.#racers;
    const judge = this.#judge;
    const opened = this.#opening.clone();
    const start = opened.look();
    const move = judge.opening?.(start);
    if (move) opened.act(move);
    this.#racers = this.#members.map((member) => new Racer(member, { judge, start, opened }));
    return this.#racers;
  }

  #take(racer: Racer, report: Sent<'report'>): void {
    // One that follows a refused report, and was sent before its racer heard of that.
    if (report.from !== racer.log.length || this.#isPastLimit) return;
    const ms = Math.min(Math.max(0, Math.round(this.#elapsedMs)), this.#seconds * 1000);
    const lastTick = (ms * (1 + CLOCK_DRIFT) + CLOCK_SLACK_MS) / TICK_MS;
    const isEarly = this.#elapsedMs < -CLOCK_SLACK_MS;
    if (isEarly || report.tick > lastTick) return racer.member.refuse('ahead-of-clock');
    const actions = this.#actionsOf(report, racer.tick);
    if (!actions) return racer.member.refuse('invalid-action');
    if (racer.log.length + actions.length > this.venue.ports.limits.actions) {
      racer.hasGivenUp = true;
      return racer.member.refuse('too-many-actions');
    }
    racer.take({ actions, tick: report.tick, ms });
    this.#waiting.add(racer);
  }

  /** R1: moves, undo and redo, in order. A hint and slow speed leave marks, which are refused. */
  #actionsOf(report: Sent<'report'>, since: number): TimedAction[] | undefined {
    const { moves } = this.#opening.ruleset;
    const actions: TimedAction[] = [];
    let previous = since;
    for (const [tick, text] of report.actions) {
      const isUndo = text === 'undo' || text === 'redo';
      const action = isUndo ? parseAction(moves, text) : parseMove(moves, text);
      if (!action || tick < previous) return undefined;
      actions.push({ tick, action });
      previous = tick;
    }
    return report.tick < previous ? undefined : actions;
  }

  #playSome(racer: Racer): void {
    const lagMs = this.#elapsedMs - racer.waitingSince!;
    if (lagMs > this.venue.ports.limits.lagMs) return this.end('too-slow');
    if (!racer.step()) racer.member.refuse('invalid-action');
    this.#waiting.delete(racer);
    if (racer.waitingSince !== undefined) this.#waiting.add(racer);
  }

  #standings(): RaceStanding[] {
    const lead = (one: Racer, other: Racer): number =>
      leadOf(this.#judge.goal, one.position, other.position).amount;
    const racers = this.#lineUp().filter(({ member }) => member.departure !== 'removed');
    racers.sort((one, other) => lead(other, one));
    return racers.map((racer) =>
      racer.standingAt(1 + racers.findIndex((other) => lead(other, racer) === 0)),
    );
  }

  #publish(): void {
    const standings = this.#standings();
    const text = JSON.stringify(standings);
    if (text !== this.#published.text) this.venue.broadcast({ type: 'standings', standings });
    this.#published = { at: this.now, text };
  }

  #sendRecord(member: Member, racer: Racer | undefined): void {
    const run = racer && { actions: racer.log, tick: racer.tick };
    member.send({ type: 'race-record', contest: this.id, standings: this.#standings(), run });
  }
}
