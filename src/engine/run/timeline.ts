import type { Move } from '../contract/actions.ts';
import type { Kit } from '../contract/game.ts';
import { TICKS_PER_SECOND } from '../limits.ts';
import { finish, playBack, restartOf, type Task } from './playback.ts';
import type { Run, TimedAction } from './run.ts';

// A replay is shown in beats, each as long as a tick. Ticks would not do: a bot's moves can all
// share one, no tick passes between two levels, and a player may think for an hour.

const BEATS_BETWEEN_LEVELS = 100;
const BEATS_FOR_A_STEP = 12;
const BEATS_FOR_A_MOVE = 30;
const BEATS_BEFORE_THE_FIRST_MOVE = 100;
const LONGEST_THOUGHT = 200;
const SKIP = 5 * TICKS_PER_SECOND;

/** A seek plays on from the last kept run. Keeping is bounded, since a state can be large. */
const LEAST_BEATS_BETWEEN_KEPT = 200;
const MOST_KEPT = 400;

/** An action with its place in the showing. The last cue has none: it is the end. */
interface Cue {
  readonly beat: number;
  readonly tick: number;
  readonly action?: Move;
}

function beatsBefore(action: Move | undefined, ticks: number, realTime: boolean): number {
  if (action?.type === 'next') return (realTime ? ticks : 0) + BEATS_BETWEEN_LEVELS;
  if (realTime) return ticks === 0 && action && 'x' in action ? BEATS_FOR_A_MOVE : ticks;
  const thought = Math.min(ticks, LONGEST_THOUGHT);
  if (!action || action.type === 'assist') return thought;
  return Math.max(thought, 'dir' in action ? BEATS_FOR_A_STEP : BEATS_FOR_A_MOVE);
}

/** The first cue is the opening itself. */
function cuesOf<K extends Kit>(played: Run<K>, opening: Run<K>): Cue[] {
  const { realTime } = played.mode;
  const cues: Cue[] = [{ beat: 0, tick: opening.tick }];
  const steps: Omit<Cue, 'beat'>[] = played.record().slice(opening.actionCount);
  for (const { tick, action } of [...steps, { tick: played.tick }]) {
    const last = cues.at(-1)!;
    const beat = last.beat + beatsBefore(action, tick - last.tick, realTime);
    const isMove = !realTime && action !== undefined && action.type !== 'assist';
    cues.push({ beat: isMove ? Math.max(beat, BEATS_BEFORE_THE_FIRST_MOVE) : beat, tick, action });
  }
  return cues;
}

/** A place on a timeline, with the run as it stands there. It only goes forward. */
export class Playhead<K extends Kit = Kit> {
  readonly run: Run<K>;
  readonly #cues: readonly Cue[];
  #beat = 0;
  #next = 1;

  constructor(run: Run<K>, cues: readonly Cue[]) {
    this.run = run;
    this.#cues = cues;
  }

  get beat(): number {
    return this.#beat;
  }

  /** The last action that it has taken. */
  get action(): Move | undefined {
    // The cue of the end has none.
    return this.#cues[this.#next - 1]!.action ?? this.#cues[this.#next - 2]?.action;
  }

  advance(beats: number): void {
    finish(this.advancing(beats));
  }

  /** Until this is done, the run is behind the playhead's beat. */
  *advancing(beats: number): Task<Playhead<K>> {
    const cues = this.#cues;
    this.#beat = Math.min(this.#beat + beats, cues.at(-1)!.beat);
    const due: TimedAction[] = [];
    for (let cue = cues[this.#next]; cue && cue.beat <= this.#beat; cue = cues[++this.#next]) {
      if (cue.action) due.push({ tick: cue.tick, action: cue.action });
    }
    const last = cues[this.#next - 1]!;
    const coming = cues[this.#next];
    yield* playBack(this.run, due, coming ? this.#tickBetween(last, coming) : last.tick);
    return this;
  }

  clone(): Playhead<K> {
    const copy = new Playhead(this.run.clone(), this.#cues);
    copy.#beat = this.#beat;
    copy.#next = this.#next;
    return copy;
  }

  /** Real time keeps its pace and then waits; a clock that nothing depends on hurries. */
  #tickBetween(last: Cue, coming: Cue): number {
    const beats = this.#beat - last.beat;
    const ticks = coming.tick - last.tick;
    if (this.run.mode.realTime) return last.tick + Math.min(beats, ticks);
    return last.tick + Math.floor(ticks * (beats / (coming.beat - last.beat)));
  }
}

/** A run that has been played, laid out for watching. */
export class Timeline<K extends Kit = Kit> {
  /** In beats. */
  readonly length: number;
  readonly #cues: readonly Cue[];
  readonly #realTime: boolean;
  readonly #kept: Playhead<K>[] = [];

  private constructor(cues: readonly Cue[], realTime: boolean) {
    this.#cues = cues;
    this.#realTime = realTime;
    this.length = cues.at(-1)!.beat;
  }

  /** Plays the run once more. `opening` is the same run at an earlier moment, to begin there. */
  static *of<K extends Kit>(
    played: Run<K>,
    opening: Run<K> = restartOf(played),
  ): Task<Timeline<K>> {
    const timeline = new Timeline<K>(cuesOf(played, opening), played.mode.realTime);
    const playhead = new Playhead(opening.clone(), timeline.#cues);
    for (const beat of timeline.#beatsToKeep()) {
      const done = playhead.beat / Math.max(1, timeline.length);
      for (const _ of playhead.advancing(beat - playhead.beat)) yield done;
      timeline.#kept.push(playhead.clone());
      yield done;
    }
    return timeline;
  }

  /** A playhead of the caller's own. A beat off the timeline gives its nearer end. */
  seek(beat: number): Playhead<K> {
    return finish(this.seeking(beat));
  }

  seeking(beat: number): Task<Playhead<K>> {
    const wanted = Math.max(0, Math.floor(beat));
    const playhead = this.#kept.findLast((kept) => kept.beat <= wanted)!.clone();
    return playhead.advancing(wanted - playhead.beat);
  }

  /** Where a skip lands: five seconds away in real time, and otherwise one move away. */
  skipFrom(beat: number, way: 'back' | 'on'): number {
    if (this.#realTime) {
      return way === 'back' ? Math.max(0, beat - SKIP) : Math.min(this.length, beat + SKIP);
    }
    const moves = this.#cues.filter(({ action }) => action && action.type !== 'assist');
    if (way === 'on') return moves.find((cue) => cue.beat > beat)?.beat ?? this.length;
    return moves[moves.findLastIndex((cue) => cue.beat <= beat) - 1]?.beat ?? 0;
  }

  /** At even steps, and after whatever may have dealt a board, so that no seek deals it again. */
  #beatsToKeep(): number[] {
    const step = Math.max(LEAST_BEATS_BETWEEN_KEPT, Math.ceil(this.length / MOST_KEPT));
    const even = Array.from({ length: Math.floor(this.length / step) + 1 }, (_, i) => i * step);
    const seen = new Set<string | undefined>();
    const deals = this.#cues.filter(({ action }) => {
      const isFirstOfItsKind = !seen.has(action?.type);
      seen.add(action?.type);
      return isFirstOfItsKind || action?.type === 'next';
    });
    const beats = new Set([
      ...even,
      this.length,
      ...deals.slice(0, MOST_KEPT).map(({ beat }) => beat),
    ]);
    return [...beats].sort((a, b) => a - b);
  }
}
