import { signal } from '@preact/signals-core';
import type { Direction } from '../engine/board/grid.ts';
import type { Action } from '../engine/contract/game.ts';
import { isFinished } from '../engine/contract/state.ts';
import { TICK_MS, TICKS_PER_SECOND } from '../engine/limits.ts';
import type { Run } from '../engine/run/run.ts';
import { Autosave } from './autosave.ts';
import { Timer } from './clock.ts';
import type { GameLoop } from './loop.ts';
import type { Outcome, Ports } from './ports.ts';

/**
 * - `waiting` for the first press, or showing a `banner`, before a level;
 * - `running`, the only phase in which time passes;
 * - `held` for a moment by the board, and then waiting;
 * - `paused` under the menu, and the `countdown` out of it;
 * - `frozen` on what ended the level, and then `ended`, under the screen that says so.
 */
type Phase =
  'waiting' | 'banner' | 'running' | 'held' | 'paused' | 'countdown' | 'frozen' | 'ended';

/** Time is about to run, so a direction is taken, to act from the first tick. */
const ABOUT_TO_RUN: readonly Phase[] = ['banner', 'held', 'countdown'];

const BANNER_MS = 1300;
const COUNT_MS = 500;
const COUNT_FROM = 3;
const FREEZE_MS = { lost: 1200, won: 1000, cleared: 800, goesOn: 450 };

/** A run being played: which phase it is in, and what moves it to the next. */
export class Session<Result = unknown> {
  readonly loop: GameLoop;
  readonly allowsHints: boolean = true;
  readonly phase = signal<Phase>('paused');
  readonly countdown = signal(0);
  /** The player has put the result aside, to see the board under it. */
  readonly isLookingAtBoard = signal(false);
  /** The pause is there to ask whether to start again. */
  readonly isAskingToRestart = signal(false);
  /** How many actions have been taken: a cheap way to watch a turn-based board. */
  readonly actions = signal(0);
  /** The finished run as it was recorded, once that is done. */
  readonly result = signal<Result | undefined>(undefined);
  readonly failure = signal<unknown>(undefined);
  /** The test panel's speed, in place of the player's. At 0 time stops, with the board in sight. */
  readonly testSpeed = signal<number | undefined>(undefined);

  readonly #ports: Ports<Result>;
  readonly #autosave: Autosave;
  readonly #phaseTimer: Timer;
  readonly #secondTimer: Timer;
  readonly #stopListening: () => void;
  /** The copy of the run whose `result` is wanted. Undo and rewinding take an end back. */
  #ended: Run | undefined;
  /** The board is being told of a direction, which it may act on while time stands still. */
  #isSteering = false;
  #wasSteeredInHold = false;

  constructor(loop: GameLoop, ports: Ports<Result>) {
    this.loop = loop;
    this.#ports = ports;
    this.#autosave = new Autosave(ports.clock, loop.run.mode.realTime, () => ports.save(this.run));
    this.#phaseTimer = new Timer(ports.clock);
    this.#secondTimer = new Timer(ports.clock);
    this.actions.value = loop.run.actionCount;
    this.#stopListening = loop.listen({
      onChange: () => this.#onChange(),
      onStall: () => this.pause(),
    });
  }

  get run(): Run {
    return this.loop.run;
  }

  get takesInput(): boolean {
    const phase = this.phase.peek();
    return phase === 'running' || phase === 'waiting';
  }

  get takesDirections(): boolean {
    return this.takesInput || ABOUT_TO_RUN.includes(this.phase.peek());
  }

  /** An endless game has no screen to dismiss between its levels. */
  get goesOnByItself(): boolean {
    return this.run.status === 'cleared' && this.run.mode.progression === 'endless';
  }

  /** A run that was under way comes back paused. */
  open(isNew: boolean): void {
    if (this.goesOnByItself) this.pause();
    else if (this.run.status !== 'playing') this.#enter('ended');
    else if (isNew) this.#beginLevel();
    this.#followResult();
  }

  close(): void {
    this.pause();
    this.#enter('paused');
    this.#autosave.flush();
    this.#stopListening();
  }

  /** Takes an action whatever the phase, at the tick that the wall clock has reached. */
  act(action: Action): boolean {
    this.wake();
    this.loop.catchUp();
    return this.loop.act(action);
  }

  /** An action from the board, which is taken only while the player is playing. */
  takeMove(action: Action): boolean {
    return (this.takesInput || this.#isSteering) && this.act(action);
  }

  /** The first press sets a maze going. */
  wake(): void {
    if (this.phase.peek() === 'waiting') this.#enter('running');
  }

  /** Tells the board of the direction in force. Only a press sets a waiting or held maze going. */
  steer(dir: Direction | undefined, isPress: boolean): void {
    this.loop.catchUp();
    const phase = this.phase.peek();
    const needsPress = phase === 'waiting' || phase === 'held';
    if (!this.takesDirections || (needsPress && !isPress)) return;
    if (phase === 'held') this.#wasSteeredInHold = true;
    this.wake();
    this.#isSteering = true;
    this.#ports.input.steer(dir, isPress);
    this.#isSteering = false;
  }

  pause(): void {
    const wasRunning = this.phase.peek() === 'running';
    this.loop.catchUp();
    // A turn-based game is saved move by move, so what its clock has added since is not yet.
    if (wasRunning && this.run.actionCount > 0) this.#autosave.schedule();
    this.#standStill();
    if (this.goesOnByItself) this.loop.act({ type: 'next' });
    if (this.run.status === 'playing') this.#enter('paused');
    this.#autosave.flush();
    this.#ports.onPause();
  }

  resume(): void {
    if (this.phase.peek() !== 'paused') return;
    if (!this.run.mode.realTime) this.#enter('running');
    else if (this.run.tick === 0) this.#beginLevel();
    else {
      this.#countDown(COUNT_FROM);
      this.#steerAfresh();
    }
  }

  setSpeed(speed: number | undefined): void {
    this.loop.catchUp();
    this.testSpeed.value = speed;
    if (this.phase.peek() === 'running') this.#enter('running');
  }

  /** Goes on with an earlier moment of the run. */
  swap(run: Run): void {
    this.#standStill();
    this.loop.replace(run);
    this.#followResult();
    this.actions.value = run.actionCount;
    this.#autosave.schedule();
    this.#enter('running');
    this.#steerAfresh();
  }

  next(): void {
    if (this.loop.act({ type: 'next' })) this.#beginLevel();
  }

  /** A6: also out of a loss. */
  undo(): void {
    if (!this.run.canUndo) return;
    if (this.act({ type: 'undo' }) && !this.takesInput) this.#enter('running');
  }

  redo(): void {
    if (this.takesInput && this.run.canRedo) this.act({ type: 'redo' });
  }

  /** The key for starting again, which may be a slip: it asks before it throws a game away. */
  askToRestart(): void {
    const { run } = this;
    // Between two levels, starting again would throw the campaign away.
    const isOver = this.phase.peek() === 'ended' && run.status !== 'cleared';
    if (isOver) return this.restart();
    if (!this.takesDirections) return;
    if (run.actionCount === 0) return this.restart();
    // Undo takes such a restart back.
    if (run.mode.undo && this.act({ type: 'restart' })) return;
    this.pause();
    this.isAskingToRestart.value = true;
  }

  /** The level afresh, where the rules have that; otherwise a new game like this one. */
  restart(): void {
    if (this.act({ type: 'restart' })) this.resume();
    else this.#ports.startAgain();
  }

  /** For a change to what is saved beside the run. */
  saveSoon(): void {
    this.#autosave.schedule();
  }

  /** Saves even if nothing was played, before a screen that leads back to the save. */
  saveNow(): void {
    this.#autosave.schedule();
    this.#autosave.flush();
  }

  /** Stops time for a moment, and then until the next press: after a lost life, say. */
  hold(ms: number): void {
    if (this.run.status !== 'playing') return;
    this.#wasSteeredInHold = false;
    this.#enter('held', ms, () => this.#endHold());
  }

  #beginLevel(): void {
    const waitsFor = this.run.mode.realTime ? this.#ports.waitsFor : 'nothing';
    if (waitsFor === 'banner') this.#enter('banner', BANNER_MS, () => this.#enter('running'));
    else this.#enter(waitsFor === 'press' ? 'waiting' : 'running');
    if (waitsFor !== 'press') this.#steerAsHeld();
  }

  #countDown(from: number): void {
    this.countdown.value = from;
    if (from === 0) return this.#enter('running');
    this.#ports.onCount();
    this.#enter('countdown', COUNT_MS, () => this.#countDown(from - 1));
  }

  /** Ends drags and repeats, and stops a walker. A steering key counts again if it stays down. */
  #standStill(): void {
    this.#ports.input.interrupt();
    if (this.#ports.input.heldDirection()) this.steer(undefined, false);
  }

  #steerAsHeld(): void {
    const direction = this.#ports.input.heldDirection();
    if (direction) this.steer(direction, true);
  }

  /** A save from a crash, or an earlier moment, may have a walker whose key is long since up. */
  #steerAfresh(): void {
    this.steer(undefined, false);
    this.#steerAsHeld();
  }

  #endHold(): void {
    if (this.#wasSteeredInHold) return this.#enter('running');
    this.#enter('waiting');
    this.#steerAsHeld();
  }

  #onChange(): void {
    const { run } = this;
    const hasActed = run.actionCount !== this.actions.peek();
    this.actions.value = run.actionCount;
    if (hasActed || run.mode.realTime) this.#autosave.schedule();
    const phase = this.phase.peek();
    if (run.status === 'playing') this.#keepClock();
    else if (phase !== 'frozen' && phase !== 'ended') this.#freeze(run.status);
    this.#followResult();
  }

  /** Records a run as it ends, whatever is on screen, and forgets an end that is taken back. */
  #followResult(): void {
    if (!isFinished(this.run)) {
      this.#ended = undefined;
      this.result.value = undefined;
    } else if (!this.#ended) {
      const ended = (this.#ended = this.run.clone());
      this.#ports.record(ended).then(
        (result) => this.#ended === ended && (this.result.value = result),
        (error: unknown) => (this.failure.value = error),
      );
    }
  }

  /** A turn-based game draws no frames, so its clock is woken just as each second turns. */
  #keepClock(): void {
    const { run, loop } = this;
    if (run.mode.realTime || !this.#ports.timed) return;
    this.#secondTimer.clear();
    if (!loop.pace.isRunning || run.actionCount + run.clock === 0) return;
    const ticksLeft = TICKS_PER_SECOND - (run.clock % TICKS_PER_SECOND);
    this.#secondTimer.set((ticksLeft + 1) * TICK_MS, () => loop.catchUp());
  }

  #freeze(status: Outcome): void {
    this.#ports.input.interrupt();
    this.#autosave.flush();
    const ms = this.goesOnByItself
      ? (this.#ports.betweenLevelsMs ?? FREEZE_MS.goesOn)
      : FREEZE_MS[status];
    this.#enter('frozen', ms, () => (this.goesOnByItself ? this.next() : this.#enter('ended')));
    this.#ports.onOutcome(status);
  }

  #enter(phase: Phase, ms: number = 0, then?: () => void): void {
    this.#phaseTimer.clear();
    if (then) this.#phaseTimer.set(ms, then);
    this.phase.value = phase;
    this.isLookingAtBoard.value = false;
    this.isAskingToRestart.value = false;
    if (phase === 'running') this.#startTime();
    else this.loop.stop();
    this.#keepClock();
  }

  #startTime(): void {
    const { run, loop } = this;
    const usual = run.mode.realTime ? this.#ports.speed() : 1;
    loop.pace.speed = this.testSpeed.peek() ?? usual;
    if (loop.pace.speed < 1 && !run.assisted) loop.act({ type: 'assist', reason: 'slow' });
    loop.start();
  }
}
