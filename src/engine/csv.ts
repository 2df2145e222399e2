/** Spreadsheets in Spain expect `;`, and a decimal comma. */
export type Separator = ',' | ';';
export type Cell = string | number | undefined;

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
  if (typeof value !== 'string') {
    return String(value ?? '').replace('.', separator === ';' ? ',' : '.');
  }
  const text = NOT_PLAINLY_TEXT.test(value) ? `'${value}` : value;
  return `"${text.replaceAll('"', '""')}"`;
}
