import { signal } from '@preact/signals';
import type { Direction } from '../../engine/board/grid.ts';
import type { Action, GameEvent } from '../../engine/contract/game.ts';
import { TICK_MS, TICKS_PER_SECOND } from '../../engine/limits.ts';
import type { Run } from '../../engine/run/run.ts';
import { Autosave } from '../../session/autosave.ts';
import type { AskOptions } from '../../stage/board.ts';
import { sounds } from '../../stage/sound/sounds.ts';
import { Stage } from '../../stage/stage.ts';
import type { Cabinet } from '../host.ts';
import { go } from '../shell/routes.ts';
import type { Playthrough, Ticket } from '../storage/saves.ts';
import { isOn, settings } from '../storage/settings.ts';
import { startAgain } from './again.ts';
import { Controls } from './input.ts';
import { InterfaceState } from './interface-state.ts';

/**
 * - `waiting` for the first press, or showing a `banner`, before a level;
 * - `running`, the only phase in which time passes;
 * - `held` for a moment by the board, and then waiting;
 * - `paused` under the menu, and the `countdown` out of it;
 * - `frozen` on what ended the level, and then `ended`, under the screen that says so.
 */
export type Phase =
  'waiting' | 'banner' | 'running' | 'held' | 'paused' | 'countdown' | 'frozen' | 'ended';

/** Time is about to run, so a direction is taken, to act from the first tick. */
const ABOUT_TO_RUN: readonly Phase[] = ['banner', 'held', 'countdown'];

const BANNER_MS = 1300;
const COUNT_MS = 500;
const COUNT_FROM = 3;
const FREEZE_MS = { lost: 1200, won: 1000, cleared: 800, goesOn: 450 };

/** A run being played: which phase it is in, and what moves it to the next. */
export class Session {
  readonly cabinet: Cabinet;
  readonly ticket: Ticket;
  readonly stage: Stage;
  readonly controls: Controls = new Controls(this);
  readonly phase = signal<Phase>('paused');
  readonly countdown = signal(0);
  /** The player has put the result aside, to see the board under it. */
  readonly isLookingAtBoard = signal(false);
  /** The pause is there to ask whether to start again. */
  readonly isAskingToRestart = signal(false);
  /** How many actions have been taken: a cheap way to watch a turn-based board. */
  readonly actions = signal(0);
  readonly failure = signal<unknown>(undefined);
  /** The test panel's speed, in place of the player's. At 0 time stops, with the board in sight. */
  readonly testSpeed = signal<number | undefined>(undefined);
  /** For the test panel's log. */
  onEvent: ((event: GameEvent) => void) | undefined;

  readonly #autosave: Autosave;
  readonly #interface: InterfaceState;
  /** The board is being told of a direction, which it may act on while time stands still. */
  #isSteering = false;
  #wasSteeredInHold = false;
  #phaseTimer = 0;
  #clockTimer = 0;

  constructor(cabinet: Cabinet, { ticket, run }: Playthrough) {
    const { id, view } = cabinet;
    this.cabinet = cabinet;
    this.ticket = ticket;
    this.actions.value = run.actionCount;
    this.#autosave = new Autosave(
      () => ({ ticket, run: this.run }),
      () => this.#storeInterface(),
    );
    this.#interface = new InterfaceState(run);
    this.stage = new Stage(view, run, {
      act: (action) => (this.takesInput || this.#isSteering) && this.act(action),
      hold: (ms) => this.#hold(ms),
      ask: (question, options) => this.#ask(question, options),
      isHeld: (intent) => this.controls.hands.isHeld(intent),
      isOn: (name) => view.switches?.some((each) => each.id === name && isOn(id, each)) ?? false,
      keep: (name, choice) => this.#interface.keep(name, choice),
      onChange: () => this.#onChange(),
      onEvent: (event) => this.onEvent?.(event),
      onStall: () => this.pause(),
      onError: (error) => (this.failure.value = error),
    });
    if (this.#interface.framing) this.stage.viewport.restore(this.#interface.framing);
  }

  get run(): Run {
    return this.stage.run;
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
  }

  close(): void {
    this.pause();
    this.#enter('paused');
    this.#autosave.flush();
  }

  /** Takes an action whatever the phase, at the tick that the wall clock has reached. */
  act(action: Action): boolean {
    this.wake();
    this.stage.catchUp();
    return this.stage.act(action);
  }

  /** The first press sets a maze going. */
  wake(): void {
    if (this.phase.peek() === 'waiting') this.#enter('running');
  }

  /** Tells the board of the direction in force. Only a press sets a waiting or held maze going. */
  steer(dir: Direction | undefined, isPress: boolean): void {
    this.stage.catchUp();
    const phase = this.phase.peek();
    const needsPress = phase === 'waiting' || phase === 'held';
    if (!this.takesDirections || (needsPress && !isPress)) return;
    if (phase === 'held') this.#wasSteeredInHold = true;
    this.wake();
    this.#isSteering = true;
    this.stage.board.peek().steer?.(dir, isPress);
    this.#isSteering = false;
  }

  pause(): void {
    const wasRunning = this.phase.peek() === 'running';
    this.stage.catchUp();
    // A turn-based game is saved move by move, so what its clock has added since is not yet.
    if (wasRunning && this.run.actionCount > 0) this.#autosave.schedule();
    this.#standStill();
    if (this.goesOnByItself) this.stage.act({ type: 'next' });
    if (this.run.status === 'playing') this.#enter('paused');
    this.#autosave.flush();
    this.#storeInterface();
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
    this.stage.catchUp();
    this.testSpeed.value = speed;
    if (this.phase.peek() === 'running') this.#enter('running');
  }

  /** Goes on with an earlier moment of the run. */
  swap(run: Run): void {
    this.#standStill();
    this.stage.show(run);
    this.actions.value = run.actionCount;
    this.#autosave.schedule();
    this.#enter('running');
    this.#steerAfresh();
  }

  next(): void {
    if (this.stage.act({ type: 'next' })) this.#beginLevel();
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
    else startAgain(this);
  }

  /** Goes to a screen that leads back to the save, which is made even if nothing was played. */
  leaveFor(address: string): void {
    this.#autosave.schedule();
    this.#autosave.flush();
    go(address);
  }

  #beginLevel(): void {
    const waitsFor = this.run.mode.realTime ? this.cabinet.view.waitsFor : 'nothing';
    if (waitsFor === 'banner') this.#enter('banner', BANNER_MS, () => this.#enter('running'));
    else this.#enter(waitsFor === 'press' ? 'waiting' : 'running');
    if (waitsFor !== 'press') this.#steerAsHeld();
  }

  #countDown(from: number): void {
    this.countdown.value = from;
    if (from === 0) return this.#enter('running');
    sounds.tick();
    this.#enter('countdown', COUNT_MS, () => this.#countDown(from - 1));
  }

  /** Ends drags and repeats, and stops a walker. A steering key counts again if it stays down. */
  #standStill(): void {
    this.controls.interrupt();
    if (this.controls.hands.direction) this.steer(undefined, false);
  }

  #steerAsHeld(): void {
    const { direction } = this.controls.hands;
    if (direction) this.steer(direction, true);
  }

  /** A save from a crash, or an earlier moment, may have a walker whose key is long since up. */
  #steerAfresh(): void {
    this.steer(undefined, false);
    this.#steerAsHeld();
  }

  #hold(ms: number): void {
    if (this.run.status !== 'playing') return;
    this.#wasSteeredInHold = false;
    this.#enter('held', ms, () => this.#endHold());
  }

  #endHold(): void {
    if (this.#wasSteeredInHold) return this.#enter('running');
    this.#enter('waiting');
    this.#steerAsHeld();
  }

  #storeInterface(): void {
    this.#interface.store(this.run, this.stage.viewport.framing);
  }

  async #ask(question: unknown, options?: AskOptions): Promise<unknown> {
    const { run } = this;
    if (run.status === 'playing' && !run.assisted) this.act({ type: 'assist', reason: 'hint' });
    try {
      return await this.cabinet.host.ask(run, question, options);
    } catch (error) {
      this.cabinet.host.notify(await this.cabinet.host.explain(error));
      return undefined;
    }
  }

  #onChange(): void {
    const { run } = this;
    const hasActed = run.actionCount !== this.actions.peek();
    this.actions.value = run.actionCount;
    if (hasActed || run.mode.realTime) this.#autosave.schedule();
    const phase = this.phase.peek();
    if (run.status === 'playing') this.#keepClock();
    else if (phase !== 'frozen' && phase !== 'ended') this.#freeze(run.status);
  }

  /** A turn-based game draws no frames, so its clock is woken just as each second turns. */
  #keepClock(): void {
    const { run, stage } = this;
    if (run.mode.realTime || !this.cabinet.view.timed) return;
    clearTimeout(this.#clockTimer);
    if (!stage.pace.isRunning || run.actionCount + run.clock === 0) return;
    const ticksLeft = TICKS_PER_SECOND - (run.clock % TICKS_PER_SECOND);
    this.#clockTimer = window.setTimeout(() => stage.catchUp(), (ticksLeft + 1) * TICK_MS);
  }

  #freeze(status: 'cleared' | 'won' | 'lost'): void {
    this.controls.interrupt();
    this.#autosave.flush();
    const ms = FREEZE_MS[this.goesOnByItself ? 'goesOn' : status];
    this.#enter('frozen', ms, () => (this.goesOnByItself ? this.next() : this.#enter('ended')));
    sounds[status]();
    if (status === 'won') this.#tellWon();
  }

  #tellWon(): void {
    const { view, host } = this.cabinet;
    const result = { run: this.run, from: this.ticket.from, host };
    view.onWon?.(result).catch((error: unknown) => (this.failure.value = error));
  }

  #enter(phase: Phase, ms?: number, then?: () => void): void {
    clearTimeout(this.#phaseTimer);
    if (then) this.#phaseTimer = window.setTimeout(then, ms);
    this.phase.value = phase;
    this.isLookingAtBoard.value = false;
    this.isAskingToRestart.value = false;
    if (phase === 'running') this.#startTime();
    else this.stage.stop();
    this.#keepClock();
  }

  #startTime(): void {
    const { run, stage } = this;
    const usual = run.mode.realTime ? (settings.peek().speed ?? 1) : 1;
    stage.pace.speed = this.testSpeed.peek() ?? usual;
    if (stage.pace.speed < 1 && !run.assisted) stage.act({ type: 'assist', reason: 'slow' });
    stage.start();
  }
}
