import type { Line } from './lines.ts';
import type { Excerpt } from './types.ts';

/** A line between two boards, or a whole list of moves. */
export interface Note extends Excerpt {
  readonly kind: 'blank' | 'text' | 'property' | 'moves';
  /** A property's name, in small letters; `text` is then its value. */
  readonly key?: string;
  /** Whether the line starts with `;`. */
  readonly commented?: boolean;
}

/** Any other `Name: value` may be a title, such as `Level 3: The Return`. */
const PROPERTY =
  /^((?:title|author|collection)(?:-exact)?|authors|copyright|set|game|date[a-z ]{0,20}|e-?mail|web ?site|homepage|url|comments?|notes?|description|difficulty|time|solver|optimizer|optimality|moves|pushes|(?:box|goal)order|licen[cs]e|version|size)\s*[:=](.*)$/i;

const DIVIDER = /^[-=*_~#+.:;/\\|\s]*$/;
const MOVES = /^[lurd\d()[\]{}*\s]+$/i;
const HEADING = /^(?:best )?(?:solu[ct]i[oó]n?|l(?:ö|oe)sung|snapshot|saved? ?game|moves|lurd)\b/i;
const LONGEST_TITLE_OF_MOVE_LETTERS = 12;

/** `wins` tells whether some moves solve the board above these lines. */
export function notesOf(lines: readonly Line[], wins: (moves: Excerpt) => boolean): Note[] {
  const notes: Note[] = [];
  const written = lines.map(noteOf);
  for (const [i, note] of written.entries()) {
    const last = notes.at(-1);
    if (last?.kind === 'moves' && continuesMoves(note, written[i + 1])) {
      notes[notes.length - 1] = { ...last, text: `${last.text}\n${note.text}` };
    } else {
      notes.push(note);
    }
  }
  return notes.map((note, i) =>
    mayBeTitle(notes, i) && !wins(note) ? { ...note, kind: 'text' } : note,
  );
}

/** The value of the first of these properties that the notes give. */
export function propertyIn(notes: readonly Note[], ...keys: string[]): string | undefined {
  const valueOf = (key: string): string | undefined =>
    notes.find((note) => note.kind === 'property' && note.key === key && note.text !== '')?.text;
  for (const key of keys) {
    const value = exactText(valueOf(`${key}-exact`)) ?? valueOf(key);
    if (value !== undefined) return value;
  }
  return undefined;
}

/** Whether this note names the list of moves that comes next. */
function isHeading(notes: readonly Note[], index: number): boolean {
  const next = notes.slice(index + 1, index + 4).find((note) => note.kind !== 'blank');
  return next?.kind === 'moves' && HEADING.test(notes[index]!.text);
}

function noteOf({ line, kind, text: written }: Line): Note {
  if (kind === 'remark') return { line, kind: 'property', key: 'comment', text: '' };
  const text = written
    .replace(/^[\s;]+/, '')
    .replaceAll(/[\p{Zs}\p{Cc}]/gu, ' ')
    .trimEnd();
  if (kind === 'blank' || DIVIDER.test(text)) return { line, kind: 'blank', text: '' };
  const commented = written.trimStart().startsWith(';');
  if (isMoves(text)) return { line, kind: 'moves', text, commented };
  const value = text.slice(text.lastIndexOf(':') + 1);
  if (HEADING.test(text) && isMoves(value))
    return { line, kind: 'moves', key: 'moves', text: value };
  const property = PROPERTY.exec(text);
  if (!property) return { line, kind: 'text', text, commented };
  return { line, kind: 'property', key: property[1]!.toLowerCase(), text: property[2]!.trim() };
}

/** Where a list was wrapped, a line may be left with only a count or a bracket. */
function continuesMoves({ kind, key, text }: Note, next: Note | undefined): boolean {
  if (kind === 'moves') return key === undefined;
  return (
    kind === 'text' && /^[\d()]+$/.test(text) && (text.endsWith(')') || next?.kind === 'moves')
  );
}

function isMoves(text: string): boolean {
  return MOVES.test(text) && /[lurd]/i.test(text);
}

/** `Lulu` and `L 2` are made of the letters of moves. Only playing them tells which they are. */
function mayBeTitle(notes: readonly Note[], index: number): boolean {
  const { kind, key, text } = notes[index]!;
  if (kind !== 'moves' || key !== undefined || text.includes('\n')) return false;
  const isHeaded = [1, 2].some((back) => index >= back && isHeading(notes, index - back));
  return !isHeaded && text.length <= LONGEST_TITLE_OF_MOVE_LETTERS;
}

/** Our own export adds a text that a plain line cannot hold as a JSON string. */
function exactText(json: string | undefined): string | undefined {
  if (!json?.startsWith('"')) return undefined;
  try {
    return JSON.parse(json) as string;
  } catch {
    return undefined;
  }
}
