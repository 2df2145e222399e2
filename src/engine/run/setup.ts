import { formatDrawing } from '../board/drawing.ts';
import { createDice, seedFromText } from '../board/random.ts';
import type { Draft, Game, Kit, Options, Setup } from '../contract/game.ts';
import {
  buildsOf,
  type Mode,
  modesOf,
  type Ruleset,
  rulesetOf,
  versionsOf,
} from '../contract/ruleset.ts';
import {
  choice,
  conflictingOption,
  describeField,
  type Field,
  fieldIn,
  fits,
  integer,
  invalidOption,
  type Schema,
  TEXT,
  valueFromText,
} from '../contract/schema.ts';
import { quote, RecuadroError } from '../errors.ts';
import { MAX_SEED } from '../limits.ts';

const LAST_ENDLESS_LEVEL = 1_000_000;

/** Every option that goes with the mode and the version among these, the common ones first. */
export function schemaOf<K extends Kit>(
  game: Game<K>,
  given: { mode?: unknown; rules?: unknown; build?: unknown },
): Schema {
  const ruleset = rulesetOf(game, given);
  const versions = versionsOf(game, given.mode);
  const modes = Object.entries<Mode>(ruleset.modes);
  const [, mode] = modes.find(([name]) => name === given.mode) ?? modes[0]!;
  // A mode that came with a later version of its ruleset is none of an earlier one.
  const isOffered = (name: string): boolean =>
    versionsOf(game, name) !== versions || Object.hasOwn(ruleset.modes, name);
  return {
    seed: integer(0, MAX_SEED),
    level: levelsOf(mode),
    mode: choice(Object.keys(modesOf(game)).filter(isOffered)),
    rules: integer(1, newestFor(game, given)),
    board: TEXT,
    daily: TEXT,
    ...(buildsOf(game, given.mode) && { build: TEXT }),
    ...ruleset.options,
  };
}

/** A build is of version 1 for good. */
function newestFor<K extends Kit>(
  game: Game<K>,
  given: { mode?: unknown; build?: unknown },
): number {
  return given.build === undefined ? versionsOf(game, given.mode).length : 1;
}

function levelsOf({ progression, levels }: Mode): Field {
  return integer(1, progression === 'endless' ? LAST_ENDLESS_LEVEL : levels);
}

/** Checks options from anywhere and completes them. Equal runs get set-ups equal as JSON. */
export function settleOptions<K extends Kit>(game: Game<K>, given: unknown = {}): Setup<K> {
  const { build } = game;
  const options = { ...checkOptions(game, given), ...(build !== undefined && { build }) };
  return options.daily === undefined ? complete(game, options) : settleDaily(game, options);
}

/** Options as an address or a command line gives them. They still have to be settled. */
export function optionsFromText<K extends Kit>(
  game: Game<K>,
  entries: Iterable<readonly [string, string]>,
): Options<K> {
  const texts = [...entries];
  const readWith = (schema: Schema): Options<K> => {
    const values = texts.map(([name, text]) => [name, valueFromText(fieldIn(schema, name), text)]);
    return Object.fromEntries(values) as Options<K>;
  };
  // The mode and the version have to be read first, since they decide what the others may be.
  return readWith(schemaOf(game, readWith(schemaOf(game, {}))));
}

/** The least that settles to this set-up again: a daily challenge is just its day. */
export function optionsOf<K extends Kit>(setup: Setup<K>): Options<K> {
  const { daily, rules } = setup;
  return (daily === undefined ? { ...setup } : { daily, rules }) as Options<K>;
}

/** The version of its rules, unless that is the newest, which an address need not name. */
export function olderRulesOf<K extends Kit>(game: Game<K>, setup: Setup<K>): number | undefined {
  return setup.rules < versionsOf(game, setup.mode).length ? setup.rules : undefined;
}

/** A3: the key of the set-up's score table, which no two versions share. Without one it is unranked. */
export function tableOf<K extends Kit>(game: Game<K>, setup: Setup<K>): string | undefined {
  const key = keyWithinVersion(rulesetOf(game, setup), setup);
  return key === undefined || setup.rules === 1 ? key : `${key}/rules-${setup.rules}`;
}

function keyWithinVersion<K extends Kit>(ruleset: Ruleset<K>, setup: Setup<K>): string | undefined {
  if (setup.build !== undefined) return undefined;
  if (setup.daily !== undefined) return `daily/${setup.daily}`;
  const begunLate = setup.level > 1 && ruleset.modes[setup.mode].progression !== 'difficulty';
  return begunLate || setup.board !== undefined ? undefined : ruleset.table(setup);
}

function checkOptions<K extends Kit>(game: Game<K>, given: unknown): Options<K> {
  if (typeof given !== 'object' || given === null || Array.isArray(given)) {
    throw invalidOption('options', 'an object', given);
  }
  const schema = schemaOf(game, given);
  const entries = Object.entries(given).filter(([, value]) => value !== undefined);
  for (const [name, value] of entries) {
    const field = fieldIn(schema, name);
    if (!field) {
      const known = Object.keys(schema).join(', ');
      const message = `Unknown option ${quote(name)}; ${game.id} takes ${known}`;
      throw new RecuadroError('unknown-option', message, { subject: name });
    }
    // The mode decides the last level, so a wrong mode is named first.
    if (name !== 'level' && !fits(field, value)) {
      throw invalidOption(name, describeField(field), value);
    }
  }
  return Object.fromEntries(entries) as Options<K>;
}

function complete<K extends Kit>(game: Game<K>, options: Options<K>): Setup<K> {
  const ruleset = rulesetOf(game, options);
  const newest = newestFor(game, options);
  const defaults = { seed: 0, level: 1, mode: Object.keys(ruleset.modes)[0], rules: newest };
  const draft = { ...defaults, ...options } as Draft<K>;
  const level = levelsOf(ruleset.modes[draft.mode]);
  if (!fits(level, draft.level)) throw invalidOption('level', describeField(level), draft.level);
  if (draft.board !== undefined) draft.board = formatDrawing(ruleset.notation.parse(draft.board));
  if (draft.build !== undefined) draft.build = game.builds!.tidy(draft.build);

  const settled: Record<string, unknown> = ruleset.settle(draft);
  const names = Object.keys(schemaOf(game, draft)).filter((name) => settled[name] !== undefined);
  const entries = names.map((name) => [name, frozenCopy(settled[name])]);
  return Object.freeze(Object.fromEntries(entries)) as Setup<K>;
}

function frozenCopy(value: unknown): unknown {
  return Array.isArray(value) ? Object.freeze([...value]) : value;
}

function settleDaily<K extends Kit>(game: Game<K>, options: Options<K>): Setup<K> {
  const { daily = '', rules = versionsOf(game).length } = options;
  if (!isDay(daily)) throw invalidOption('daily', 'a day written as YYYY-MM-DD', daily);
  const seed = seedFromText(`${game.id} ${daily}`);
  const decided = { ...rulesetOf(game, { rules }).daily?.(createDice(~seed)), seed, rules, daily };
  const setup = complete(game, decided as Options<K>);
  for (const [name, value] of Object.entries(options)) {
    if (String(value) !== String((setup as Record<string, unknown>)[name])) {
      throw conflictingOption(name, 'cannot be given with "daily", which decides everything else');
    }
  }
  return setup;
}

function isDay(text: string): boolean {
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  const [year = 0, month = 0, day = 0] = text.split('-').map(Number);
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const days = [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;
  return day >= 1 && day <= days;
}
