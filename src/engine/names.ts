/** A2. In characters as people count them: an emoji or an accented letter is one. */
export const MAX_NAME_LENGTH = 30;

const NOBODY_IN_PARTICULAR = 'Alguien';

/** Twice the longest emoji. Past it, a character is a pile of accents that covers other rows. */
const MAX_UNITS_PER_CHARACTER = 32;

const LINE_BREAKS_AND_TABS = /[\t-\r\u0085\u2028\u2029]+/g;
/** Control codes, halves of a character, and marks that turn the text after them around. */
const NOT_TEXT = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

/** A2: the name that enters a table for what a player typed. Cleaning it again changes nothing. */
export function cleanName(typed: string): string {
  const line = typed.replace(LINE_BREAKS_AND_TABS, ' ').replace(NOT_TEXT, '').trim();
  const name = firstCharacters(line).join('').trim();
  if (!VISIBLE.test(name)) return NOBODY_IN_PARTICULAR;
  // What was dropped may have kept two characters apart, which now join.
  return name === typed ? name : cleanName(name);
}

/** What the name field keeps of a text. `maxlength` would count an emoji as two or more. */
export function clipName(typed: string): string {
  return firstCharacters(typed).join('');
}

let segmenter: Intl.Segmenter | undefined;

/** As many as a name may have, one by one. */
export function firstCharacters(line: string): string[] {
  segmenter ??= new Intl.Segmenter('es');
  const head = line.slice(0, MAX_NAME_LENGTH * MAX_UNITS_PER_CHARACTER);
  return Array.from(segmenter.segment(head), ({ segment }) => segment)
    .filter((character) => character.length <= MAX_UNITS_PER_CHARACTER)
    .slice(0, MAX_NAME_LENGTH);
}
