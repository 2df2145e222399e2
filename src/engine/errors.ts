export type ErrorCode =
  | 'unknown-game'
  | 'unknown-option'
  | 'invalid-option'
  | 'conflicting-options'
  | 'invalid-ticks'
  | 'board-empty'
  | 'board-too-large'
  | 'board-ragged'
  | 'board-unknown-symbol'
  | 'board-missing-symbol'
  | 'board-repeated-symbol'
  | 'board-misplaced-symbol'
  | 'board-unbalanced'
  | 'invalid-action'
  | 'refused-action'
  | 'replay-malformed'
  | 'replay-too-long'
  | 'cancelled'
  | 'replay-mismatch'
  | 'link-cut-short'
  | 'link-altered'
  | 'link-too-large'
  | 'newer-version'
  | 'file-too-large'
  | 'too-many-levels'
  | 'invalid-file';

/** What went wrong and where, as data, so that a screen can say it in any language. */
export interface ErrorFacts {
  /** The place in a text, counted from 1. */
  readonly line?: number;
  readonly column?: number;
  /** The tile at fault on a board, counted from 0. */
  readonly x?: number;
  readonly y?: number;
  /** The option, symbol, action or field at fault. */
  readonly subject?: string;
  /** The limit that was passed. */
  readonly limit?: number;
  /** A file reader's own code for an `invalid-file`. */
  readonly reason?: string;
}

/** The only error that bad input causes. Its message is for programmers; screens use the code. */
export class RecuadroError extends Error {
  override readonly name = 'RecuadroError';
  readonly code: ErrorCode;
  readonly line: number | undefined;
  readonly column: number | undefined;
  readonly facts: ErrorFacts;

  constructor(code: ErrorCode, message: string, facts: ErrorFacts = {}) {
    super(message + describePlace(facts));
    this.code = code;
    this.line = facts.line;
    this.column = facts.column;
    this.facts = facts;
  }
}

function describePlace({ line, column }: ErrorFacts): string {
  if (line === undefined) return '';
  return column === undefined ? ` (line ${line})` : ` (line ${line}, column ${column})`;
}

const LONGEST_QUOTE = 40;

/** Shows a value from outside in a message: on one line, and never at great length. */
export function quote(value: unknown): string {
  if (typeof value === 'object' && value !== null) {
    return Array.isArray(value) ? 'a list' : 'an object';
  }
  if (typeof value !== 'string') return String(value).slice(0, LONGEST_QUOTE);
  const cut = value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value;
  return JSON.stringify(cut);
}
