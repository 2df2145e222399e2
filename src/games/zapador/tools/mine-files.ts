import { formatDrawing } from '../../../engine/board/drawing.ts';
import { decode } from '../../../engine/decode.ts';
import { MAX_FILE_BYTES } from '../../../engine/limits.ts';
import { EMPTY, notation, SAFE } from '../rules/board.ts';
import { fileTooLarge, looksLikeMbf, otherFormat, parseHex, parseMbf } from './mbf.ts';
import { looksLikeRawvf, parseRawvf, parseRawvfRows } from './rawvf.ts';

/** The board text of a file, whatever its name: MBF, or anything that can be pasted. */
export function readMineFile(bytes: Uint8Array): string {
  if (bytes.length > MAX_FILE_BYTES) throw fileTooLarge();
  const text = decode(bytes);
  // A video may happen to be just as long as its first bytes would make an MBF file.
  return looksLikeMbf(bytes) && !looksLikeRawvf(text) ? parseMbf(bytes) : readPasted(text);
}

/** The board text of what was pasted: RAWVF, MBF as hex pairs, or rows of `*` with `.` or `0`. */
export function readPasted(text: string): string {
  if (text.length > MAX_FILE_BYTES) throw fileTooLarge();
  if (looksLikeRawvf(text)) return parseRawvf(text);
  if (isDrawnWithZeros(text)) return parseRawvfRows(text);
  if (/^\s*[\da-f]{2}/i.test(text)) return parseMbf(parseHex(text));
  if (/^\s*[^\s*.]/.test(text)) throw otherFormat();
  return formatDrawing(notation.parse(text));
}

/** Such a first row is never hex: it would be that of an MBF board with no width. */
function isDrawnWithZeros(text: string): boolean {
  const startsWithRow = /^[0*]+[^\S\r\n]*([\r\n]|$)/.test(text.trimStart());
  return startsWithRow && text.includes(EMPTY) && !text.includes(SAFE);
}
