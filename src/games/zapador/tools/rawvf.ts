import {
  type Drawing,
  formatDrawing,
  parseDrawing,
  splitLines,
  tilesWith,
} from '../../../engine/board/drawing.ts';
import { RecuadroError } from '../../../engine/errors.ts';
import { EMPTY, MINE, SAFE } from '../rules/board.ts';

/** The `facts.reason` of an `invalid-file` error from here. */
export type RawvfFault = 'no-board' | 'other-board';

const SIGNATURE = /^[^\S\r\n]*(rawvf_version|board)[^\S\r\n]*:/im;
const BOARD = /^\s*board\s*:\s*$/i;
const EVENTS = /^\s*events\s*:/i;
const STATED = /^\s*(width|height|mines)\s*:\s*(\d+)\s*$/i;

export function looksLikeRawvf(text: string): boolean {
  return SIGNATURE.test(text);
}

/** The board text of a RAWVF video. Its events are not read. */
export function parseRawvf(text: string): string {
  const lines = splitLines(text);
  const heading = lines.findIndex((line) => BOARD.test(line));
  if (heading < 0) {
    const reason: RawvfFault = 'no-board';
    throw new RecuadroError('invalid-file', 'The RAWVF file has no line "Board:"', { reason });
  }
  const events = lines.findIndex((line, index) => index > heading && EVENTS.test(line));
  const rows = lines.slice(heading + 1, events < 0 ? undefined : events);
  // The header's lines stay, blank, so that an error names its line of the file.
  const drawing = parseDrawing('\n'.repeat(heading + 1) + rows.join('\n'), EMPTY + MINE);
  checkHeader(lines.slice(0, heading), drawing);
  return boardOf(drawing);
}

/** The board text of rows of `0` and `*`, as RAWVF draws them. */
export function parseRawvfRows(text: string): string {
  return boardOf(parseDrawing(text, EMPTY + MINE));
}

function boardOf(drawing: Drawing): string {
  return formatDrawing(drawing).replaceAll(EMPTY, SAFE);
}

/** A file that was cut short would otherwise open as a smaller board. */
function checkHeader(header: readonly string[], drawing: Drawing): void {
  const { width, height } = drawing;
  const drawn: Record<string, number> = { width, height, mines: tilesWith(drawing, MINE).length };
  header.forEach((line, index) => {
    const [, name, stated] = STATED.exec(line) ?? [];
    if (name === undefined || Number(stated) === drawn[name.toLowerCase()]) return;
    const message = `The RAWVF file states "${name}: ${stated}", and its board has ${drawn[name.toLowerCase()]}`;
    const reason: RawvfFault = 'other-board';
    const facts = { reason, line: index + 1, column: 1, subject: `${name}: ${stated}` };
    throw new RecuadroError('invalid-file', message, facts);
  });
}
