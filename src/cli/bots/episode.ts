import { Episode } from '../../engine/bots/episode.ts';
import { type Move, type MoveSchema, readAction } from '../../engine/contract/actions.ts';
import type { Game, Kit, Options } from '../../engine/contract/game.ts';
import { quote, RecuadroError } from '../../engine/errors.ts';
import { MAX_REPLAY_ACTIONS, MAX_SEED } from '../../engine/limits.ts';
import { startRun } from '../../engine/run/run.ts';
import { parseTypedAction } from '../../engine/run/script.ts';
import { movesKnownTo } from '../../games/index.ts';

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
  readonly #moves: MoveSchema;
  readonly #ticksPerStep: number;

  constructor(game: Game<Kit>, options: Options, { ticks, maxTicks, maxSteps }: PaceFlags) {
    const run = startRun(game, options);
    const { realTime } = run.mode;
    super(run, {
      maxTicks,
      maxSteps: maxSteps ?? (realTime ? maxTicks : TURN_BASED_MAX_STEPS),
      maxActions: MAX_REPLAY_ACTIONS,
    });
    this.#moves = movesKnownTo(run);
    this.#ticksPerStep = ticks ?? (realTime ? REAL_TIME_TICKS_PER_STEP : 0);
  }

  /** A misspelt field would else do nothing, and nobody would know why. */
  noteUnknownFields(given: object, known: readonly string[], place: string): void {
    for (const [name, value] of Object.entries(given)) {
      if (known.includes(name) || value === undefined) continue;
      if (this.warnings.size >= MAX_WARNINGS) return;
      this.warnings.add(`The field ${quote(name)} of ${place} is unknown, and is ignored`);
    }
  }

  override step(given: unknown, ticks: unknown = this.#ticksPerStep): boolean {
    const action =
      given === undefined || given === null ? undefined : actionFrom(this.#moves, given);
    if (!Number.isSafeInteger(ticks) || Number(ticks) < 0) {
      const message = `"ticks" must be a whole number from 0, not ${quote(ticks)}`;
      throw new RecuadroError('invalid-ticks', message);
    }
    if (action && typeof given === 'object') {
      this.noteUnknownFields(given as object, Object.keys(action), `the action "${action.type}"`);
    }
    return super.step(action, Number(ticks));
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
