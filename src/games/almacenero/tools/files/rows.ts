import { MAX_BOARD_SIDE } from '../../../../engine/limits.ts';
import { BOXES, DESTINATIONS, PATH, PORTERS } from '../../rules/board.ts';
import type { Spend } from './limits.ts';
import { unpack } from './run-length.ts';
import type { Excerpt, Fault, Problem } from './types.ts';

const PLAIN: Readonly<Record<string, string>> = { p: '@', P: '+', b: '$', B: '*' };
const TOO_LARGE: Fault = { code: 'board-too-large', limit: MAX_BOARD_SIDE };

/** Room for a whole board on one line, with its separators and indentation. */
const LONGEST_LINE = 2 * MAX_BOARD_SIDE * MAX_BOARD_SIDE;
const TAB_STOP = 8;

/** The board that these lines draw, in the game's notation; or what is wrong with them. */
export function readRows(lines: readonly Excerpt[], spend: Spend): string[] | Problem {
  const rows: string[] = [];
  for (const { line, text } of lines) {
    if (text.length > LONGEST_LINE) return { line, ...TOO_LARGE };
    const spaced = withSpaces(text);
    const subject = /[^-_ #@+$*.xpPbB\d()|]/u.exec(spaced)?.[0];
    if (subject !== undefined) return { line, code: 'unknown-symbol', subject };
    const unpacked = unpack(spaced, LONGEST_LINE);
    if ('failure' in unpacked) {
      return unpacked.failure === 'too-long'
        ? { line, ...TOO_LARGE }
        : { line, code: 'bad-run-length' };
    }
    spend(unpacked.text.length);
    rows.push(...plainRows(unpacked.text));
    if (rows.length > 2 * MAX_BOARD_SIDE) return { line: lines[0]!.line, ...TOO_LARGE };
  }
  return cropped(rows);
}

/** Why the game would refuse this board, if it would. */
export function faultOf(board: readonly string[]): Fault | undefined {
  if (board.length > MAX_BOARD_SIDE || widthOf(board) > MAX_BOARD_SIDE) return TOO_LARGE;
  const things = board.join('').replaceAll(/[ #]+/g, '').split('');
  const count = (symbols: string): number =>
    things.filter((thing) => symbols.includes(thing)).length;
  const [porters, boxes, destinations] = [count(PORTERS), count(BOXES), count(DESTINATIONS)];
  if (porters !== 1) return { code: porters === 0 ? 'no-porter' : 'many-porters' };
  if (boxes !== destinations) return { code: 'unbalanced', boxes, destinations };
  return boxes === 0 ? { code: 'no-boxes' } : undefined;
}

export function widthOf(board: readonly string[]): number {
  return Math.max(0, ...board.map((row) => row.length));
}

/** Whether the porter is shut in. Some authors build their outer wall of delivered boxes. */
export function isEnclosed(board: readonly string[]): boolean {
  // A newline ends each row, so a step off any side of the board lands on one, or on nothing.
  const stride = widthOf(board) + 1;
  const tiles = board.map((row) => row.padEnd(stride, '\n')).join('');
  const seen = new Uint8Array(tiles.length);
  const queue = [tiles.search(/[@+]/)];
  for (const tile of queue) {
    const symbol = tiles[tile] ?? '\n';
    if (symbol === '\n') return false;
    if (symbol === '#' || symbol === '*' || seen[tile]) continue;
    seen[tile] = 1;
    queue.push(tile - stride, tile + stride, tile - 1, tile + 1);
  }
  return true;
}

/** Web pages keep a row's shape with spaces that do not break, and some editors with tabs. */
function withSpaces(text: string): string {
  const [first = '', ...rest] = text
    .trimEnd()
    .replaceAll(/\p{Zs}/gu, PATH)
    .split('\t');
  const toNextStop = (row: string): string => PATH.repeat(TAB_STOP - (row.length % TAB_STOP));
  return rest.reduce((row, part) => row + toNextStop(row) + part, first);
}

function plainRows(text: string): string[] {
  const plain = text.replaceAll(/[-_]/g, PATH).replaceAll(/[pPbB]/g, (letter) => PLAIN[letter]!);
  const rows = plain.replace(/\|$/, '').split('|');
  return rows.map((row) => row.trimEnd());
}

function cropped(rows: readonly string[]): string[] {
  const drawn = rows.slice(Math.max(0, rows.findIndex(Boolean)), rows.findLastIndex(Boolean) + 1);
  const indent = Math.min(...drawn.filter(Boolean).map((row) => row.search(/\S/)));
  return drawn.map((row) => row.slice(indent));
}
