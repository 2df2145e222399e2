/** Spreadsheets in Spain expect `;`, and a decimal comma. */
export type Separator = ',' | ';';
/** A `dateTime`, such as `2026-03-01 18:05:00`, is left for the spreadsheet to take as one. */
export type Cell = string | number | { readonly dateTime: string } | undefined;

/** Without it, Excel reads UTF-8 as the machine's own code page. */
const BYTE_ORDER_MARK = '\ufeff';
/** What a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_PLAINLY_TEXT = /^[^\p{L}\p{So}]|^(true|false|verdadero|falso|cert|fals)$/iu;

/** A table in which text stays text, whatever spreadsheet opens it. */
export function formatCsv(rows: readonly (readonly Cell[])[], separator: Separator): string {
  const lines = rows.map((row) => row.map((cell) => cellOf(cell, separator)).join(separator));
  return BYTE_ORDER_MARK + lines.map((line) => `${line}\r\n`).join('');
}

function cellOf(value: Cell, separator: Separator): string {
  if (typeof value === 'object') return value.dateTime.replace(/^\D+|[^\d :-]/g, '');
  if (typeof value !== 'string') {
    return String(value ?? '').replace('.', separator === ';' ? ',' : '.');
  }
  const text = NOT_PLAINLY_TEXT.test(value) ? `'${value}` : value;
  return `"${text.replaceAll('"', '""')}"`;
}
