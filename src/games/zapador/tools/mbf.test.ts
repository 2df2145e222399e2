import { existsSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RecuadroError } from '../../../engine/errors.ts';
import { play } from '../../testing.ts';
import { errorOf, start } from '../testing/play.ts';
import { formatMbf, parseMbf } from './mbf.ts';
import { readMineFile, readPasted } from './mine-files.ts';

const BOARD = '..*\n*..';
const BYTES = [3, 2, 0, 2, 2, 0, 0, 1];

test('a file is width, height, mine count, and the column and row of each mine', () => {
  expect(parseMbf(Uint8Array.from(BYTES))).toBe(BOARD);
  expect([...formatMbf(BOARD)]).toEqual(BYTES);
});

test('the count has its high byte first', () => {
  const full = Array(100).fill('*'.repeat(100)).join('\n');
  expect([...formatMbf(full)].slice(0, 4)).toEqual([100, 100, 0x27, 0x10]);
  expect(parseMbf(formatMbf(full))).toBe(full);
});

test.each([
  [[], { code: 'invalid-file', facts: { reason: 'cut-short' } }],
  [BYTES.slice(0, -1), { facts: { reason: 'cut-short', limit: 8 } }],
  [[...BYTES, 0], { facts: { reason: 'too-long', limit: 8 } }],
  [[3, 2, 0, 1, 3, 0], { facts: { reason: 'mine-outside', x: 3, y: 0 } }],
  [[3, 2, 0, 1, 0, 2], { facts: { reason: 'mine-outside', x: 0, y: 2 } }],
  [[3, 2, 0, 2, 1, 1, 1, 1], { facts: { reason: 'mine-repeated', x: 1, y: 1 } }],
  [[0, 2, 0, 0], { code: 'board-empty' }],
  [[2, 101, 0, 0], { code: 'board-too-large', facts: { limit: 100 } }],
])('the bytes %j are refused by name', (bytes, error) => {
  expect(errorOf(() => parseMbf(Uint8Array.from(bytes)))).toMatchObject(error);
});

test('an oversized file or paste is refused', () => {
  const length = 10 * 1024 * 1024 + 1;
  expect(errorOf(() => parseMbf(new Uint8Array(length)))).toMatchObject({ code: 'file-too-large' });
  expect(errorOf(() => readPasted('0'.repeat(length)))).toMatchObject({ code: 'file-too-large' });
});

test.each([
  '03 02 00 02 02 00 00 01',
  '0302000202000001',
  '\ufeff\r\n 03,02, 0002\r\n02\u00a000\t00 01\r\n',
  '\ufeff\r\n  ..*\r\n  *..\r\n\r\n',
])('%j is pasted as the same board', (text) => {
  expect(readPasted(text)).toBe(BOARD);
});

test.each([
  ['MBF', Buffer.from(BYTES)],
  ['rows', Buffer.from(BOARD)],
  ['rows with a mark', Buffer.from(`\ufeff${BOARD}`)],
  ['rows in UTF-16', Buffer.from(`\ufeff${BOARD}\r\n`, 'utf16le')],
  ['hex pairs', Buffer.from('03 02 00 02 02 00 00 01\n')],
])('a file of %s is told by its content', (_, bytes) => {
  expect(readMineFile(bytes)).toBe(BOARD);
});

test.each(['Width: 3\nHeight: 2\nMines: 2\n', '3 2 2\n', '\x89PNG\r\n'])(
  'the file %j is of another format, not cut short',
  (text) => {
    const error = errorOf(() => readMineFile(Buffer.from(text, 'latin1')));
    expect(error).toMatchObject({ facts: { reason: 'other-format' } });
  },
);

test('hex digits may be of either case', () => {
  expect(readPasted('0B 01 00 01 0a 00')).toBe('..........*');
});

test.each([
  ['03 02\n00 0g', { facts: { reason: 'not-hex', subject: 'g' }, line: 2, column: 5 }],
  ['03 2 00', { facts: { reason: 'not-hex' }, line: 1, column: 4 }],
  ['..*\n.x.', { code: 'board-unknown-symbol', line: 2, column: 2 }],
  [' \n', { code: 'board-empty' }],
])('the paste %j is refused with its place', (text, error) => {
  expect(errorOf(() => readPasted(text))).toMatchObject(error);
});

const boards = fc
  .integer({ min: 1, max: 20 })
  .map((width) =>
    fc.string({ unit: fc.constantFrom('*', '.'), minLength: width, maxLength: width }),
  )
  .chain((row) => fc.array(row, { minLength: 1, maxLength: 20 }))
  .map((lines) => lines.join('\n'));

const hexOf = (bytes: Uint8Array) => Buffer.from(bytes).toString('hex');

test('any board comes back from its bytes and from their hex', () => {
  const property = fc.property(boards, (board) => {
    expect(parseMbf(formatMbf(board))).toBe(board);
    expect(readPasted(hexOf(formatMbf(board)))).toBe(board);
  });
  fc.assert(property, { seed: 6 });
});

test('damaged bytes and any text give a playable board or a RecuadroError', () => {
  const damaged = fc
    .tuple(boards, fc.nat(), fc.nat(2), fc.uint8Array({ maxLength: 2 }))
    .map(([board, at, cut, added]) => {
      const bytes = [...formatMbf(board)];
      return Uint8Array.from(bytes.toSpliced(at % bytes.length, cut, ...added));
    });
  const texts = fc.oneof(
    damaged.map(hexOf),
    fc.string({ unit: 'binary' }),
    fc.string({ unit: fc.constantFrom(...'0012aF*. ,\n\rx'.split('')) }),
  );
  const survives = (read: () => string) => {
    let board = '.';
    const error = errorOf(() => (board = read()));
    expect(error === undefined || error instanceof RecuadroError).toBe(true);
    expect(start({ board }).status).toBe('playing');
  };
  const settings = { seed: 6, numRuns: 500 };
  fc.assert(
    fc.property(damaged, (bytes) => survives(() => parseMbf(bytes))),
    settings,
  );
  fc.assert(
    fc.property(texts, (text) => survives(() => readPasted(text))),
    settings,
  );
});

const SAMPLES = new URL('../../../../../shared/data/mines/', import.meta.url);

test.for([
  ['Cus_16x16_10mines', 7, 12],
  ['Cus_30x8_30mines', 39, 60],
  ['Cus_8x30_30mines', 47, 66],
  ['arbiter_beg', 28, 29],
  ['arbiter_int', 112, 127],
  ['arbiter_exp', 212, 248],
] as const)('%s has a 3BV of %i in classic and %i in original', ([name, ...bbbv], { skip }) => {
  skip(!existsSync(SAMPLES), "other people's boards are not in ../shared/data/mines");
  const board = parseMbf(readFileSync(new URL(`${name}.mbf`, SAMPLES)));
  const ended = (['classic', 'original'] as const).map((mode) =>
    play(start({ board, mode }), 'control end lost'),
  );
  expect(ended.map((run) => run.look().stats.bbbv)).toEqual(bbbv);
});
