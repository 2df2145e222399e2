import { expect, test } from 'vitest';
import { thrownBy } from '../testing.ts';
import { formatDrawing, optionalTile, parseDrawing, requiredTile } from './drawing.ts';

const parse = (text, padding?) => parseDrawing(text, '#. @', padding);

test.each([
  '#.\n@#',
  '#.\r\n@#\r\n',
  '#.\r@#',
  '\ufeff#.\n@#',
  '\n \n#.\n@#\n\n',
  '    #.  \n    @#\t',
  '\t#.\n\t@#',
  '\u00a0#.\n\u00a0@#',
])('%j is the same board', (text) => {
  expect(formatDrawing(parse(text))).toBe('#.\n@#');
});

test('short rows are padded where the notation allows, and read back the same', () => {
  const drawing = parse('  ##\n###\n#', ' ');
  expect(drawing).toMatchObject({ width: 4, height: 3, symbols: '  ##### #   ' });
  expect(formatDrawing(drawing)).toBe('  ##\n###\n#');
});

test.each([
  [' \n', { code: 'board-empty' }],
  [
    '\n  ##\n  #x',
    { code: 'board-unknown-symbol', line: 3, column: 4, facts: { x: 1, y: 1, subject: 'x' } },
  ],
  ['#🐛', { code: 'board-unknown-symbol', column: 2, facts: { subject: '🐛' } }],
  ['###\n##', { code: 'board-ragged', line: 2, column: 3 }],
  ['##\n###', { code: 'board-ragged', line: 2, column: 3 }],
  ['#'.repeat(101), { code: 'board-too-large', facts: { limit: 100 } }],
  ['#\n'.repeat(101), { code: 'board-too-large' }],
])('a malformed board names its cause and place (%#)', (text, error) => {
  expect(thrownBy(() => parse(text))).toMatchObject(error);
});

test('a board of 100 by 100 is taken', () => {
  expect(parse(`${'.'.repeat(100)}\n`.repeat(100))).toMatchObject({ width: 100, height: 100 });
});

test('a symbol that must be alone is pointed at where it is repeated, and named where it is missing', () => {
  expect(requiredTile(parse('..\n.@'), '@', 'player')).toBe(3);
  expect(thrownBy(() => optionalTile(parse('@.\n.@'), '@', 'player')).message).toBe(
    'The board has more than one player (line 2, column 2)',
  );
  expect(thrownBy(() => requiredTile(parse('..'), '@', 'player')).code).toBe(
    'board-missing-symbol',
  );
});

test('a missing symbol is named by the first way to draw it', () => {
  expect(thrownBy(() => requiredTile(parse('..'), '@#', 'player')).facts).toEqual({ subject: '@' });
});

test('an unknown symbol is found in the first column too', () => {
  expect(thrownBy(() => parse('x#'))).toMatchObject({ code: 'board-unknown-symbol', column: 1 });
});

test('the text of a board has 10 MB at most', () => {
  const text = '#'.padEnd(10 * 1024 * 1024);
  expect(parse(text).symbols).toBe('#');
  expect(thrownBy(() => parse(`${text} `)).code).toBe('board-too-large');
});
