import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { ROOT, scratch } from '../cli/testing.ts';
import { count, duration, language, number, preferredLanguage } from './words.ts';

test('the language is the first of the browser’s that we speak, or else English', () => {
  expect(preferredLanguage(['fr-FR', 'ca-ES-valencia', 'es'])).toBe('ca');
  expect(preferredLanguage(['es-419', 'en'])).toBe('es');
  expect(preferredLanguage(['de', 'cak'])).toBe('en');
});

test.each([
  ['en', 1, '1 point'],
  ['en', 0, '0 points'],
  ['en', 1_000_000, '1,000,000 points'],
  ['es', 1, '1 punto'],
  ['es', 12_500, '12.500 puntos'],
  ['es', 1_000_000, '1.000.000 de puntos'],
  ['es', 1_000_001, '1.000.001 puntos'],
  ['ca', 1, '1 espenta'],
  ['ca', 2, '2 espentes'],
  ['ca', 2_000_000, '2.000.000 d’espentes'],
] as const)('in %s, %i is counted as “%s”', (tag, value, expected) => {
  const nouns = {
    en: ['point', 'points'],
    es: ['punto', 'puntos'],
    ca: ['espenta', 'espentes'],
  } as const;
  language.value = tag;
  expect(count(value, nouns[tag][0], nouns[tag][1])).toBe(expected);
});

test('the highest score keeps every digit', () => {
  language.value = 'en';
  expect(number(10 ** 15 - 1)).toBe('999,999,999,999,999');
});

test('a duration shows whole seconds', () => {
  expect([0, 99, 100, 6500, 360_000].map(duration)).toEqual([
    '0:00',
    '0:00',
    '0:01',
    '1:05',
    '60:00',
  ]);
});

test('a missing translation does not compile', () => {
  const path = scratch({
    'tsconfig.json': JSON.stringify({
      extends: `${ROOT}/tsconfig.base.json`,
      compilerOptions: {
        module: 'preserve',
        noEmit: true,
        types: [],
        rewriteRelativeImportExtensions: false,
      },
    }),
    'words.ts': `import { dictionary } from ${JSON.stringify(fileURLToPath(new URL('words.ts', import.meta.url)))};
      dictionary({ en: { play: 'Play' }, es: { play: 'Jugar' }, ca: { play: 'Juga' } });
      dictionary({ en: { play: 'Play' }, es: { play: 'Jugar' }, ca: {} });
      dictionary({ en: { play: 'Play' }, ca: { play: 'Juga' } });`,
  });
  const tsc = [`${ROOT}/node_modules/typescript/bin/tsc`, '-p', path('tsconfig.json')];
  const { stdout } = spawnSync(process.execPath, tsc, { encoding: 'utf8' });
  expect(stdout.match(/(?<=\()\d+(?=,\d+\): error)/g)).toEqual(['3', '4']);
});
