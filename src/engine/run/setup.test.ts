import { expect, test } from 'vitest';
import { thrownBy, toy } from '../testing.ts';
import { optionsFromText, settleOptions, tableOf } from './setup.ts';

test('equal runs get set-ups that are equal as JSON, however they were asked for', () => {
  const spelt = settleOptions(toy, {
    size: 5,
    board: '\r\n  .#\r\n',
    mode: 'original',
    colour: undefined,
    seed: 0,
  });
  expect(JSON.stringify(spelt)).toBe(JSON.stringify(settleOptions(toy, { board: '.#' })));
});

test('a set-up does not follow later changes to what it was given', () => {
  const words = ['a'];
  const setup = settleOptions(toy, { words });
  words.push('b');
  expect(setup.words).toEqual(['a']);
});

test.each([
  [{ seed: -1 }, 'Option "seed" must be a whole number from 0 to 4294967295, not -1'],
  [{ seed: 2 ** 32 }, 'not 4294967296'],
  [{ seed: 1.5 }, 'not 1.5'],
  [{ seed: '7' }, 'not "7"'],
  [{ level: 0 }, 'Option "level" must be a whole number from 1 to 2, not 0'],
  [{ level: 3 }, 'from 1 to 2, not 3'],
  [{ level: null }, 'not null'],
  [{ mode: 'hard' }, 'one of original, timed, endless, not "hard"'],
  [{ rules: 2 }, 'Option "rules"'],
  [{ rules: 0 }, 'Option "rules"'],
  [{ mode: 'endless', level: 1_000_001 }, 'from 1 to 1000000, not 1000001'],
  [{ board: ['..'] }, 'must be text, not a list'],
  [{ words: ['a', 1] }, 'a list of texts'],
  [{ size: {} }, 'not an object'],
  [{ daily: '2026-02-29' }, 'YYYY-MM-DD'],
  [{ daily: '2100-02-29' }, 'YYYY-MM-DD'],
  [{ daily: '2026-13-01' }, 'YYYY-MM-DD'],
  [{ daily: '2026-04-00' }, 'YYYY-MM-DD'],
  [{ daily: '26-1-1' }, 'YYYY-MM-DD'],
  [null, 'must be an object'],
])('%j is refused by name', (options, words) => {
  const error = thrownBy(() => settleOptions(toy, options));
  expect(error.code).toBe('invalid-option');
  expect(error.message).toContain(words);
});

test('the largest seed, a leap day and a late lap of an endless game are taken', () => {
  expect(settleOptions(toy, { seed: 2 ** 32 - 1 }).seed).toBe(2 ** 32 - 1);
  expect(settleOptions(toy, { daily: '2000-02-29' }).daily).toBe('2000-02-29');
  expect(settleOptions(toy, { mode: 'endless', level: 40 }).level).toBe(40);
});

test.each([2027, 2028])('the days of %i are those of the calendar', (year) => {
  const twoDigits = (number) => String(number).padStart(2, '0');
  for (let month = 1; month <= 12; month++) {
    // oxlint-disable-next-line no-restricted-globals -- the calendar to compare ours with
    const last = new Date(Date.UTC(year, month, 0)).getUTCDate();
    const on = (day) => settleOptions(toy, { daily: `${year}-${twoDigits(month)}-${day}` });
    expect(on(last).daily).toMatch(new RegExp(`-${last}$`));
    expect(thrownBy(() => on(last + 1)).code).toBe('invalid-option');
  }
});

test.each(['speed', 'toString', '__proto__'])(
  'the unknown option %s is refused, with the known ones',
  (name) => {
    const error = thrownBy(() => settleOptions(toy, JSON.parse(`{"${name}": 1}`)));
    expect(error).toMatchObject({ code: 'unknown-option', facts: { subject: name } });
    expect(error.message).toContain('seed, level, mode');
  },
);

test('a day decides everything else, and has a table of its own', () => {
  const setup = settleOptions(toy, { daily: '2026-12-25' });
  expect(settleOptions(toy, { ...setup })).toEqual(setup);
  expect(settleOptions(toy, { daily: '2026-12-26' }).seed).not.toBe(setup.seed);
  expect(tableOf(toy, setup)).toBe('daily/2026-12-25');
  expect(thrownBy(() => settleOptions(toy, { daily: '2026-12-25', seed: 1 })).code).toBe(
    'conflicting-options',
  );
});

test('options written as text get their types from the schema', () => {
  const written = new Map([
    ['seed', '7'],
    ['colour', '7'],
    ['words', 'a,b'],
    ['board', '12'],
    ['size', '1e1'],
  ]);
  expect(optionsFromText(toy, written)).toEqual({
    seed: 7,
    colour: 7,
    words: ['a', 'b'],
    board: '12',
    size: '1e1',
  });
});
