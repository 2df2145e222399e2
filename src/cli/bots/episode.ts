import { readAction, type Move, type MoveSchema } from '../../engine/contract/actions.ts';
import type { Game, Kit, Options } from '../../engine/contract/game.ts';
import { isFinished } from '../../engine/contract/state.ts';
import { quote, RecuadroError } from '../../engine/errors.ts';
import { MAX_REPLAY_ACTIONS, MAX_SEED } from '../../engine/limits.ts';
import { startRun, type Run } from '../../engine/run/run.ts';
import { parseTypedAction } from '../../engine/run/script.ts';
import { movesKnownTo } from '../../games/index.ts';

const REAL_TIME_TICKS_PER_STEP = 10;
const TURN_BASED_MAX_STEPS = 10_000;
const MAX_WARNINGS = 20;

export interface Pace {
  /** How many ticks pass after each step that does not say. */
  readonly ticks?: number;
  readonly maxTicks: number;
  readonly maxSteps?: number;
}

/** The options of one game in a series. A daily challenge has its own seed. */
export function withSeed(options: Options, seed: number): Options {
  return options.daily === undefined ? { ...options, seed: seed % (MAX_SEED + 1) } : options;
}

/** A program's run, taken in steps, and cut off at a cap because some games never end. */
export class Episode {
  readonly run: Run;
  /** A sentence for each field that the program gave and that meant nothing. */
  readonly warnings = new Set<string>();
  readonly #moves: MoveSchema;
  readonly #ticksPerStep: number;
  readonly #maxTicks: number;
  readonly #maxSteps: number;
  #steps = 0;

  constructor(game: Game<Kit>, options: Options, pace: Pace) {
    this.run = startRun(game, options);
    this.run.act({ type: 'assist', reason: 'bot' });
    this.#moves = movesKnownTo(this.run);
    const { realTime } = this.run.mode;
    this.#ticksPerStep = pace.ticks ?? (realTime ? REAL_TIME_TICKS_PER_STEP : 0);
    this.#maxTicks = pace.maxTicks;
    this.#maxSteps = pace.maxSteps ?? (realTime ? pace.maxTicks : TURN_BASED_MAX_STEPS);
  }

  get terminated(): boolean {
    return isFinished(this.run);
  }

  get truncated(): boolean {
    const { tick, actionCount } = this.run;
    const isCapped =
      tick >= this.#maxTicks || this.#steps >= this.#maxSteps || actionCount >= MAX_REPLAY_ACTIONS;
    return isCapped && !this.terminated;
  }

  get isOver(): boolean {
    return this.terminated || this.truncated;
  }

  get ticksLeft(): number {
    return this.#maxTicks - this.run.tick;
  }

  countStep(): void {
    this.#steps++;
  }

  /** A misspelt field would else do nothing, and nobody would know why. */
  noteUnknownFields(given: object, known: readonly string[], place: string): void {
    for (const [name, value] of Object.entries(given)) {
      if (known.includes(name) || value === undefined) continue;
      if (this.warnings.size >= MAX_WARNINGS) return;
      this.warnings.add(`The field ${quote(name)} of ${place} is unknown, and is ignored`);
    }
  }

  /** Tries an action, if one is given, and lets time pass. True if the action was taken. */
  step(given: unknown, ticks: unknown = this.#ticksPerStep): boolean {
    const action =
      given === undefined || given === null ? undefined : actionFrom(this.#moves, given);
    if (!Number.isSafeInteger(ticks) || Number(ticks) < 0) {
      const message = `"ticks" must be a whole number from 0, not ${quote(ticks)}`;
      throw new RecuadroError('invalid-ticks', message);
    }
    if (action && typeof given === 'object') {
      this.noteUnknownFields(given as object, Object.keys(action), `the action "${action.type}"`);
    }
    // A test control could win the game at a stroke.
    const isPlay = action !== undefined && action.type !== 'control' && action.type !== 'assist';
    const taken = isPlay && this.run.act(action);
    this.run.advance(Math.min(Number(ticks), this.ticksLeft));
    this.countStep();
    return taken;
  }
}

function actionFrom(moves: MoveSchema, given: unknown): Move {
  const action =
    typeof given === 'string' ? parseTypedAction(moves, given) : readAction(moves, given);
  if (action) return action;
  const shown = typeof given === 'object' ? JSON.stringify(given).slice(0, 80) : quote(given);
  const message = `${shown} is no action; give, for example, {"type":"move","dir":"left"} or "move left"`;
  throw new RecuadroError('invalid-action', message);
}
