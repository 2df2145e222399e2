import { signal } from '@preact/signals';
import { finish, playBack, restartOf } from '../../engine/run/playback.ts';
import type { Run } from '../../engine/run/run.ts';
import { GameLoop } from '../../session/loop.ts';
import { pageClock, Stage } from '../../stage/stage.ts';
import type { View } from '../../stage/view.ts';
import type { Recording } from '../sandbox/trials.ts';

/** Where nothing moves by itself, a decision is shown for this many ticks of the clock. */
const TICKS_FOR_A_MOVE = 25;

/** Shows a bot's recorded game. It stops only where the bot was asked, on what the bot then saw. */
export class Stepper {
  readonly stage: Stage;
  readonly recording = signal<Recording | undefined>(undefined);
  /** Which of the recording's moments is shown. */
  readonly step = signal(0);
  readonly isPlaying = signal(false);
  readonly #loop: GameLoop;
  #shownFor = 0;

  constructor(view: View, run: Run, nameOf: (seat: number) => string) {
    this.#loop = new GameLoop(run, pageClock, (ticks) => this.#pass(ticks));
    this.#loop.listen({
      onChange: () => this.isPlaying.peek() && this.isAtEnd && this.#stop(),
      onStall: () => this.#loop.start(),
    });
    this.stage = new Stage(view, this.#loop, { nameOf });
    this.stage.viewport.restore({ centre: { x: 0, y: 0 }, tileCss: 0, isZoomed: false });
  }

  get lastStep(): number {
    return (this.recording.value?.moments.length ?? 1) - 1;
  }

  get isAtEnd(): boolean {
    return this.step.value === this.lastStep;
  }

  /** Begins again with a fresh run, and what was played on it, if anything. */
  load(run: Run, recording?: Recording): void {
    this.#stop();
    this.recording.value = recording;
    this.step.value = 0;
    if (recording) this.#reach(run, 0);
    this.#loop.replace(run);
  }

  /** The whole game that was recorded. */
  played(): Run {
    const { actions, moments } = this.recording.peek()!;
    return finish(playBack(restartOf(this.#loop.run), actions, moments.at(-1)!.tick));
  }

  play(): void {
    if (this.isAtEnd) this.goTo(0);
    this.isPlaying.value = true;
    this.#loop.start();
  }

  pause(): void {
    if (this.isPlaying.peek()) this.goTo(this.step.peek() + 1);
  }

  goTo(wanted: number): void {
    this.#stop();
    if (!this.recording.peek()) return;
    const step = Math.max(0, Math.min(wanted, this.lastStep));
    if (step === this.step.peek() + 1) {
      this.#reach(this.#loop.run, step);
      // No time passes: it tells the board what has happened.
      this.#loop.step();
    } else {
      const run = step > this.step.peek() ? this.#loop.run.clone() : restartOf(this.#loop.run);
      this.#reach(run, step);
      this.#loop.replace(run);
    }
  }

  #stop(): void {
    this.isPlaying.value = false;
    this.#loop.stop();
    this.#loop.publish();
  }

  #reach(run: Run, step: number): void {
    const { actions, moments } = this.recording.peek()!;
    const { tick, actionCount } = moments[step]!;
    finish(playBack(run, actions.slice(run.actionCount, actionCount), tick));
    this.step.value = step;
  }

  #pass(ticks: number): void {
    if (!this.isPlaying.peek() || this.isAtEnd) return;
    const { run } = this.#loop;
    if (run.mode.realTime) return this.#passInRealTime(run, run.tick + ticks);
    this.#shownFor += ticks;
    if (this.#shownFor < TICKS_FOR_A_MOVE) return;
    this.#shownFor = 0;
    this.#reach(run, this.step.peek() + 1);
  }

  #passInRealTime(run: Run, until: number): void {
    const { actions, moments } = this.recording.peek()!;
    const step = moments.findLastIndex(({ tick }) => tick <= until);
    if (step > this.step.peek()) this.#reach(run, step);
    if (this.isAtEnd) return;
    const due = actions.slice(run.actionCount, moments[step + 1]!.actionCount);
    finish(
      playBack(
        run,
        due.filter(({ tick }) => tick <= until),
        until,
      ),
    );
  }
}
