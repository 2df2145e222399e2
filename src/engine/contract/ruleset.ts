import type { Drawing } from '../board/drawing.ts';
import type { Dice } from '../board/random.ts';
import type { Move, MoveSchema, TestControl } from './actions.ts';
import type { Builds, Draft, Game, Kit, Options, Setup, Standing } from './game.ts';
import type { Field, Schema } from './schema.ts';
import type { StarMarks } from './stars.ts';

export interface Mode {
  /** Levels follow one another to a last one, go round for ever, or are chosen from. */
  readonly progression: 'campaign' | 'endless' | 'difficulty';
  readonly levels: number;
  /** Whether things move by themselves. Where they do not, idle time costs nothing. */
  readonly realTime: boolean;
  /** A6. Only where `realTime` is false, since undo plays moves again without the time between. */
  readonly undo?: boolean;
}

/** A game's board as text. `formatDrawing` is the way back. */
export interface Notation {
  /** What a board may be drawn with. The first is the empty tile. */
  readonly symbols: string;
  /** Symbols, in groups, of which a board holds at most one: painting one moves it. */
  readonly unique: readonly string[];
  /** Throws a `RecuadroError` for a malformed board. */
  parse(text: string): Drawing;
}

/** The present tick, the laws in force, and where the rules report what happens. */
export interface Moment<K extends Kit> {
  readonly tick: number;
  readonly laws: K['laws'];
  emit(event: K['event']): void;
}

/** A player's actions, but for those that the engine takes itself. */
export type MoveOf<K extends Kit> = Exclude<K['action'], { readonly type: 'undo' | 'redo' }>;

/** What can be played, and how each set-up is ranked. */
interface SetupRules<K extends Kit> {
  /** The first is the default: `original`, in a game's first ruleset (A5). */
  readonly modes: Readonly<Record<K['mode'], Mode>>;
  readonly options: Readonly<Record<keyof K['options'], Field>>;
  readonly notation: Notation;
  /** Fills in defaults and refuses options that clash. Settling its result changes nothing. */
  settle(draft: Draft<K>): Setup<K>;
  /**
   * The key of the set-up's score table, or nothing for an option off its presets. It is not asked
   * about custom boards, daily challenges or campaigns begun past level 1. Keys are stored.
   */
  table(setup: Setup<K>): string | undefined;
  /** How many play at once. Without it, one. */
  seatCount?(setup: Setup<K>): number;
  /** V3. Only in a ruleset whose runs earn stars. */
  starMarks?(setup: Setup<K>): StarMarks | undefined;
  /** A day's options besides its seed. Without it, the day is the default set-up. */
  daily?(dice: Dice): Options<K>;
}

/** How a run goes. The engine calls what changes a state only while it plays. */
interface PlayRules<K extends Kit> {
  readonly moves: string extends K['action']['type'] ? MoveSchema : MoveSchema<MoveOf<K> & Move>;
  /** Test controls besides `score` and `end`. */
  readonly controls: Schema;
  /** The state is plain data: it can be copied to another thread. */
  create(setup: Setup<K>, laws: K['laws']): K['state'];
  /** Parts that never change in place may be shared with the copy. */
  clone(state: K['state']): K['state'];
  /**
   * What `run.hash()` covers besides the common state: all that changes in play, and no table
   * worked out from the rest. Once released, its values and their order stay for good.
   */
  hashed(state: K['state']): unknown[];
  /** Takes one of its `moves`, or returns false having changed nothing. */
  act(state: K['state'], move: MoveOf<K>, moment: Moment<K>, seat: number): boolean;
  /** Exactly the moves that `act` would take. */
  legalMoves(state: K['state'], laws: K['laws'], tick: number, seat: number): K['action'][];
  /** One tick of a real-time mode. */
  tick?(this: void, state: K['state'], moment: Moment<K>): void;
  /** Lays out the level that follows a cleared one. `level` has already gone up. */
  beginLevel?(state: K['state'], laws: K['laws'], tick: number): void;
  /** Applies one of its `controls`, whose value has been checked. */
  control?(state: K['state'], control: TestControl): void;
  /** In a ruleset with seats. It is handed out, so it is a copy. */
  standing?(state: K['state']): Standing;
  board(state: K['state'], laws: K['laws'], tick: number): string[];
  stats(state: K['state'], laws: K['laws'], tick: number): K['stats'];
  detail(state: K['state'], laws: K['laws'], tick: number): K['detail'];
}

export type Rules<K extends Kit> = SetupRules<K> & PlayRules<K>;

/** Everything that decides a run, in one version. A released one never changes. */
export interface Ruleset<K extends Kit = Kit> extends SetupRules<K>, PlayRules<K> {
  /** Its numbers, its levels and the decisions that are worth naming. */
  readonly laws: K['laws'];
  /** The same rules under laws with a few changes: its next version, say. */
  amend(changes: Partial<K['laws']>): Ruleset<K>;
}

export function defineRuleset<K extends Kit>(
  laws: K['laws'],
  rulesUnder: (laws: K['laws']) => Rules<K>,
): Ruleset<K> {
  return {
    ...rulesUnder(laws),
    laws,
    amend: (changes) => defineRuleset({ ...laws, ...changes }, rulesUnder),
  };
}

/** A game's rulesets, arranged for the many look-ups that starting a run makes. */
interface ModeIndex<K extends Kit> {
  readonly first: readonly Ruleset<K>[];
  readonly versions: ReadonlyMap<unknown, readonly Ruleset<K>[]>;
  readonly modes: Readonly<Record<string, Mode>>;
}

const indexes = new WeakMap<object, unknown>();

function indexOf<K extends Kit>({ rulesets }: Game<K>): ModeIndex<K> {
  const known = indexes.get(rulesets) as ModeIndex<K> | undefined;
  if (known) return known;
  const all = Object.values(rulesets);
  const versions = new Map<unknown, readonly Ruleset<K>[]>();
  const modes: Record<string, Mode> = {};
  for (const ruleset of all) {
    for (const [name, mode] of Object.entries<Mode>(ruleset.at(-1)!.modes)) {
      versions.set(name, ruleset);
      modes[name] = mode;
    }
  }
  const index = { first: all[0]!, versions, modes };
  indexes.set(rulesets, index);
  return index;
}

/** The versions of the ruleset that has this mode; without one, those of the game's first. */
export function versionsOf<K extends Kit>(game: Game<K>, mode?: unknown): readonly Ruleset<K>[] {
  const { versions, first } = indexOf(game);
  return versions.get(mode) ?? first;
}

/** Only a game's first ruleset has builds. */
export function buildsOf<K extends Kit>(game: Game<K>, mode?: unknown): Builds<K> | undefined {
  return versionsOf(game, mode) === versionsOf(game) ? game.builds : undefined;
}

/** The ruleset that options ask for. They need not have been checked: the default is the newest. */
export function rulesetOf<K extends Kit>(
  game: Game<K>,
  { mode, rules, build }: { mode?: unknown; rules?: unknown; build?: unknown } = {},
): Ruleset<K> {
  const versions = versionsOf(game, mode);
  const builds = buildsOf(game, mode);
  if (builds && typeof build === 'string') return builds.rulesetOf(build);
  return (typeof rules === 'number' && versions[rules - 1]) || versions.at(-1)!;
}

/** Every mode of a game, as its newest rules have it. */
export function modesOf<K extends Kit>(game: Game<K>): Readonly<Record<string, Mode>> {
  return indexOf(game).modes;
}

/** The names of the game's own options, in any of its rulesets. */
export function optionNamesOf<K extends Kit>(game: Game<K>): string[] {
  const everyVersion = Object.values(game.rulesets).flat();
  return [...new Set(everyVersion.flatMap(({ options }) => Object.keys(options)))];
}

/**
 * One game with the rulesets of all its parts. A part, such as its party, is a `Game` of its own
 * under the same id, so that the app can fetch it apart.
 */
export function joinParts(first: Game, ...others: readonly Game[]): Game {
  const hasMode = (part: Game, mode: string): boolean => Object.hasOwn(modesOf(part), mode);
  const toolsOf = (mode = ''): Game['load'] =>
    (others.find((part) => hasMode(part, mode)) ?? first).load;
  return {
    id: first.id,
    rulesets: Object.fromEntries(
      [first, ...others].flatMap((part) => Object.entries(part.rulesets)),
    ),
    load: {
      bot: (mode) => toolsOf(mode).bot(),
      scenes: (mode) => toolsOf(mode).scenes(),
      inspector: (mode) => toolsOf(mode).inspector(),
      hint: async (mode) => toolsOf(mode).hint?.(),
      judge: async (mode) => toolsOf(mode).judge?.(),
    },
  };
}
