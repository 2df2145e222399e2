import Papa from 'papaparse';
import { refusal } from './refusals.ts';

export const MAX_STUDENTS = 300;
const LONGEST_NAME = 100;

/** Headings of the columns that make up a name, in the three languages and as Moodle writes them. */
const NAME_HEADING =
  /^((first|last|given|family|full|student|pupil)[ _-]?)?(name|surname)s?$|^(student|pupil|estudiante?|alumn[oae]|alumnado|alumnat)s?( ?\/ ?as?)?$|^((primer|segundo|segon|1r|2n|1er|2º) )?(nombre|nom|apellido|cognom|llinatge)(s|\(s\))?( ?[12]| completo?)?$|^(nombre|nom|apellidos?|cognoms?)(,| y| i) (nombre|nom|apellidos?|cognoms?)$/i;

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** The students of a pasted list, one a line, or of a table as a spreadsheet saves it. */
export function parseClassList(text: string): string[] {
  if (text.includes('\0')) {
    throw refusal('not-text', 'The class list is not text: save the spreadsheet as CSV');
  }
  const table = text.replace(/^\ufeff?("?sep=.*)?/i, '').replaceAll(/\r\n?/g, '\n');
  const delimiter = delimiterOf(table);
  const rows = rowsOf(table, delimiter);
  const heading = rows.findIndex(({ cells }) => cells.some(isNameHeading));
  const nameIn = heading < 0 ? unheadedName(delimiter) : headedName(rows[heading]!);
  const students = rows.slice(heading + 1).filter(({ cells }) => !cells.some(isNameHeading));
  const names = students.map((row) => checked(nameIn(row), row.line)).filter(isName);
  if (names.length === 0) throw refusal('no-names', 'The class list has no names');
  if (names.length > MAX_STUDENTS) {
    const message = `The class list has ${names.length} names: the limit is ${MAX_STUDENTS}`;
    throw refusal('too-many-students', message, { limit: MAX_STUDENTS });
  }
  return tellApart(names);
}

/** Blank rows and rules of dashes are none. */
function isName(text: string): boolean {
  return /[\p{L}\p{N}\p{So}]/u.test(text);
}

function isNameHeading(cell: string): boolean {
  return NAME_HEADING.test(cell);
}

/** The one that most lines have. A comma may be part of a name ("García, Ana"), so it loses a tie. */
function delimiterOf(text: string): string {
  const lines = text.replaceAll(/"[^"]*"/g, '').split('\n');
  const linesWith = (mark: string): number => lines.filter((line) => line.includes(mark)).length;
  const [commonest] = ['\t', ';', '|', ','].sort((a, b) => linesWith(b) - linesWith(a));
  return linesWith(commonest!) > 0 ? commonest! : ',';
}

function rowsOf(text: string, delimiter: string): Row[] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  const unclosed = errors.find(({ code }) => code === 'MissingQuotes');
  if (unclosed) {
    const line = (unclosed.row ?? 0) + 1;
    throw refusal('unclosed-quote', 'The class list has a quote that is never closed', { line });
  }
  return data.map((cells, index) => ({ line: index + 1, cells: cells.map(tidy) }));
}

function tidy(cell: string): string {
  const spaced = cell.normalize().replaceAll(/[\s\p{Cc}]+/gu, ' ');
  return spaced.replaceAll(/[\u200b\u202a-\u202e\u2066-\u2069]/g, '').trim();
}

function headedName(heading: Row): (row: Row) => string {
  const columns = heading.cells.flatMap((cell, column) => (isNameHeading(cell) ? [column] : []));
  const isOneColumn = heading.cells.length === 1;
  return ({ cells }) => {
    const parts = isOneColumn ? cells : columns.map((column) => cells[column]);
    return parts.filter(Boolean).join(isOneColumn ? ', ' : ' ');
  };
}

/** With no headings, a name is the cells that are neither a number nor an address. */
function unheadedName(delimiter: string): (row: Row) => string {
  const isPartOfName = (cell: string): boolean => /[^\d\s.,/-]/.test(cell) && !/\w@\w/.test(cell);
  return ({ cells }) => cells.filter(isPartOfName).join(delimiter === ',' ? ', ' : ' ');
}

function checked(name: string, line: number): string {
  if (name.length <= LONGEST_NAME) return name;
  const message = `A name is at most ${LONGEST_NAME} characters: write one student a line`;
  throw refusal('long-name', message, { line, limit: LONGEST_NAME });
}

/** Namesakes are numbered, so that the teacher can tell whose link is whose. */
function tellApart(names: readonly string[]): string[] {
  const taken = new Set<string>();
  for (const name of names) {
    let unique = name;
    for (let count = 2; taken.has(unique); count++) unique = `${name} (${count})`;
    taken.add(unique);
  }
  return [...taken];
}
