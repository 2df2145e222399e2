import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanName } from './names.ts';

test.each(['', '   ', '\t\n', '\u200b\u3164', '\0'])('A2: the blank name %j is Alguien', (name) => {
  expect(cleanName(name)).toBe('Alguien');
});

test.each(['<b>Ñ</b>', '=1+1', `O'Hara "Jr"`, 'Ana  María', 'مريم'])(
  'A2: %s stays text',
  (name) => {
    expect(cleanName(` ${name} `)).toBe(name);
  },
);

test.each(['a', 'n\u0303', '😀', '👨‍👩‍👧‍👦', '🇪🇸'])('A2: a name holds 30 of %s', (character) => {
  expect(cleanName(character.repeat(30))).toBe(character.repeat(30));
  expect(cleanName(character.repeat(31))).toBe(character.repeat(30));
});

test('A2: a name is one line, without control codes, broken characters or piles of accents', () => {
  expect(cleanName('Ana\r\nLuz')).toBe('Ana Luz');
  expect(cleanName('A\0n\u001b\u202ea\ud83d')).toBe('Ana');
  expect(cleanName(`Anax${'\u0301'.repeat(500)}`)).toBe('Ana');
});

test('a clean name is cleaned to itself', () => {
  const pieces = fc.constantFrom(
    'a',
    ' ',
    '\u0301'.repeat(20),
    '\u200d',
    '😀',
    '🇪',
    '\0',
    '\ud83d',
  );
  const names = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: pieces, size: 'medium' }),
  );
  const staysClean = fc.property(names, (name) => cleanName(cleanName(name)) === cleanName(name));
  fc.assert(staysClean, { seed: 1, numRuns: 300 });
});

test('A2: a character is dropped only past 32 units', () => {
  const pile = (units) => 'x'.padEnd(units, '\u0301');
  expect(cleanName(`a${pile(32)}`)).toBe(`a${pile(32)}`);
  expect(cleanName(`a${pile(33)}`)).toBe('a');
});
