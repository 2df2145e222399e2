import { quote, RecuadroError, type ErrorCode } from '../errors.ts';
import { MAX_BOARD_SIDE, MAX_FILE_BYTES } from '../limits.ts';
import { drawRows, NO_TILE, pointOf, tilesWhere, type Size, type Tile } from './grid.ts';

/** A board as it was written: a rectangle of symbols that remembers where it stood in its text. */
export interface Drawing extends Size {
  /** One symbol a tile. */
  readonly symbols: string;
  readonly firstLine: number;
  readonly firstColumn: number;
}

/**
 * Reads a board whatever its line ends, byte-order mark, indentation and surrounding blank lines.
 * Short rows are an error, unless there is a `padding` to fill them with.
 */
export function parseDrawing(text: string, alphabet: string, padding?: string): Drawing {
  if (text.length > MAX_FILE_BYTES) throw tooLarge();
  const lines = splitLines(text).map((line) => line.replaceAll('\u00a0', ' ').trimEnd());
  const first = lines.findIndex((line) => line !== '');
  if (first < 0) throw new RecuadroError('board-empty', 'The board is empty');
  const written = lines.slice(first, lines.findLastIndex((line) => line !== '') + 1);
  if (written.length > MAX_BOARD_SIDE) throw tooLarge();

  const indent = Math.min(...written.filter(Boolean).map((line) => line.search(/\S/)));
  const rows = written.map((line) => line.slice(indent));
  const widest = Math.max(...rows.map((row) => row.length));
  if (widest > MAX_BOARD_SIDE) throw tooLarge();

  const place = { firstLine: first + 1, firstColumn: indent + 1 };
  checkRows(rows, alphabet, padding === undefined, place);
  const symbols = rows.map((row) => row.padEnd(widest, padding)).join('');
  return { width: widest, height: rows.length, symbols, ...place };
}

export function formatDrawing(drawing: Drawing): string {
  return drawRows(drawing, (tile) => drawing.symbols[tile]!)
    .map((row) => row.trimEnd())
    .join('\n');
}

export function splitLines(text: string): string[] {
  return text.replace(/^\ufeff/, '').split(/\r\n|[\n\r]/);
}

/** The tiles that show any of these symbols, in reading order. */
export function tilesWith(drawing: Drawing, symbols: string): Tile[] {
  return tilesWhere(drawing, (tile) => symbols.includes(drawing.symbols[tile]!));
}

/** The tile that shows one of these symbols, or `NO_TILE`. A second one is an error. */
export function optionalTile(drawing: Drawing, symbols: string, what: string): Tile {
  const [tile = NO_TILE, second] = tilesWith(drawing, symbols);
  if (second === undefined) return tile;
  throw errorAt(drawing, second, 'board-repeated-symbol', `The board has more than one ${what}`);
}

/** The tile that shows one of these symbols. None, or a second one, is an error. */
export function requiredTile(drawing: Drawing, symbols: string, what: string): Tile {
  const tile = optionalTile(drawing, symbols, what);
  if (tile === NO_TILE) throw missingSymbol(symbols[0]!, what);
  return tile;
}

export function missingSymbol(symbol: string, what: string): RecuadroError {
  const message = `The board has no ${what} (${quote(symbol)})`;
  return new RecuadroError('board-missing-symbol', message, { subject: symbol });
}

/** An error that points at one tile, both on the board and in the text. */
export function errorAt(
  drawing: Drawing,
  tile: Tile,
  code: ErrorCode,
  message: string,
): RecuadroError {
  const { x, y } = pointOf(drawing, tile);
  const subject = drawing.symbols[tile]!;
  return new RecuadroError(code, message, { ...placeOf(drawing, x, y), subject });
}

type Origin = Pick<Drawing, 'firstLine' | 'firstColumn'>;

function placeOf(origin: Origin, x: number, y: number): RecuadroError['facts'] {
  return { x, y, line: origin.firstLine + y, column: origin.firstColumn + x };
}

function checkRows(rows: string[], alphabet: string, sameWidth: boolean, origin: Origin): void {
  const width = rows[0]!.length;
  rows.forEach((row, y) => {
    const symbols = Array.from(row);
    const x = symbols.findIndex((symbol) => !alphabet.includes(symbol));
    if (x >= 0) {
      const subject = symbols[x]!;
      const message = `Unknown symbol ${quote(subject)}; this board takes ${quote(alphabet)}`;
      const facts = { ...placeOf(origin, x, y), subject };
      throw new RecuadroError('board-unknown-symbol', message, facts);
    }
    if (sameWidth && row.length !== width) {
      const message = `This row has ${row.length} tiles and the first has ${width}`;
      const place = placeOf(origin, Math.min(row.length, width), y);
      throw new RecuadroError('board-ragged', message, place);
    }
  });
}

function tooLarge(): RecuadroError {
  const message = `A board is at most ${MAX_BOARD_SIDE} by ${MAX_BOARD_SIDE} tiles`;
  return new RecuadroError('board-too-large', message, { limit: MAX_BOARD_SIDE });
}

/**
 * Gives the layout of the custom board, if there is one, or else of one of our own levels. Those are
 * read only once: a level may last seconds, and reading it would cost more than playing it.
 */
export function layoutReader<Layout>(
  read: (board: string) => Layout,
): (ours: string, custom: string | undefined) => Layout {
  const known = new Map<string, Layout>();
  return (ours, custom) => {
    if (custom !== undefined) return read(custom);
    if (!known.has(ours)) known.set(ours, read(ours));
    return known.get(ours)!;
  };
}
