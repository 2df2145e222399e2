import type { Collection, Level } from './types.ts';

const MOVES_PER_LINE = 70;
const UNFIT_FOR_A_LINE = /[\p{C}\p{Z}]/gu;

/** A collection as `.sok` text, to be saved as UTF-8. `readCollection` reads it back equal. */
export function writeSok({ title, levels }: Collection): string {
  const header = [':: Sokoban levels', ...property('Collection', title)];
  const paragraphs = [header, ...levels.flatMap(paragraphsOf)];
  return paragraphs.map((lines) => `${lines.join('\n')}\n`).join('\n');
}

/** Titles go in properties: a bare line could be taken for a row, a comment or moves. */
function paragraphsOf({ title, author, board, solutions }: Level): string[][] {
  const level = [...rowsOf(board), ...property('Title', title), ...property('Author', author)];
  return [level, ...solutions.map(solutionLines)];
}

function rowsOf(board: readonly string[]): string[] {
  // A row separator shows that a line with no wall in it is a row.
  const isWalled = board.every((row) => row === '' || /^ *[#*].*[#*]$|^ *#$/.test(row));
  const isRoofed = board.length > 1 && board[0]!.includes('#') && board.at(-1)!.includes('#');
  const end = isWalled && isRoofed ? '' : '|';
  return board.map((row) => (row || '-') + end);
}

function solutionLines(lurd: string): string[] {
  const pushes = lurd.replaceAll(/[a-z]/g, '').length;
  const lines = [`Solution ${lurd.length}/${pushes}`];
  for (let i = 0; i < lurd.length; i += MOVES_PER_LINE)
    lines.push(lurd.slice(i, i + MOVES_PER_LINE));
  return lines;
}

/** Other programs get one clean line. If that is not the whole text, a second line holds it. */
function property(name: string, value: string): string[] {
  if (value === '') return [];
  const plain = value.replaceAll(UNFIT_FOR_A_LINE, ' ').trim();
  const line = `${name}: ${plain}`.trimEnd();
  if (plain === value) return [line];
  return [line, `${name}-Exact: ${JSON.stringify(value).replaceAll(/[^ -~]/g, escapeUnit)}`];
}

function escapeUnit(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
