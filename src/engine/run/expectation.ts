import { foldText, nameMeant } from '../contract/schema.ts';
import { quote, RecuadroError } from '../errors.ts';
import type { Run } from './run.ts';

const COMPARISONS = {
  '=': (seen: number, wanted: number): boolean => seen === wanted,
  '!=': (seen: number, wanted: number): boolean => seen !== wanted,
  '<': (seen: number, wanted: number): boolean => seen < wanted,
  '<=': (seen: number, wanted: number): boolean => seen <= wanted,
  '>': (seen: number, wanted: number): boolean => seen > wanted,
  '>=': (seen: number, wanted: number): boolean => seen >= wanted,
};
type Comparison = keyof typeof COMPARISONS;

const STATUSES = ['playing', 'cleared', 'won', 'lost'];
const OF_TILE = /^tile\s+(\d{1,3})\s+(\d{1,3})(?!\d)(.*)$/i;
const OF_FIGURE = /^(\p{L}+)(?!\p{L})(.*)$/u;
/** The value may be a comparison's sign itself: `=` is a tile of Glotón. */
const CLAIM = /^(?:(!=|<=|>=|==|[<>=])\s*)?(?:["'“‘«](.+)["'”’»]|([^\s"'“‘«]+))$/;

/** A script's `expect`: something that must be so at that point. */
export interface Expectation {
  readonly line: number;
  /** `score`, `status`, `cause`, `level`, `tick` or a stat, as it was typed; or a tile. */
  readonly subject: string | { readonly x: number; readonly y: number };
  readonly comparison: Comparison;
  readonly value: string;
}

/** Reads what follows the word `expect`. */
export function parseExpectation(text: string, line: number): Expectation {
  const tile = OF_TILE.exec(text);
  const figure = tile ? null : OF_FIGURE.exec(text);
  const claim = CLAIM.exec((tile?.[3] ?? figure?.[2] ?? '').trim());
  // Word processors and web pages leave no-break spaces.
  const value = claim?.[2]?.replaceAll('\u00a0', ' ') ?? claim?.[3];
  if (value === undefined || (tile && value.length > 1)) {
    const subject = `expect ${text}`.trim();
    const message = `${quote(subject)} cannot be checked; write, for example, expect score 100, expect length >= 4 or expect tile 3 4 "#"`;
    throw new RecuadroError('invalid-action', message, { line, subject });
  }
  const subject = tile ? { x: Number(tile[1]), y: Number(tile[2]) } : figure![1]!;
  const comparison = (claim![1] ?? '=').replace('==', '=') as Comparison;
  return { line, subject, comparison, value };
}

/** Why the run does not meet it, with what was expected and what was seen; else nothing. */
export function failureOf(run: Run, expectation: Expectation): string | undefined {
  const { line, subject, comparison, value } = expectation;
  const isTile = typeof subject !== 'string';
  const why = isTile
    ? tileFailure(run, subject, expectation)
    : figureFailure(run, subject, expectation);
  if (why === undefined) return undefined;
  const wanted = isTile
    ? `tile ${subject.x} ${subject.y} ${comparison} ${quote(value)}`
    : `${subject} ${comparison} ${value}`;
  return `Expected ${wanted}, but ${why} (line ${line})`;
}

function tileFailure(
  run: Run,
  { x, y }: { x: number; y: number },
  { comparison, value }: Expectation,
): string | undefined {
  const seen = run.board()[y]?.[x];
  if (seen === undefined) return 'the board has no such tile';
  return wordFailure(seen, comparison, value);
}

// A claim that makes no sense fails, whatever its comparison: `!=` must not pass on a misspelling.
function figureFailure(
  run: Run,
  typed: string,
  { comparison, value }: Expectation,
): string | undefined {
  const { score, status, cause = 'none', level, tick, stats } = run.look();
  const figures: Record<string, unknown> = { score, status, cause, level, tick, ...stats };
  const names = Object.keys(figures);
  const name = nameMeant(names, typed);
  if (!names.includes(name)) return `there is no such figure: there are ${names.join(', ')}`;

  const seen = figures[name];
  if (typeof seen === 'number') {
    if (!/^-?\d+$/.test(value)) return `it is a whole number, ${seen}`;
    return COMPARISONS[comparison](seen, Number(value)) ? undefined : `it is ${seen}`;
  }
  const words = typeof seen === 'boolean' ? ['true', 'false'] : name === 'status' && STATUSES;
  if (words && !words.includes(foldText(value))) {
    return `it is ${quote(seen)}, and can only be ${words.join(', ')}`;
  }
  return wordFailure(String(seen), comparison, foldText(value));
}

function wordFailure(seen: string, comparison: Comparison, wanted: string): string | undefined {
  if (comparison !== '=' && comparison !== '!=') return `${quote(seen)} is no number`;
  return (seen === wanted) === (comparison === '=') ? undefined : `it is ${quote(seen)}`;
}
