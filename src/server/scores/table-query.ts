import type { Game } from '../../engine/contract/game.ts';
import { optionNamesOf } from '../../engine/contract/ruleset.ts';
import { conflictingOption, invalidOption } from '../../engine/contract/schema.ts';
import { quote, RecuadroError } from '../../engine/errors.ts';
import { optionsFromText, settleOptions, tableOf } from '../../engine/run/setup.ts';
import { findGame } from '../../games/index.ts';
import { Refusal } from '../http/refusal.ts';
import type { Place, Table } from './store/scores.ts';

const DEFAULT_LIMIT = 20;
const MAX_LIMIT = 100;

interface TableQuery {
  readonly table: Table;
  readonly limit: number;
  readonly after: Place | undefined;
}

/** Which page of which table an address asks for. */
export function readTableQuery(id: string, parameters: URLSearchParams): TableQuery {
  try {
    const game = findGame(id);
    checkNames(game, [...parameters.keys()]);
    const { limit, after, day, ...options } = Object.fromEntries(parameters);
    if (day !== undefined) options.daily = day;
    const key = tableOf(game, settleOptions(game, optionsFromText(game, Object.entries(options))));
    if (key === undefined) throw new Refusal(422, 'unranked', 'This set-up has no score table');
    return { table: { game: game.id, key }, limit: readLimit(limit), after: parsePlace(after) };
  } catch (error) {
    if (!(error instanceof RecuadroError)) throw error;
    throw new Refusal(error.code === 'unknown-game' ? 404 : 400, error.code, error.message);
  }
}

export function formatPlace({ score, id }: Place): string {
  return `${score}-${id}`;
}

function parsePlace(text: string | undefined): Place | undefined {
  if (text === undefined) return undefined;
  const [, score, id] = /^(\d{1,16})-(\d{1,15})$/.exec(text) ?? [];
  if (id === undefined) throw invalidOption('after', 'the "next" of the page before', text);
  return { score: Number(score), id: Number(id) };
}

function readLimit(text = String(DEFAULT_LIMIT)): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MAX_LIMIT) return Number(text);
  throw invalidOption('limit', `a whole number from 1 to ${MAX_LIMIT}`, text);
}

function checkNames(game: Game, names: readonly string[]): void {
  const known = ['mode', 'level', 'day', ...optionNamesOf(game), 'rules', 'limit', 'after'];
  names.forEach((name, index) => {
    if (names.indexOf(name) !== index) throw conflictingOption(name, 'is given twice');
    if (known.includes(name)) return;
    const message = `Unknown parameter ${quote(name)}; a table of ${game.id} takes ${known.join(', ')}`;
    throw new RecuadroError('unknown-option', message);
  });
}
