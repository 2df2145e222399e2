import { signal } from '@preact/signals';
import type { Point } from '../../engine/board/grid.ts';
import type { Move } from '../../engine/contract/actions.ts';
import type { Playhead, Timeline } from '../../engine/run/timeline.ts';
import { Timer } from '../../session/clock.ts';
import { GameLoop } from '../../session/loop.ts';
import { pageClock, Stage } from '../../stage/stage.ts';
import type { View } from '../../stage/view.ts';
import { inSlices, slice } from '../shell/slices.ts';

/** Shows a run that has been played. It takes no input, and records nothing. */
export class Player {
  readonly timeline: Timeline;
  readonly loop: GameLoop;
  readonly stage: Stage;
  readonly beat = signal(0);
  readonly isPlaying = signal(false);
  readonly isAtEnd = signal(false);
  readonly speed = signal(1);
  readonly failure = signal<unknown>(undefined);
  /** How far a slow seek has come, while one is under way. */
  readonly sought = signal<number | undefined>(undefined);
  #seeking: AbortController | undefined;
  #playhead: Playhead;
  readonly #holdTimer = new Timer(pageClock);

  constructor(view: View, timeline: Timeline, nameOf?: (seat: number) => string) {
    this.timeline = timeline;
    this.#playhead = this.timeline.seek(0);
    this.loop = new GameLoop(this.#playhead.run, pageClock, (beats) =>
      this.#playhead.advance(beats),
    );
    this.loop.listen({
      onChange: () => this.#follow(),
      // Nobody can lose by it, so a hidden tab simply goes on from where it was.
      onStall: () => this.loop.start(),
    });
    this.stage = new Stage(view, this.loop, {
      nameOf,
      hold: (ms) => this.#hold(ms),
      onError: (error) => (this.failure.value = error),
    });
    // Unlike a player, a watcher has no tile to pick, and starts with the whole board in sight.
    this.stage.viewport.restore({ centre: { x: 0, y: 0 }, tileCss: 0, isZoomed: false });
  }

  play(): void {
    if (this.isAtEnd.peek()) this.seek(0);
    this.isPlaying.value = true;
    if (!this.#seeking) this.loop.start();
  }

  pause(): void {
    this.#holdTimer.clear();
    this.isPlaying.value = false;
    this.loop.stop();
    this.loop.publish();
  }

  toggle(): void {
    if (this.isPlaying.peek()) this.pause();
    else this.play();
  }

  setSpeed(speed: number): void {
    this.speed.value = speed;
    this.loop.pace.speed = speed;
  }

  /** Nearly always at once. On a crowded board it takes seconds, and time stands still meanwhile. */
  seek(beat: number): void {
    this.#seeking?.abort();
    const task = this.timeline.seeking(beat);
    const first = slice(task);
    if (first.done) return this.#show(first.value);

    this.#holdTimer.clear();
    this.loop.stop();
    this.#seeking = new AbortController();
    this.beat.value = beat;
    this.isAtEnd.value = false;
    this.sought.value = first.value;
    const onProgress = (share: number): void => void (this.sought.value = share);
    inSlices(task, { signal: this.#seeking.signal, onProgress }).then(
      (playhead) => playhead && this.#show(playhead),
      (error: unknown) => (this.failure.value = error),
    );
  }

  /** Stays where it was before a slow seek. */
  cancelSeek(): void {
    this.#seeking?.abort();
    this.#endSeek();
  }

  /** Going through a game move by move is no use while it plays on. */
  skip(way: 'back' | 'on'): void {
    if (!this.loop.run.mode.realTime) this.pause();
    this.seek(this.timeline.skipFrom(this.beat.peek(), way));
  }

  #show(playhead: Playhead): void {
    this.#playhead = playhead;
    this.loop.replace(playhead.run);
    this.#endSeek();
  }

  #endSeek(): void {
    if (this.#seeking && this.isPlaying.peek()) this.loop.start();
    this.#seeking = undefined;
    this.sought.value = undefined;
    this.#follow();
  }

  #follow(): void {
    const { beat, action } = this.#playhead;
    // A zoomed camera follows the cursor.
    if (this.stage.view.pans && isAtTile(action)) this.stage.cursor.value = action;
    this.beat.value = beat;
    this.isAtEnd.value = beat === this.timeline.length;
    if (this.isAtEnd.peek()) this.pause();
  }

  /** The board stops on a lost life, as it did in play. */
  #hold(ms: number): void {
    this.loop.stop();
    this.#holdTimer.set(ms / this.speed.peek(), () => this.loop.start());
  }
}

function isAtTile(action: Move | undefined): action is Move & Point {
  return action !== undefined && 'x' in action && 'y' in action;
}
