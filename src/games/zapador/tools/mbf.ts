import { splitLines, tilesWith } from '../../../engine/board/drawing.ts';
import {
  drawRows,
  NO_TILE,
  pointOf,
  type Size,
  type Tile,
  tileAt,
} from '../../../engine/board/grid.ts';
import { type ErrorFacts, quote, RecuadroError } from '../../../engine/errors.ts';
import { MAX_BOARD_SIDE, MAX_FILE_BYTES } from '../../../engine/limits.ts';
import { MINE, notation, SAFE } from '../rules/board.ts';

/** The `facts.reason` of an `invalid-file` error from here. */
export type MbfFault =
  'cut-short' | 'too-long' | 'mine-outside' | 'mine-repeated' | 'not-hex' | 'other-format';

const HEADER_BYTES = 4;

interface Header extends Size {
  readonly mines: number;
  /** Of the whole file, in bytes. */
  readonly length: number;
}

/** The board text of an MBF file: width, height, a mine count of two bytes, and each mine's place. */
export function parseMbf(bytes: Uint8Array): string {
  if (bytes.length > MAX_FILE_BYTES) throw fileTooLarge();
  if (bytes.length < HEADER_BYTES) throw wrongLength(bytes.length, HEADER_BYTES);
  if (!looksLikeMbf(bytes)) throw otherFormat();
  const { width, height, length } = headerOf(bytes);
  if (bytes.length !== length) throw wrongLength(bytes.length, length);
  const size = checkSize({ width, height });

  const mines = new Set<Tile>();
  for (let at = HEADER_BYTES; at < length; at += 2) {
    const place = { x: bytes[at]!, y: bytes[at + 1]! };
    const tile = tileAt(size, place.x, place.y);
    const mine = `Mine ${mines.size + 1}, at column ${place.x} and row ${place.y},`;
    if (tile === NO_TILE) throw fault('mine-outside', `${mine} is off the board`, place);
    if (mines.has(tile)) throw fault('mine-repeated', `${mine} is given twice`, place);
    mines.add(tile);
  }
  return drawRows(size, (tile) => (mines.has(tile) ? MINE : SAFE)).join('\n');
}

function headerOf([width = 0, height = 0, high = 0, low = 0]: Uint8Array): Header {
  const mines = high * 256 + low;
  return { width, height, mines, length: HEADER_BYTES + 2 * mines };
}

/** MBF has no signature. But text, read as its header, states more mines than there are tiles. */
export function looksLikeMbf(bytes: Uint8Array): boolean {
  const { width, height, mines, length } = headerOf(bytes);
  const isBoard = Math.max(width, height) <= MAX_BOARD_SIDE && mines <= width * height;
  return bytes.length >= HEADER_BYTES && (isBoard || bytes.length === length);
}

/** The MBF file of a board text, with its mines in reading order. */
export function formatMbf(board: string): Uint8Array<ArrayBuffer> {
  const drawing = notation.parse(board);
  const mines = tilesWith(drawing, MINE).map((tile) => pointOf(drawing, tile));
  const header = [drawing.width, drawing.height, mines.length >> 8, mines.length & 0xff];
  return Uint8Array.from([...header, ...mines.flatMap(({ x, y }) => [x, y])]);
}

/** Pairs may run together, or be split by spaces, commas or line ends. */
export function parseHex(text: string): Uint8Array {
  splitLines(text).forEach((row, index) => {
    for (const { 0: word, index: start } of row.matchAll(/[^\s,]+/g)) {
      const stray = word.search(/[^\da-f]/i);
      if (stray < 0 && word.length % 2 === 0) continue;
      const at = stray < 0 ? word.length - 1 : stray;
      const subject = String.fromCodePoint(word.codePointAt(at)!);
      const facts = { line: index + 1, column: start + at + 1, subject };
      throw fault('not-hex', `${quote(subject)} is not part of a pair of hex digits`, facts);
    }
  });
  const digits = text.replace(/[\s,]+/g, '');
  const byteAt = (i: number): number => Number.parseInt(digits.slice(2 * i, 2 * i + 2), 16);
  return new Uint8Array(digits.length / 2).map((_, i) => byteAt(i));
}

function checkSize(size: Size): Size {
  const stated = `The file's board is ${size.width} by ${size.height} tiles`;
  if (size.width === 0 || size.height === 0) throw new RecuadroError('board-empty', stated);
  if (size.width <= MAX_BOARD_SIDE && size.height <= MAX_BOARD_SIDE) return size;
  const message = `${stated}, and the most is ${MAX_BOARD_SIDE} by ${MAX_BOARD_SIDE}`;
  throw new RecuadroError('board-too-large', message, { limit: MAX_BOARD_SIDE });
}

function wrongLength(length: number, limit: number): RecuadroError {
  const message = `The file has ${length} bytes, and as MBF it should have ${limit}`;
  return fault(length < limit ? 'cut-short' : 'too-long', message, { limit });
}

export function otherFormat(): RecuadroError {
  return fault('other-format', 'This is not MBF, RAWVF, or rows of * with . or 0', {});
}

function fault(reason: MbfFault, message: string, facts: ErrorFacts): RecuadroError {
  return new RecuadroError('invalid-file', message, { ...facts, reason });
}

export function fileTooLarge(): RecuadroError {
  const message = `A file is at most ${MAX_FILE_BYTES} bytes`;
  return new RecuadroError('file-too-large', message, { limit: MAX_FILE_BYTES });
}
