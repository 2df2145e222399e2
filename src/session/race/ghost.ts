import type { Action, Kit, Sight } from '../../engine/contract/game.ts';
import { type Judge, type Position, positionOf } from '../../engine/contract/race.ts';
import { playBack, restartOf, type Task } from '../../engine/run/playback.ts';
import type { Run, TimedAction } from '../../engine/run/run.ts';

/** One level, as a ghost played it. */
export interface Lap<K extends Kit> {
  /** The level before any move. */
  readonly start: Sight<K>;
  /** The ghost's run as the lap began. It is only ever cloned. */
  readonly from: Run<K>;
  /** How many actions the ghost had taken as the lap ended. */
  readonly actionCount: number;
  readonly end: Position;
}

/** A ghost at one moment. `before` is a tick earlier, for what glides. */
export interface GhostSight<K extends Kit = Kit> {
  readonly sight: Sight<K>;
  readonly before: Sight<K>;
  readonly position: Position;
  /** It has finished the level, lost, or stopped. */
  readonly isDone: boolean;
  /** Ticks until it next acts or is done. */
  readonly idleFor: number;
}

/** R3: a run that was played, laid out level by level so that it can be raced. */
export class Ghost<K extends Kit = Kit> {
  readonly judge: Judge<K>;
  readonly #record: readonly TimedAction[];
  readonly #laps: Lap<K>[] = [];
  #opening: K['action'] | undefined;
  #run: Run<K> | undefined;

  private constructor(played: Run<K>, judge: Judge<K>) {
    this.judge = judge;
    this.#record = played.record();
  }

  static *of<K extends Kit>(played: Run<K>, judge: Judge<K>): Task<Ghost<K>> {
    const ghost = new Ghost(played, judge);
    const run = restartOf(played);
    const work = Math.max(1, played.actionCount + played.tick);
    const laying = ghost.#layOut(run, played.tick);
    while (!laying.next().done) yield (run.actionCount + run.tick) / work;
    return ghost;
  }

  /** Where it came to, with the time of all its levels. */
  get end(): Position {
    const ticks = this.#laps.reduce((sum, lap) => sum + lap.end.ticks, 0);
    return { ...this.#laps.at(-1)!.end, ticks };
  }

  /** Nothing, for a level that it never reached. */
  lapOf(level: number): Lap<K> | undefined {
    return this.#laps[level - this.#laps[0]!.end.level];
  }

  /** Readies a new run of the same set-up to race it: as practice, and on the same board. */
  admit(run: Run<K>): void {
    // No new reason is coined for it, since a first release could not read that replay.
    if (!run.assisted) run.act({ type: 'assist', reason: 'hint' });
    if (this.#opening) run.act(this.#opening as Action<K>);
  }

  /** The ghost, so many ticks into a lap. Work that is given up is not lost to the next call. */
  *seek(lap: Lap<K>, ticks: number): Task<GhostSight<K>> {
    const elapsed = Math.min(ticks, lap.end.ticks);
    const tick = lap.from.tick + elapsed;
    const isDone = elapsed === lap.end.ticks;
    if (this.#run?.level !== lap.end.level || this.#run.tick > tick) this.#run = lap.from.clone();
    const run = this.#run;
    let before: Sight<K> | undefined;
    if (run.mode.realTime && run.tick < tick) {
      yield* this.#playTo(run, lap, tick - 1);
      before = run.look();
    }
    yield* this.#playTo(run, lap, tick);
    const sight = run.look();
    const due = run.actionCount < lap.actionCount ? this.#record[run.actionCount] : undefined;
    const idleFor = due ? due.tick - tick : lap.end.ticks - elapsed;
    const position = positionOf(this.judge, sight, lap.start, elapsed);
    return { sight, before: before ?? sight, position, isDone, idleFor };
  }

  #playTo(run: Run<K>, lap: Lap<K>, tick: number): Task<Run<K>> {
    let due = run.actionCount;
    while (due < lap.actionCount && this.#record[due]!.tick <= tick) due++;
    return playBack(run, this.#record.slice(run.actionCount, due), tick);
  }

  *#layOut(run: Run<K>, lastTick: number): Task<void> {
    const record = this.#record;
    let start = run.look();
    yield* this.#playOpening(run, start);
    const nexts = record.flatMap(({ action }, index) => (action.type === 'next' ? [index] : []));
    for (const actionCount of [...nexts, record.length]) {
      const from = run.clone();
      const actions = record.slice(run.actionCount, actionCount);
      yield* playBack(run, actions, record[actionCount]?.tick ?? lastTick);
      const end = positionOf(this.judge, run.look(), start, run.tick - from.tick);
      this.#laps.push({ start, from, actionCount, end });
      if (actionCount === record.length) return;
      run.act({ type: 'next' });
      start = run.look();
    }
  }

  /** The racer is given this move at once, so the ghost's time counts from it. */
  *#playOpening(run: Run<K>, start: Sight<K>): Task<void> {
    const index = this.#record.findIndex(({ action }) => this.judge.isOpening?.(action, start));
    const first = this.#record[index];
    if (!first) return;
    yield* playBack(run, this.#record.slice(0, index + 1), first.tick);
    if (run.status !== 'lost') this.#opening = first.action;
  }
}
