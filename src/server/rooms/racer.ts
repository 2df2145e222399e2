import { formatAction } from '../../engine/contract/actions.ts';
import type { Action, Sight } from '../../engine/contract/game.ts';
import { type Judge, type Position, positionOf } from '../../engine/contract/race.ts';
import { TICK_MS } from '../../engine/limits.ts';
import type { Run, TimedAction } from '../../engine/run/run.ts';
import type { RaceStanding } from '../../protocol/messages.ts';
import type { Member } from './member.ts';

/** On the fullest board that a race may have, this many take about a millisecond. */
const TICKS_AT_A_TIME = 10;

/** What a racer has sent, and the server has yet to play. */
interface Report {
  readonly actions: TimedAction[];
  readonly tick: number;
  /** When it came, by the server's clock since the start. */
  readonly ms: number;
}

/** What all the racers share. */
export interface Course {
  readonly judge: Judge;
  readonly start: Sight;
  /** With the move that is made for everyone, where there is one. */
  readonly opened: Run;
}

/** One racer's run, as the server plays it. Nothing that he says of it is believed. */
export class Racer {
  readonly member: Member;
  readonly name: string;
  hasGivenUp = false;
  /** The actions and the tick that he has sent, played or not. */
  readonly log: [number, string][];
  tick = 0;

  readonly #course: Course;
  readonly #run: Run;
  #reports: Report[] = [];
  #finishMs: number | undefined;
  #position: Position | undefined;

  constructor(member: Member, course: Course) {
    this.member = member;
    this.name = member.names[0]!;
    this.#course = course;
    this.#run = course.opened.clone();
    this.log = this.#run.record().map(({ tick, action }) => [tick, formatAction(action)]);
  }

  get state(): RaceStanding['state'] {
    if (this.#finishMs !== undefined) return 'finished';
    const isLost = this.#run.status === 'lost' && !this.#run.canUndo;
    const hasQuit = this.hasGivenUp || this.member.departure !== undefined;
    return isLost || (hasQuit && this.waitingSince === undefined) ? 'out' : 'racing';
  }

  /** When the oldest report that waits came. */
  get waitingSince(): number | undefined {
    return this.#reports[0]?.ms;
  }

  get position(): Position {
    const { judge, start } = this.#course;
    const ticks = (this.#finishMs ?? 0) / TICK_MS;
    return (this.#position ??= positionOf(judge, this.#run.look(), start, ticks));
  }

  standingAt(rank: number): RaceStanding {
    const { name, state } = this;
    const { progress } = this.position;
    const { score } = this.#run;
    return { member: this.member.id, name, rank, state, progress, score, ms: this.#finishMs };
  }

  take(report: Report): void {
    for (const { tick, action } of report.actions) this.log.push([tick, formatAction(action)]);
    this.tick = report.tick;
    this.#reports.push(report);
  }

  /** Plays one action, or a few ticks. False if the rules refuse it: all that follows is dropped. */
  step(): boolean {
    const run = this.#run;
    const report = this.#reports[0]!;
    const [next] = report.actions;
    const ticksLeft = (next ?? report).tick - run.tick;
    this.#position = undefined;
    if (ticksLeft > 0 && run.status === 'playing') {
      run.advance(run.mode.realTime ? Math.min(ticksLeft, TICKS_AT_A_TIME) : ticksLeft);
    } else if (ticksLeft > 0 || (next && !run.act(next.action as Action))) {
      this.#dropReports();
      return false;
    } else if (next) {
      report.actions.shift();
    } else {
      this.#reports.shift();
    }
    if (run.status === 'cleared' || run.status === 'won') {
      this.#finishMs = report.ms;
      this.#dropReports();
    }
    return true;
  }

  #dropReports(): void {
    this.#reports = [];
    this.log.length = this.#run.actionCount;
    this.tick = this.#run.tick;
  }
}
