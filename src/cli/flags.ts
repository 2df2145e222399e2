import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Game, Kit, Options } from '../engine/contract/game.ts';
import { optionNamesOf } from '../engine/contract/ruleset.ts';
import { conflictingOption, nameMeant } from '../engine/contract/schema.ts';
import { decode } from '../engine/decode.ts';
import { RecuadroError } from '../engine/errors.ts';
import type { Fault } from '../engine/faults/fault.ts';
import { MAX_REPLAY_TICKS, MAX_SEED, TICKS_PER_SECOND } from '../engine/limits.ts';
import { optionsFromText, settleOptions } from '../engine/run/setup.ts';
import { GAMES } from '../games/index.ts';
import { readMineFile } from '../games/zapador/tools/mine-files.ts';
import { Failure } from '../server/failure.ts';
import { readBytes, readText } from './files.ts';
import { warn } from './output.ts';

const GAME_IDS = GAMES.map((game) => game.id);
const MAX_JOBS = 256;
const ONE_HOUR = 60 * 60 * TICKS_PER_SECOND;

type Entry = [name: string, text: string];

export interface GameFlags {
  readonly seed?: string;
  readonly level?: string;
  readonly mode?: string;
  readonly board?: string;
  readonly build?: string;
  readonly option?: Entry[];
}

/** A reader for a game's name: `Glotón` and `Block Puzzle` give their ids. */
export function gameMeant(text: string): string {
  return nameMeant(GAME_IDS, text);
}

export function withGame(command: Command): Command {
  return command.argument('<game>', GAME_IDS.join(', '), gameMeant);
}

/** Adds the argument GAME and the flags of every command that starts a game. */
export function withGameFlags(command: Command): Command {
  return withGame(command)
    .option('--seed <number>', 'a whole number below 2^32 (default: 0)')
    .option('--level <number>', 'the level or difficulty (default: 1)')
    .option('--mode <mode>', "one of the game's modes (default: original)")
    .option(
      '--board <file>',
      "a custom board, in the game's notation; for Zapador also MBF or RAWVF",
    )
    .option('--build <code>', 'a build with planted faults')
    .option('--option <name=value>', "one of the game's own options; repeatable", collectOption);
}

/** Adds the flags of a `PaceFlags`. With `ownCut`, the command finds its own default `--max-ticks`. */
export function withPaceFlags(command: Command, ownCut?: string): Command {
  return command
    .option(
      '--ticks <number>',
      'ticks that pass after each step of your bot (default: 10 in real time, else 0)',
      wholeNumber(0, MAX_REPLAY_TICKS),
    )
    .option(
      '--max-ticks <number>',
      `cut a game off at this tick${ownCut ? ` (default: ${ownCut})` : ''}`,
      wholeNumber(1, MAX_REPLAY_TICKS),
      ownCut ? undefined : ONE_HOUR,
    )
    .option(
      '--max-steps <number>',
      'cut a game off after this many steps (default: --max-ticks in real time, else 10000)',
      wholeNumber(1, Number.MAX_SAFE_INTEGER),
    );
}

/** The options that the flags give, checked by the game. */
export async function optionsFromFlags<K extends Kit>(
  game: Game<K>,
  flags: GameFlags,
): Promise<Options<K>> {
  const { seed, level, mode, build, option = [] } = flags;
  const board = flags.board === undefined ? undefined : await readBoard(game, flags.board);
  const named = Object.entries({ seed, level, mode, board, build });
  const entries = [
    ...named.filter((entry): entry is Entry => entry[1] !== undefined),
    ...option.map(([name, text]): Entry => [optionMeant(game, name), text]),
  ];
  const names = entries.map(([name]) => name);
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated !== undefined) throw conflictingOption(repeated, 'is given twice');

  const options = optionsFromText(game, entries);
  settleOptions(game, options);
  return options;
}

/** Zapador also takes the files of other programs. What is none of them, its rules refuse. */
async function readBoard(game: { readonly id: string }, path: string): Promise<string> {
  if (game.id !== 'zapador') return readText(path);
  const bytes = await readBytes(path);
  try {
    return readMineFile(bytes);
  } catch (error) {
    const reason = error instanceof RecuadroError ? error.facts.reason : undefined;
    if (reason === 'other-format' || reason === 'not-hex') return decode(bytes);
    throw error;
  }
}

/** The options that every game has are plain lower-case words. */
function optionMeant<K extends Kit>(game: Game<K>, typed: string): string {
  return nameMeant(optionNamesOf(game), typed.trim().toLowerCase());
}

/** Makes a command, and those under it, warn of a flag whose earlier value a later one replaces. */
export function warnOfRepeatedFlags(command: Command): void {
  for (const option of command.options.filter(({ required, optional }) => required || optional)) {
    let times = 0;
    command.on(`option:${option.name()}`, () => times++);
    command.hook('preAction', () => {
      const isRepeatable = Array.isArray(command.getOptionValue(option.attributeName()));
      if (times < 2 || isRepeatable) return;
      const message = `${option.long} is given ${times} times, and only the last counts`;
      warn(command, { code: 'repeated-flag', message });
    });
  }
  command.commands.forEach(warnOfRepeatedFlags);
}

/** A flag that takes one of some words, in any case. */
export function choiceFlag(flags: string, description: string, words: readonly string[]): Option {
  const option = new Option(flags, description).choices(words);
  const check = option.parseArg!;
  return option.argParser((text, previous: string) => check(nameMeant(words, text), previous));
}

export interface LanguageFlags {
  readonly language: keyof Fault['title'];
}

export function languageFlag(description = "of the faults' titles"): Option {
  return choiceFlag('--language <tag>', description, ['en', 'es', 'ca']).default('en');
}

/** A reader for a length of time. */
export function seconds(text: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('It must be a number of seconds above 0, such as 10 or 0.5.');
}

/** A reader for a flag's value. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export function jobsFlag(): Option {
  return new Option('--jobs <number>', 'how many threads to use')
    .argParser(wholeNumber(1, MAX_JOBS))
    .default(availableParallelism(), 'one a core');
}

export function arcadeFlag(): Option {
  return new Option('--url <address>', 'where the arcade is hosted')
    .argParser(webAddress)
    .default('http://localhost:8080/');
}

function webAddress(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).href;
  throw new InvalidArgumentError('It must start with https:// or http://.');
}

export function checkSeeds(first: number, games: number): void {
  if (first + games - 1 <= MAX_SEED) return;
  const message = `${games} games from seed ${first} would pass the last seed, ${MAX_SEED}`;
  throw new Failure('invalid-option', message);
}

export function databaseFlag(): Option {
  const description =
    'an SQLite file, :memory: or postgres://… (default: a file in your data folder)';
  return new Option('--database <location>', description).env('DATABASE_URL');
}

function collectOption(text: string, earlier: Entry[] = []): Entry[] {
  const equals = text.indexOf('=');
  if (equals < 1) throw new InvalidArgumentError('Write it as NAME=VALUE.');
  return [...earlier, [text.slice(0, equals), text.slice(equals + 1)]];
}
