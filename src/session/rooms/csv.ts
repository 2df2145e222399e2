import type { RaceStanding } from '../../protocol/messages.ts';

/** The name leads: a spreadsheet that expects the other separator honours only a row's first quote. */
const COLUMNS = ['name', 'rank', 'state', 'ms', 'progress', 'score'] as const;

/** The file's headings, and its word for each state, in the reader's language. */
export type ResultWords = Readonly<
  Record<(typeof COLUMNS)[number] | RaceStanding['state'], string>
>;

/** Without it, Excel reads UTF-8 as the machine's own code page. */
const BYTE_ORDER_MARK = '\ufeff';
/** What a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_PLAINLY_TEXT = /^[^\p{L}\p{So}]|^(true|false|verdadero|falso|cert|fals)$/iu;

/** A race's results. Spreadsheets in Spain expect `;` as the separator. */
export function resultsAsCsv(
  standings: readonly RaceStanding[],
  words: ResultWords,
  separator: ',' | ';' = ',',
): string {
  const rows = [
    COLUMNS.map((column) => words[column]),
    ...standings.map((standing) =>
      COLUMNS.map((column) => (column === 'state' ? words[standing.state] : standing[column])),
    ),
  ];
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(cellOf).join(separator)}\r\n`).join('');
}

function cellOf(value: string | number | undefined): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = NOT_PLAINLY_TEXT.test(value) ? `'${value}` : value;
  return `"${text.replaceAll('"', '""')}"`;
}
