import { checkLevelCount, type Spend } from './limits.ts';
import type { Line } from './lines.ts';
import { faultOf, isEnclosed, readRows } from './rows.ts';
import type { Fault } from './types.ts';

/** Some lines of the file, from `start` up to but without `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
  readonly fault?: Fault;
}

const FEWEST_ROWS = 3;
const MOST_SYMBOLS = 8;
const PORTER = /[@+pP]/;

/** Where the boards are, in order. Those in another alphabet come with that fault. */
export function findBoards(lines: readonly Line[], spend: Spend): Span[] {
  const boards: Span[] = [];
  const mayBeRow = ({ kind }: Line): boolean => kind === 'row' || kind === 'maybe-row';
  for (const run of runsOf(
    lines,
    { start: 0, end: lines.length },
    (line) => mayBeRow(line) || undefined,
  )) {
    for (const part of splitAtDividers(lines, run)) {
      const board = boardIn(lines, part, spend);
      if (board) checkLevelCount(boards.push(board));
    }
  }
  const all: Span[] = [];
  let start = 0;
  for (const board of [...boards, undefined]) {
    for (const foreign of foreignBoards(lines, { start, end: board?.start ?? lines.length })) {
      checkLevelCount(all.push(foreign));
    }
    if (board) checkLevelCount(all.push(board));
    start = board?.end ?? lines.length;
  }
  return all;
}

/** The longest stretches of lines that have the same key, other than none. */
function* runsOf(
  lines: readonly Line[],
  within: Span,
  keyOf: (line: Line) => unknown,
): Generator<Span> {
  for (let start = within.start, end = start; start < within.end; start = end) {
    const key = keyOf(lines[end++]!);
    if (key === undefined) continue;
    while (end < within.end && keyOf(lines[end]!) === key) end++;
    yield { start, end };
  }
}

/** A line of `-` or `*` is a row of its board, unless there is a porter on each side of it. */
function* splitAtDividers(lines: readonly Line[], run: Span): Generator<Span> {
  let { start } = run;
  let cut: number | undefined;
  let hasPorter = false;
  for (let i = run.start; i < run.end; i++) {
    const { kind, text } = lines[i]!;
    if (kind !== 'row') {
      if (hasPorter) cut = i + 1;
      continue;
    }
    if (!PORTER.test(text)) continue;
    const isWholeBoard = text.split('|', FEWEST_ROWS).length === FEWEST_ROWS;
    if (hasPorter && isWholeBoard) cut = i;
    if (cut !== undefined) {
      yield { start, end: cut };
      start = cut;
    }
    cut = undefined;
    hasPorter = true;
  }
  yield { start, end: run.end };
}

/** The board in a run of possible rows, without the dividers and titles that touch it. */
function boardIn(lines: readonly Line[], run: Span, spend: Spend): Span | undefined {
  const candidates = lines.slice(run.start, run.end);
  const drawn = (isRow: (line: Line) => boolean): Span => ({
    start: run.start + candidates.findIndex(isRow),
    end: run.start + candidates.findLastIndex(isRow) + 1,
  });
  const hasBoxesForWalls = ({ text }: Line): boolean => /^[-_\s]*\*[-_\s*]*$/.test(text);
  const isSound = ({ start, end }: Span): boolean => {
    const board = readRows(lines.slice(start, end), spend);
    return Array.isArray(board) && !faultOf(board) && isEnclosed(board);
  };

  const narrow = drawn((line) => line.kind === 'row');
  const wide = drawn((line) => line.kind === 'row' || hasBoxesForWalls(line));
  if (wide.end === run.start) return undefined;
  if (narrow.end === run.start) return isSound(wide) ? wide : undefined;
  if (!holdsPieces(lines.slice(narrow.start, narrow.end))) return undefined;
  if (wide.start === narrow.start && wide.end === narrow.end) return narrow;
  // Stars that start at the margin are a divider, unless the board needs them as a wall.
  const plain = drawn(
    (line) => line.kind === 'row' || (hasBoxesForWalls(line) && line.text.startsWith(' ')),
  );
  return [plain, wide].find(isSound) ?? narrow;
}

/** Banners and dividers are made of walls alone. */
function holdsPieces(rows: readonly Line[]): boolean {
  const drawn = rows.filter(({ text }) => !/[^\P{L}xpPbB]/u.test(text));
  const symbols = drawn.map(({ text }) => text).join('');
  if (PORTER.test(symbols) && /[$*bB]/.test(symbols)) return true;
  const isTall = rows.length >= FEWEST_ROWS || /#.*\|.*#/.test(symbols.slice(0, 200));
  return (isTall && /[@+$*.pPbB]/.test(symbols)) || /\d{3}[#(]/.test(symbols);
}

/** Shapes that are walled in by one symbol and hold a few others, as any Sokoban board does. */
function* foreignBoards(lines: readonly Line[], within: Span): Generator<Span> {
  for (const run of runsOf(lines, within, wallOf)) {
    if (run.end - run.start < FEWEST_ROWS) continue;
    const rows = lines.slice(run.start, run.end).map(({ text }) => text.replaceAll(/\s/g, ''));
    const symbols = new Set(rows.join(''));
    const isSolid = (row: string): boolean => row.length >= FEWEST_ROWS && new Set(row).size === 1;
    const isBanner = !/\p{L}/u.test(rows[0]!) && rows.some((row) => /\p{L}\p{Ll}{2}/u.test(row));
    if (!isSolid(rows[0]!) || !isSolid(rows.at(-1)!) || isBanner) continue;
    if (symbols.size < 4 || symbols.size > MOST_SYMBOLS) continue;
    yield { ...run, fault: { code: 'other-alphabet', subject: [...symbols].join('') } };
  }
}

function wallOf({ kind, text }: Line): string | undefined {
  const first = text.trimStart()[0];
  const isWalled = kind !== 'blank' && kind !== 'remark' && first === text.at(-1);
  return isWalled && !'*;'.includes(first!) ? first : undefined;
}
