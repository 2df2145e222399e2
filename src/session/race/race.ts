import { signal } from '@preact/signals-core';
import type { Kit } from '../../engine/contract/game.ts';
import { type Lead, leadOf, type Position, positionOf } from '../../engine/contract/race.ts';
import { isFinished } from '../../engine/contract/state.ts';
import { TICK_MS } from '../../engine/limits.ts';
import type { Task } from '../../engine/run/playback.ts';
import { type Clock, Timer } from '../clock.ts';
import type { GameLoop } from '../loop.ts';
import type { Ghost, GhostSight, Lap } from './ghost.ts';

/** A ghost that needs longer than this falls behind, and catches up between frames. */
const WORK_MS = 4;
/** A ghost may think for days, and a timer that long would overflow and fire at once. */
const LONGEST_SLEEP_TICKS = 6000;

/** How a race stands at one moment. */
export interface Standings {
  readonly lead: Lead;
  /** How far each has come, from 0 to 1. */
  readonly mine: number;
  readonly theirs: number;
  /** The ghost's time, once it has finished this level. */
  readonly finishedIn?: number;
  /** It lost or stopped, in this level or before. */
  readonly isOut: boolean;
}

/** R3: keeps a ghost level with a run, by the ticks since that run's level began. It never acts. */
export class GhostRace<K extends Kit = Kit> {
  readonly ghost: Ghost<K>;
  readonly standings = signal<Standings | undefined>(undefined);
  /** Nothing, in a level that the ghost never reached. */
  rival: GhostSight<K> | undefined;

  readonly #loop: GameLoop<K>;
  readonly #clock: Clock;
  readonly #timer: Timer;
  /** The run's level, and the tick at which it began. */
  #began: { level: number; tick: number } | undefined;
  #onMove: (() => void) | undefined;

  constructor(ghost: Ghost<K>, loop: GameLoop<K>, clock: Clock) {
    this.ghost = ghost;
    this.#loop = loop;
    this.#clock = clock;
    this.#timer = new Timer(clock);
  }

  /** Who has won the level just cleared, or the whole race if the run is over. */
  get result(): Lead {
    const { judge, end } = this.ghost;
    const { run } = this.#loop;
    const lap = this.ghost.lapOf(run.level);
    if (isFinished(run)) return leadOf(judge.goal, { ...this.#position(), ticks: run.tick }, end);
    return leadOf(judge.goal, this.#position(), lap?.end ?? end);
  }

  /** Follows the run until the returned function is called. */
  follow(onMove?: () => void): () => void {
    this.#onMove = onMove;
    const stop = this.#loop.listen({
      onChange: () => this.#update(),
      onWake: () => this.#awaitMove(),
      onReplace: () => {
        this.#began = undefined;
        this.#update();
      },
    });
    this.#update();
    return () => {
      stop();
      this.#timer.clear();
    };
  }

  /** Read from the record, and so the same after an undo or a reload. */
  #levelTicks(): number {
    const { run } = this.#loop;
    if (this.#began?.level !== run.level) {
      const next = run.record().findLast(({ action }) => action.type === 'next');
      this.#began = { level: run.level, tick: next?.tick ?? 0 };
    }
    return run.tick - this.#began.tick;
  }

  #position(): Position {
    const { latest } = this.#loop;
    const start = this.ghost.lapOf(latest.level)?.start ?? latest;
    return positionOf(this.ghost.judge, latest, start, this.#levelTicks());
  }

  #update(): void {
    const lap = this.ghost.lapOf(this.#loop.run.level);
    const last = this.rival;
    const now = lap && this.#workAt(this.ghost.seek(lap, this.#levelTicks()));
    const isBehind = lap !== undefined && now === undefined;
    this.rival = now;
    if (isBehind) return this.#timer.set(0, () => this.#update());
    this.#publish(this.#measure(lap));
    this.#awaitMove();
    if (last || now) this.#onMove?.();
  }

  #workAt<T>(task: Task<T>): T | undefined {
    const until = this.#clock.now() + WORK_MS;
    let step = task.next();
    while (!step.done && this.#clock.now() < until) step = task.next();
    return step.done ? step.value : undefined;
  }

  /** A turn-based game draws no frames, so it is woken as the ghost moves. */
  #awaitMove(): void {
    const { rival } = this;
    const loop = this.#loop;
    const isTimeRunning = loop.pace.isRunning && loop.run.status === 'playing';
    if (!rival || rival.isDone || loop.needsEveryFrame || !isTimeRunning) return;
    this.#timer.set(Math.min(rival.idleFor, LONGEST_SLEEP_TICKS) * TICK_MS, () => {
      loop.catchUp();
      this.#awaitMove();
    });
  }

  /** Once the run is over, it is measured against all that the ghost came to. */
  #measure(lap: Lap<K> | undefined): Standings {
    const { judge, end } = this.ghost;
    const isOver = isFinished(this.#loop.run);
    const mine = this.#position();
    const theirs = isOver ? end : (this.rival?.position ?? end);
    const lead = isOver ? this.result : leadOf(judge.goal, mine, theirs);
    const isOut = !lap || (!lap.end.hasFinished && this.rival!.isDone);
    if (judge.goal === 'score') {
      const best = Math.max(mine.progress, end.progress);
      return { lead, isOut, mine: shareOf(mine, best), theirs: shareOf(theirs, best) };
    }
    if (!lap) return { lead, isOut, mine: 1, theirs: 0 };
    const full = judge.target?.(lap.start) ?? Math.max(mine.progress, lap.end.progress);
    const here = isOver ? lap.end : theirs;
    const finishedIn = here.hasFinished ? here.ticks : undefined;
    return { lead, isOut, finishedIn, mine: shareOf(mine, full), theirs: shareOf(here, full) };
  }

  /** Most frames change nothing of it, and then nothing is drawn again. */
  #publish(standings: Standings): void {
    const isSame = JSON.stringify(standings) === JSON.stringify(this.standings.peek());
    if (!isSame) this.standings.value = standings;
  }
}

function shareOf({ progress }: Position, full: number): number {
  return Math.min(1, progress / Math.max(1, full));
}
