import { signal } from '@preact/signals';
import type { Run } from '../../../engine/run.ts';
import { Timeline, type Playhead } from '../../../engine/timeline.ts';
import { Stage } from '../../../stage/stage.ts';
import type { View } from '../../../stage/view.ts';

/** Shows a run that has been played. It takes no input, and records nothing. */
export class Player {
  readonly timeline: Timeline;
  readonly stage: Stage;
  readonly beat = signal(0);
  readonly isPlaying = signal(false);
  readonly isAtEnd = signal(false);
  readonly speed = signal(1);
  readonly failure = signal<unknown>(undefined);
  #playhead: Playhead;
  #holdTimer = 0;

  constructor(view: View, played: Run, opening?: Run) {
    this.timeline = new Timeline(played, opening);
    this.#playhead = this.timeline.seek(0);
    this.stage = new Stage(view, this.#playhead.run, {
      advance: (beats) => this.#playhead.advance(beats),
      hold: (ms) => this.#hold(ms),
      onChange: () => this.#follow(),
      // Nobody can lose by it, so a hidden tab simply goes on from where it was.
      onStall: () => this.stage.start(),
      onError: (error) => (this.failure.value = error),
    });
  }

  play(): void {
    if (this.isAtEnd.peek()) this.seek(0);
    this.isPlaying.value = true;
    this.stage.start();
  }

  pause(): void {
    clearTimeout(this.#holdTimer);
    this.isPlaying.value = false;
    this.stage.stop();
    this.stage.sight.value = this.stage.run.look();
  }

  toggle(): void {
    if (this.isPlaying.peek()) this.pause();
    else this.play();
  }

  setSpeed(speed: number): void {
    this.speed.value = speed;
    this.stage.pace.speed = speed;
  }

  seek(beat: number): void {
    this.#playhead = this.timeline.seek(beat);
    this.stage.show(this.#playhead.run);
    this.#follow();
  }

  /** Going through a game move by move is no use while it plays on. */
  skip(way: 'back' | 'on'): void {
    if (!this.stage.run.mode.realTime) this.pause();
    this.seek(this.timeline.skipFrom(this.#playhead.beat, way));
  }

  #follow(): void {
    const { beat } = this.#playhead;
    this.beat.value = beat;
    this.isAtEnd.value = beat === this.timeline.length;
    if (this.isAtEnd.peek()) this.pause();
  }

  /** The board stops on a lost life, as it did in play. */
  #hold(ms: number): void {
    clearTimeout(this.#holdTimer);
    this.stage.stop();
    this.#holdTimer = window.setTimeout(() => this.stage.start(), ms / this.speed.peek());
  }
}
