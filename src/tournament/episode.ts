import { Episode } from '../engine/bots/episode.ts';
import { BotSeats } from '../engine/bots/seats.ts';
import { type Move, type MoveSchema, readAction, seatOf } from '../engine/contract/actions.ts';
import type { Game, Kit, Options } from '../engine/contract/game.ts';
import { quote, RecuadroError } from '../engine/errors.ts';
import { MAX_REPLAY_ACTIONS, MAX_SEED } from '../engine/limits.ts';
import { startRun } from '../engine/run/run.ts';
import { parseTypedAction } from '../engine/run/script.ts';

const REAL_TIME_TICKS_PER_STEP = 10;
const TURN_BASED_MAX_STEPS = 10_000;
const MAX_WARNINGS = 20;

export interface PaceFlags {
  /** How many ticks pass after each step that does not say. */
  readonly ticks?: number;
  readonly maxTicks: number;
  readonly maxSteps?: number;
}

/** The options of one game in a series. A daily challenge has its own seed. */
export function withSeed(options: Options, seed: number): Options {
  return options.daily === undefined ? { ...options, seed: seed % (MAX_SEED + 1) } : options;
}

/** An episode whose steps come from a user's program, which may send anything. */
export class CheckedEpisode extends Episode {
  /** A sentence for each field that the program gave and that meant nothing. */
  readonly warnings = new Set<string>();
  /** In a match, the seats that our bots play as time passes. */
  readonly bots = new BotSeats();
  readonly #moves: MoveSchema;
  readonly #ticksPerStep: number;

  constructor(game: Game<Kit>, options: Options, { ticks, maxTicks, maxSteps }: PaceFlags) {
    const run = startRun(game, options);
    const { realTime } = run.mode;
    super(run, {
      maxTicks,
      maxSteps: maxSteps ?? (realTime ? maxTicks : TURN_BASED_MAX_STEPS),
      // The last step may bring an action for each seat.
      maxActions: MAX_REPLAY_ACTIONS - (run.seatCount - 1),
    });
    // Another game's move is well-formed, and refused: one bot can be tried on every game.
    this.#moves = { ...game.otherMoves, ...run.ruleset.moves };
    this.#ticksPerStep = ticks ?? (realTime ? REAL_TIME_TICKS_PER_STEP : 0);
  }

  get isMatch(): boolean {
    return this.run.seatCount > 1;
  }

  /** A misspelt field would else do nothing, and nobody would know why. */
  noteUnknownFields(given: object, known: readonly string[], place: string): void {
    for (const [name, value] of Object.entries(given)) {
      if (known.includes(name) || value === undefined) continue;
      if (this.warnings.size >= MAX_WARNINGS) return;
      this.warnings.add(`The field ${quote(name)} of ${place} is unknown, and is ignored`);
    }
  }

  /** Throws if a seat's step would be malformed. Gives the ticks that it asks to wait. */
  check(seat: number, given: unknown, ticks: unknown = this.#ticksPerStep): number {
    if (this.isMatch) this.#readFor(seat, given);
    else this.#read(given);
    return ticksFrom(ticks);
  }

  override step(given: unknown, ticks: unknown = this.#ticksPerStep): boolean {
    const action = this.#read(given);
    const wait = ticksFrom(ticks);
    this.#noteFieldsOf(given, action);
    return super.step(action, wait);
  }

  /** P1: a step of a match, with an action or none for each seat. Gives which were taken. */
  stepSeats(given: readonly unknown[], ticks: unknown = this.#ticksPerStep): boolean[] {
    const actions = given.map((each, seat) => this.#readFor(seat, each));
    const wait = ticksFrom(ticks);
    actions.forEach((action, seat) => this.#noteFieldsOf(given[seat], action));
    const taken =
      this.run.status === 'cleared'
        ? this.#goOn(actions)
        : actions.map((action) => this.attempt(action));
    super.step(undefined, wait);
    return taken;
  }

  protected override letPass(ticks: number): void {
    if (this.isMatch) this.bots.advance(this.run, ticks);
    else super.letPass(ticks);
  }

  /** Between rounds any seat's `next` is everyone's, so that their order counts for nothing. */
  #goOn(actions: readonly (Move | undefined)[]): boolean[] {
    const asked = actions.map((action) => action?.type === 'next');
    if (asked.includes(true)) this.attempt({ type: 'next' });
    return asked;
  }

  #read(given: unknown): Move | undefined {
    return given === undefined || given === null ? undefined : actionFrom(this.#moves, given);
  }

  /** An action need not name its seat, but may name no other. */
  #readFor(seat: number, given: unknown): Move | undefined {
    const action = this.#read(given);
    if (!action) return undefined;
    if (namesSeat(given) && seatOf(action) !== seat) {
      const message = `The action for seat ${seat} names seat ${seatOf(action)}`;
      throw new RecuadroError('invalid-action', message);
    }
    return { ...action, seat };
  }

  #noteFieldsOf(given: unknown, action: Move | undefined): void {
    if (!action || typeof given !== 'object') return;
    this.noteUnknownFields(given as object, Object.keys(action), `the action "${action.type}"`);
  }
}

function namesSeat(action: unknown): boolean {
  if (typeof action === 'string') return action.trimStart().startsWith('@');
  return (action as Move).seat !== undefined;
}

function ticksFrom(given: unknown): number {
  if (Number.isSafeInteger(given) && Number(given) >= 0) return Number(given);
  const message = `"ticks" must be a whole number from 0, not ${quote(given)}`;
  throw new RecuadroError('invalid-ticks', message);
}

function actionFrom(moves: MoveSchema, given: unknown): Move {
  const action =
    typeof given === 'string' ? parseTypedAction(moves, given) : readAction(moves, given);
  if (action) return action;
  const shown = typeof given === 'object' ? JSON.stringify(given).slice(0, 80) : quote(given);
  const message = `${shown} is no action; give, for example, {"type":"move","dir":"left"} or "move left"`;
  throw new RecuadroError('invalid-action', message);
}
