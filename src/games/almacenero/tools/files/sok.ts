import { findBoards, type Span } from './boards.ts';
import { solvesRows } from './level.ts';
import type { Spend } from './limits.ts';
import { linesOf } from './lines.ts';
import { notesOf, propertyIn, type Note } from './notes.ts';
import { findTitles, shapeOf } from './titles.ts';
import type { Contents, Entry, Fault, OnProgress } from './types.ts';

type Gap = readonly Note[];

/** Reads Sokoban text: `.sok`, `.xsb` and `.txt`. */
export function readSok(text: string, spend: Spend, onProgress: OnProgress): Contents {
  const lines = linesOf(text);
  const boards = findBoards(lines, spend);
  const rowsOf = (board: Span): Entry['rows'] => lines.slice(board.start, board.end);
  const gaps = [undefined, ...boards].map((above, i) => {
    onProgress(i / (boards.length + 1));
    const between = lines.slice(above?.end ?? 0, boards[i]?.start);
    return notesOf(between, above ? solvesRows(rowsOf(above), spend) : () => false);
  });

  const titles = findTitles(gaps);
  const leading = propertiesLead(gaps)
    ? gaps.slice(0, -1).map(leadingProperties)
    : titles.map((title) => title?.properties ?? []);
  const ledAway = new Set(leading.flat());
  const [header = [], ...trailing] = gaps.map((gap) => gap.filter((note) => !ledAway.has(note)));
  const soleTitle = boards.length === 1 ? propertyIn(header, 'title') : undefined;
  const fileAuthor = authorIn(header) ?? '';
  const fileGame = propertyIn(header, 'game');

  const entries = boards.map((board, i): Entry => {
    const notes = [...leading[i]!, ...trailing[i]!];
    return {
      line: lines[board.start]!.line,
      title: propertyIn(notes, 'title') ?? titles[i]?.title ?? soleTitle ?? '',
      author: authorIn(notes) ?? fileAuthor,
      rows: rowsOf(board),
      moveLists: notes.filter(({ kind }) => kind === 'moves'),
      fault: board.fault ?? otherGame(propertyIn(notes, 'game') ?? fileGame),
    };
  });
  const opening = header.find(({ kind }) => kind === 'text');
  const namesLevel = opening === titles[0]?.note || startsSeries(opening, gaps[1] ?? []);
  const bareTitle = namesLevel ? undefined : opening?.text;
  return { title: propertyIn(header, 'collection', 'set', 'title') ?? bareTitle ?? '', entries };
}

/** `Level 1` is no collection's name when `Level 2` follows the first board. */
function startsSeries(first: Note | undefined, next: Gap): boolean {
  if (!first) return false;
  return next.some((note) => note.text !== first.text && shapeOf(note) === shapeOf(first));
}

function authorIn(notes: Gap): string | undefined {
  return propertyIn(notes, 'author', 'authors', 'copyright');
}

/** These games share the alphabet, so only their name keeps them from being misread. */
function otherGame(name: string | undefined): Fault | undefined {
  const isOther = name !== undefined && /^(?:hexo|trio|octo)ban$/i.test(name);
  return isOther ? { code: 'other-game', subject: name } : undefined;
}

/**
 * `Title:` belongs to the board above. The exception is a file with one before every board, clear
 * of the board above it, and none after the last.
 */
function propertiesLead(gaps: readonly Gap[]): boolean {
  const isTitle = ({ key }: Note): boolean => key === 'title';
  const leads = (gap: Gap, i: number): boolean =>
    leadingProperties(gap, i).some(isTitle) && (i === 0 || gap.filter(isTitle).length === 1);
  return gaps.length > 2 && !gaps.at(-1)!.some(isTitle) && gaps.slice(0, -1).every(leads);
}

/** The properties in a gap's last paragraph, unless that hangs from the board above. */
function leadingProperties(gap: Gap, index: number): Note[] {
  const end = gap.findLastIndex(({ kind }) => kind !== 'blank');
  const blank = gap.findLastIndex(({ kind }, i) => i < end && kind === 'blank');
  if (blank < 0 && index > 0) return [];
  return gap.slice(blank + 1).filter(({ kind }) => kind === 'property');
}
