import * as v from 'valibot';
import type { Game, Options } from '../../engine/contract/game.ts';
import { versionsOf } from '../../engine/contract/ruleset.ts';
import { RecuadroError } from '../../engine/errors.ts';
import { cleanName } from '../../engine/names.ts';
import { readReplay, type Replay, toReplay } from '../../engine/run/replay.ts';
import type { Run } from '../../engine/run/run.ts';
import { optionsOf, settleOptions } from '../../engine/run/setup.ts';

// What the workshop shares and stores besides replays. docs/formats.md describes each.

const FORMAT = 1;
/** That of a challenge which carries a ghost. A first release then asks to be updated. */
const GHOST_FORMAT = 2;
export const LONGEST_NAME = 60;

const HeaderSchema = v.object({ kind: v.string(), format: v.number() });
const header = { format: v.literal(FORMAT), game: v.string() };

const LevelSchema = v.object({
  kind: v.literal('recuadro-level'),
  ...header,
  name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
  mode: v.string(),
  /** The game's own level, from which a custom board takes its speeds and other numbers. */
  level: v.number(),
  seed: v.number(),
  board: v.array(v.string()),
});

const ChallengeSchema = v.object({
  kind: v.literal('recuadro-challenge'),
  ...header,
  options: v.record(v.string(), v.unknown()),
  beat: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
});

const GhostChallengeSchema = v.object({
  kind: v.literal('recuadro-challenge'),
  format: v.literal(GHOST_FORMAT),
  game: v.string(),
  name: v.pipe(v.string(), v.transform(cleanName)),
  replay: v.pipe(v.unknown(), v.transform(readReplay)),
});

/** A board from the editor, with how it is meant to be played. */
export type Level = v.InferOutput<typeof LevelSchema>;
type ScoreChallenge = v.InferOutput<typeof ChallengeSchema>;
type GhostChallenge = v.InferOutput<typeof GhostChallengeSchema>;
export type Challenge = ScoreChallenge | GhostChallenge;

/** A replay to race, and whose it is. */
export interface Rival {
  readonly replay: Replay;
  readonly name?: string;
  /** It came in a friend's link. */
  readonly isChallenger?: boolean;
}

export function newLevel(fields: Omit<Level, 'kind' | 'format'>): Level {
  return { kind: 'recuadro-level', format: FORMAT, ...fields };
}

export function challengeOf({ game, setup, score }: Run): ScoreChallenge {
  const options = optionsOf(setup);
  return { kind: 'recuadro-challenge', format: FORMAT, game: game.id, options, beat: score };
}

export function ghostChallengeOf(run: Run, name: string): GhostChallenge {
  const replay = toReplay(run);
  return { kind: 'recuadro-challenge', format: GHOST_FORMAT, game: replay.game, name, replay };
}

/** Checks a level's outline. Whether its game takes it is for `settleLevel` to say. */
export function readLevel(value: unknown): Level {
  return read(LevelSchema, value);
}

/** A ghost's actions are checked when it is played. */
export function readChallenge(game: Game, value: unknown): Challenge {
  const schema = v.variant('format', [ChallengeSchema, GhostChallengeSchema]);
  const challenge = read(schema, value, GHOST_FORMAT);
  checkGame(game, challenge);
  if ('replay' in challenge) return challenge;
  const { mode, rules } = challenge.options;
  if (Number(rules) > versionsOf(game, mode).length) throw newer();
  settleOptions(game, challenge.options);
  return challenge;
}

/** The level with its board as the game reads it. Throws if the game refuses it. */
export function settleLevel(game: Game, level: Level): Level {
  checkGame(game, level);
  return { ...level, board: settleOptions(game, optionsOfLevel(level)).board!.split('\n') };
}

export function optionsOfLevel({ mode, level, seed, board }: Level): Options {
  return { mode, level, seed, board: board.join('\n') };
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw invalid('it is not JSON, or is cut short');
  }
}

function read<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  newest: number = FORMAT,
): v.InferOutput<Schema> {
  if (v.is(HeaderSchema, value) && value.format > newest) throw newer();
  const result = v.safeParse(schema, value);
  if (!result.success) throw invalid(result.issues[0].message);
  return result.output;
}

function checkGame(game: Game, shared: { game: string }): void {
  if (shared.game !== game.id) throw invalid(`it is not for ${game.id}`);
}

function invalid(why: string): RecuadroError {
  return new RecuadroError('invalid-file', `This cannot be opened: ${why}`);
}

function newer(): RecuadroError {
  return new RecuadroError('newer-version', 'This was made by a newer Recuadro');
}
