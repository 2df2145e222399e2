import type { Size } from '../../engine/board/grid.ts';
import type { Encoding } from '../../engine/bots/encoding.ts';
import type { Move } from '../../engine/contract/actions.ts';
import type { Game, Setup } from '../../engine/contract/game.ts';
import { type Ruleset, rulesetOf, versionsOf } from '../../engine/contract/ruleset.ts';
import { describeField, fits, integer, invalidOption } from '../../engine/contract/schema.ts';
import { Run } from '../../engine/run/run.ts';
import { settleOptions } from '../../engine/run/setup.ts';
import { ENCODINGS } from '../../games/encodings.ts';
import { Failure } from '../../server/failure.ts';

export type GivenOptions = Readonly<Record<string, unknown>>;

export function encodingOf(game: Game): Encoding {
  const encoding = ENCODINGS[game.id];
  if (!encoding) throw new Failure('unknown-game', `${game.id} has no encoding for agents`);
  return encoding;
}

export function checkWhole(name: string, value: unknown, min: number, max: number): number {
  const field = integer(min, max);
  if (!fits(field, value)) throw invalidOption(name, describeField(field), value);
  return value as number;
}

/** A game with its options settled once, since that costs more than starting a run. */
export class Task {
  readonly ruleset: Ruleset;
  readonly #game: Game;
  /** One, or one for each level of a file. */
  readonly #setups: readonly Setup[];

  /** With the `boards` of a level file, `level` picks one of them. Otherwise the seed does. */
  constructor(game: Game, options: GivenOptions, boards?: readonly string[]) {
    checkIsSolo(game, options);
    this.#game = game;
    this.#setups = boards ? setupsOfFile(game, options, boards) : [settleOptions(game, options)];
    this.ruleset = rulesetOf(game, this.#setups[0]);
  }

  start(seed: number): Run {
    const { ruleset } = this;
    const settled = this.#setups[seed % this.#setups.length]!;
    const setup = settled.daily === undefined ? { ...settled, seed } : settled;
    const state = ruleset.create(setup, ruleset.laws);
    return new Run({ game: this.#game, setup, ruleset, table: undefined }, state);
  }

  /** The least that holds every board that a run can reach. */
  frame(): Size {
    const { ruleset } = this;
    const frame = { width: 0, height: 0 };
    for (const setup of this.#setups.flatMap((each) => this.#levelsOf(each))) {
      const state = ruleset.create(setup, ruleset.laws);
      const rows = ruleset.board(state, ruleset.laws, 0);
      frame.width = Math.max(frame.width, rows[0]!.length);
      frame.height = Math.max(frame.height, rows.length);
    }
    return frame;
  }

  actions(frame: Size): (Move | undefined)[] {
    return encodingOf(this.#game).actions(frame, this.#setups[0]!, this.ruleset.laws);
  }

  #levelsOf(setup: Setup): Setup[] {
    const { progression, levels } = this.ruleset.modes[setup.mode]!;
    if (progression === 'difficulty' || setup.board !== undefined) return [setup];
    return Array.from({ length: levels }, (_, index) => ({ ...setup, level: index + 1 }));
  }
}

function checkIsSolo(game: Game, { mode, seed }: GivenOptions): void {
  if (seed !== undefined) throw new Failure('unknown-option', 'Give the seed to reset(seed=…)');
  if (versionsOf(game, mode) === versionsOf(game)) return;
  const modes = Object.keys(rulesetOf(game).modes).join(', ');
  throw invalidOption('mode', `one of ${modes}`, mode);
}

function setupsOfFile(game: Game, given: GivenOptions, boards: readonly string[]): Setup[] {
  const { level, ...options } = given;
  if (options.board !== undefined) {
    throw new Failure('conflicting-options', 'Option "board" cannot be given with a level file');
  }
  const chosen =
    level === undefined ? boards : [boards[checkWhole('level', level, 1, boards.length) - 1]];
  const mode = encodingOf(game).levelFileMode;
  return chosen.map((board) => settleOptions(game, { mode, ...options, board }));
}
