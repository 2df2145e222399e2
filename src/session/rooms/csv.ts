import { formatCsv, type Separator } from '../../engine/csv.ts';
import type { RaceStanding } from '../../protocol/messages.ts';

/** The name leads: a spreadsheet that expects the other separator honours only a row's first quote. */
const COLUMNS = ['name', 'rank', 'state', 'ms', 'progress', 'score'] as const;

/** The file's headings, and its word for each state, in the reader's language. */
export type ResultWords = Readonly<
  Record<(typeof COLUMNS)[number] | RaceStanding['state'], string>
>;

export function resultsAsCsv(
  standings: readonly RaceStanding[],
  words: ResultWords,
  separator: Separator = ',',
): string {
  const rows = [
    COLUMNS.map((column) => words[column]),
    ...standings.map((standing) =>
      COLUMNS.map((column) => (column === 'state' ? words[standing.state] : standing[column])),
    ),
  ];
  return formatCsv(rows, separator);
}
