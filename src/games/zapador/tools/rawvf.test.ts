import { expect, test } from 'vitest';
import { play, startOn } from '../../testing.ts';
import { zapador } from '../index.ts';
import { errorOf } from '../testing/play.ts';
import { readMineFile, readPasted } from './mine-files.ts';
import { formatRawvf } from './rawvf-writer.ts';

const BOARD = '..*\n*..';
const HEADER = 'RawVF_Version: Rev6\nPlayer: Núria\nWidth: 3\nHeight: 2\nMines: 2\n';
const VIDEO = `${HEADER}Board:\n00*\n*00\nEvents:\n0.00 lc 1 1 (8 8)\n`;

test.each([
  ['a video', Buffer.from(VIDEO)],
  ['one in Latin-1', Buffer.from(VIDEO.replaceAll('\n', '\r\n'), 'latin1')],
  ['one in UTF-16', Buffer.from(`\ufeff${VIDEO}`, 'utf16le')],
  ['one in capitals', Buffer.from(VIDEO.toUpperCase())],
  ['one as long as an MBF file that starts with its letters', Buffer.from(VIDEO.padEnd(61_104))],
  ['a board alone', Buffer.from('Board:\n00*\n*00')],
  ['rows of 0 and *', Buffer.from('\ufeff\r\n  00*\r\n  *00\r\n')],
])('%s opens', (_, bytes) => {
  expect(readMineFile(bytes)).toBe(BOARD);
});

test('a first row with no mine is not taken for hex', () => {
  expect(readPasted('0000\n00*0')).toBe('....\n..*.');
});

test.each([
  [HEADER, { facts: { reason: 'no-board' } }],
  [`${HEADER}Board:\n00*\n`, { facts: { reason: 'other-board', subject: 'Height: 2' }, line: 4 }],
  [VIDEO.replace('*00', '000'), { facts: { reason: 'other-board', subject: 'Mines: 2' } }],
  [VIDEO.replace('*00', '*0'), { code: 'board-ragged', line: 8 }],
  [VIDEO.replace('*00', '*1o'), { code: 'board-unknown-symbol', line: 8, column: 2 }],
  [`${HEADER}Board:\nEvents:\n`, { code: 'board-empty' }],
  ['00*\n*O0', { code: 'board-unknown-symbol', line: 2, column: 2 }],
])('%j is refused by name', (text, error) => {
  expect(errorOf(() => readPasted(text))).toMatchObject(error);
});

test('a game that was saved as RAWVF opens as its board', () => {
  const run = play(startOn(zapador, BOARD, { mode: 'classic' }), 'open 2 0');
  expect(readPasted(formatRawvf(run))).toBe(BOARD);
});
