import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatCode, parseCode, SALTS } from './code.ts';

const PLACES = fc.uniqueArray(fc.nat(59)).map((places) => places.toSorted((a, b) => a - b));

test('a code gives back its faults, however it is typed', () => {
  const property = fc.property(PLACES, fc.nat(SALTS - 1), (places, salt) => {
    const code = formatCode('gloton', places, salt);
    const typed = ` ${code.toUpperCase().replaceAll('0', 'O').replace(/.{4}/, '$&-')}\n`;
    expect([parseCode('gloton', code), parseCode('gloton', typed)]).toEqual([places, places]);
  });
  fc.assert(property, { seed: 1 });
});

test('each salt gives another code, of one length whatever it names', () => {
  const codes = Array.from({ length: SALTS }, (_, salt) => formatCode('gloton', [3], salt));
  expect(new Set(codes).size).toBe(SALTS);
  expect(formatCode('gloton', [])).toHaveLength(formatCode('gloton', [0, 29]).length);
});

test('a slip of one symbol, a code cut short and another game’s code are no codes', () => {
  const code = formatCode('gloton', [1, 4], 77);
  const slips = Array.from(code, (symbol, at) =>
    [code.slice(0, at), symbol === 'x' ? 'y' : 'x', code.slice(at + 1)].join(''),
  );
  for (const text of [...slips, code.slice(0, -1), '', 'k', formatCode('zapador', [1, 4], 77)]) {
    expect(parseCode('gloton', text), text).toBeUndefined();
  }
});
