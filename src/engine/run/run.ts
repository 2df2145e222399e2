import { type Move, readAction, seatOf, type TestControl } from '../contract/actions.ts';
import type {
  Action,
  Game,
  GameEvent,
  Kit,
  LegalAction,
  Observation,
  Options,
  Setup,
  Sight,
} from '../contract/game.ts';
import {
  type Mode,
  type Moment,
  type MoveOf,
  type Ruleset,
  rulesetOf,
} from '../contract/ruleset.ts';
import { starsOf } from '../contract/stars.ts';
import { type Status, ticksOnClock } from '../contract/state.ts';
import { quote, RecuadroError } from '../errors.ts';
import { hashOf } from './hash.ts';
import { keepsState, oldestFirst, push, type Stack, type UndoStep, wayBack } from './history.ts';
import { settleOptions, tableOf } from './setup.ts';
import { applyControl } from './test-controls.ts';

export interface TimedAction {
  readonly tick: number;
  readonly action: Move;
}

function ignore(): void {}

export function startRun<K extends Kit>(game: Game<K>, options?: NoInfer<Options<K>>): Run<K> {
  const setup = settleOptions(game, options);
  const ruleset = rulesetOf(game, setup);
  const state = ruleset.create(setup, ruleset.laws);
  return new Run({ game, setup, ruleset, table: tableOf(game, setup) }, state);
}

/** One game being played. It owns time, the record of actions and undo; the rules own the rest. */
export class Run<K extends Kit = Kit> {
  readonly game: Game<K>;
  readonly setup: Setup<K>;
  readonly ruleset: Ruleset<K>;
  readonly mode: Mode;
  /** The key of its score table; an unranked run has none. */
  readonly table: string | undefined;
  /** 1, but for a match. */
  readonly seatCount: number;

  readonly #moment: { tick: number; laws: K['laws']; emit(event: GameEvent<K>): void };
  #state: K['state'];
  #assisted = false;
  #record: Stack<TimedAction> | undefined;
  #done: Stack<UndoStep<K['state']>> | undefined;
  #undone: Stack<UndoStep<K['state']>> | undefined;

  constructor(
    { game, setup, ruleset, table }: Pick<Run<K>, 'game' | 'setup' | 'ruleset' | 'table'>,
    state: K['state'],
  ) {
    this.game = game;
    this.setup = setup;
    this.ruleset = ruleset;
    this.mode = ruleset.modes[setup.mode];
    this.table = table;
    this.seatCount = ruleset.seatCount?.(setup) ?? 1;
    this.#moment = { tick: 0, laws: ruleset.laws, emit: ignore };
    this.#state = state;
  }

  get tick(): number {
    return this.#moment.tick;
  }

  get status(): Status {
    return this.#state.status;
  }

  get score(): number {
    return this.#state.score;
  }

  get level(): number {
    return this.#state.level;
  }

  get assisted(): boolean {
    return this.#assisted;
  }

  /** The ticks on the level's clock, in a game that has one; 0 until it starts. */
  get clock(): number {
    return ticksOnClock(this.#state, this.tick);
  }

  get actionCount(): number {
    return this.#record?.size ?? 0;
  }

  get canUndo(): boolean {
    return this.#done !== undefined && (this.status === 'playing' || this.status === 'lost');
  }

  get canRedo(): boolean {
    return this.#undone !== undefined && this.status === 'playing';
  }

  /** Sends the events from now on to this one listener. A clone starts with none. */
  listen(listener: (event: GameEvent<K>) => void = ignore): void {
    this.#moment.emit = listener;
  }

  /** True if the action was taken. A refused or malformed one changes nothing. */
  act(given: Action<K>): boolean {
    const action = readAction(this.ruleset.moves, given);
    if (!action || !this.#hasSeat(seatOf(action)) || !this.#take(action)) return false;
    this.#record = push(this.#record, { tick: this.tick, action });
    return true;
  }

  /** Lets time pass, until the status leaves `playing`. */
  advance(ticks: number): void {
    const moment = this.#moment;
    const until = moment.tick + ticks;
    if (!Number.isSafeInteger(ticks) || ticks < 0 || !Number.isSafeInteger(until)) {
      const message = `Ticks must be a whole number from 0, not ${quote(ticks)}`;
      throw new RecuadroError('invalid-ticks', message);
    }
    const state = this.#state;
    if (!this.mode.realTime) {
      if (state.status === 'playing') moment.tick = until;
      return;
    }
    const tick = this.ruleset.tick!;
    while (moment.tick < until && state.status === 'playing') {
      moment.tick++;
      tick(state, moment);
    }
  }

  /** In a match, each carries its seat. */
  legalActions(seat: number = 0): LegalAction<K>[] {
    if (!this.#hasSeat(seat)) return [];
    const actions = this.#legalActions(seat);
    return this.seatCount === 1 ? actions : actions.map((action) => ({ ...action, seat }));
  }

  look(): Sight<K> {
    const state = this.#state;
    const { ruleset, tick } = this;
    const sight: Sight<K> = {
      game: this.game.id,
      level: state.level,
      tick,
      status: state.status,
      score: state.score,
      ranked: this.table !== undefined,
      assisted: this.#assisted,
      stats: this.stats(),
      detail: ruleset.detail(state, ruleset.laws, tick),
    };
    if (state.cause !== undefined) sight.cause = state.cause;
    if (ruleset.starMarks) sight.stars = this.#starsIn(sight);
    return ruleset.standing ? Object.assign(sight, ruleset.standing(state)) : sight;
  }

  board(): string[] {
    return this.ruleset.board(this.#state, this.ruleset.laws, this.tick);
  }

  stats(): K['stats'] {
    return this.ruleset.stats(this.#state, this.ruleset.laws, this.tick);
  }

  observe(): Observation<K> {
    return { ...this.look(), board: this.board() };
  }

  /** Equal for equal states at one tick, however they were reached. */
  hash(): string {
    const state = this.#state;
    return hashOf(this.game.id, this.setup.mode, this.tick, state, this.ruleset.hashed(state));
  }

  /** Every action taken, oldest first. */
  record(): TimedAction[] {
    return oldestFirst(this.#record);
  }

  /** The moves of this level that stand, oldest first: those undone are left out. */
  standingMoves(): Move[] {
    return oldestFirst(this.#done).map((step) => step.action);
  }

  /** An independent copy, which may go on under other laws. It costs one state, however long the run. */
  clone(ruleset: Ruleset<K> = this.ruleset): Run<K> {
    const { game, setup, table } = this;
    const copy = new Run({ game, setup, table, ruleset }, ruleset.clone(this.#state));
    copy.#moment.tick = this.tick;
    copy.#assisted = this.#assisted;
    copy.#record = this.#record;
    copy.#done = this.#done;
    copy.#undone = this.#undone;
    return copy;
  }

  #starsIn(sight: Sight<K>): number {
    if (sight.status !== 'won') return 0;
    return starsOf(this.ruleset.starMarks!(this.setup), { ...sight, time: sight.tick });
  }

  #hasSeat(seat: number): boolean {
    return Number.isInteger(seat) && seat >= 0 && seat < this.seatCount;
  }

  #legalActions(seat: number): LegalAction<K>[] {
    if (this.status === 'cleared') return [{ type: 'next' }];
    const { ruleset, status, tick } = this;
    const actions =
      status === 'playing' ? ruleset.legalMoves(this.#state, ruleset.laws, tick, seat) : [];
    if (this.canUndo) actions.push({ type: 'undo' });
    if (this.canRedo) actions.push({ type: 'redo' });
    return actions;
  }

  #take(action: Move): boolean {
    switch (action.type) {
      case 'assist':
        this.#assisted = true;
        return true;
      case 'next':
        return this.#next();
      case 'undo':
        return this.#undo();
      case 'redo':
        return this.#redo();
      default:
        return this.#play(action);
    }
  }

  #play(action: Move): boolean {
    if (this.status !== 'playing') return false;
    const undoable = this.mode.undo === true;
    const before = undoable && keepsState(this.#done) ? this.ruleset.clone(this.#state) : undefined;
    if (!this.#apply(action, this.#moment)) return false;
    if (undoable) {
      this.#done = push(this.#done, { tick: this.tick, action, before });
      this.#undone = undefined;
    }
    if (action.type === 'control') {
      this.#assisted = true;
      this.#moment.emit({ type: 'jumped' });
    }
    return true;
  }

  #apply(action: Move, moment: Moment<K>): boolean {
    return action.type === 'control'
      ? applyControl(this.ruleset, this.#state, action as TestControl)
      : this.ruleset.act(this.#state, action as MoveOf<K>, moment, seatOf(action));
  }

  #next(): boolean {
    if (this.status !== 'cleared') return false;
    this.#state.level++;
    this.#state.status = 'playing';
    this.ruleset.beginLevel!(this.#state, this.ruleset.laws, this.tick);
    this.#done = undefined;
    this.#undone = undefined;
    this.#moment.emit({ type: 'jumped' });
    return true;
  }

  #undo(): boolean {
    if (!this.canUndo) return false;
    const done = this.#done!;
    const { from, steps } = wayBack(done);
    this.#restore(this.ruleset.clone(from), steps);
    this.#undone = push(this.#undone, done.top);
    this.#done = done.rest;
    this.#assisted = true;
    this.#moment.emit({ type: 'jumped' });
    return true;
  }

  #redo(): boolean {
    if (!this.canRedo) return false;
    const undone = this.#undone!;
    this.#restore(this.#state, [undone.top]);
    this.#done = push(this.#done, undone.top);
    this.#undone = undone.rest;
    this.#moment.emit({ type: 'jumped' });
    return true;
  }

  /** A6: plays steps again, quietly and at their own ticks, and leaves the clock as it was. */
  #restore(state: K['state'], steps: readonly UndoStep<K['state']>[]): void {
    const { clockStart } = this.#state;
    const { laws } = this.ruleset;
    this.#state = state;
    for (const { action, tick } of steps) this.#apply(action, { tick, laws, emit: ignore });
    state.clockStart = clockStart;
  }
}
