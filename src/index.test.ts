import fc from 'fast-check';
import { expect, test } from 'vitest';
import { thrownBy } from './engine/testing.ts';
import * as library from './index.ts';

const { games, RecuadroError, resume, start } = library;

// What is pinned here is promised for good: it may be added to, and never taken from.

test('the library offers these names and no others', () => {
  expect(Object.keys(library).sort()).toEqual(['RecuadroError', 'games', 'resume', 'start']);
  expect(Object.keys(start('zapador'))).toEqual([
    'act',
    'advance',
    'legalActions',
    'observe',
    'toReplay',
    'clone',
    'hash',
  ]);
});

test('it has these games, modes and levels', () => {
  expect(games.map(({ id, levels }) => [id, levels])).toEqual([
    ['lumbricina', { original: 5, marathon: 5 }],
    ['block-puzzle', { original: 3, tray: 3 }],
    ['zapador', { original: 4, classic: 3 }],
    ['burbujas', { original: 5, calm: 5 }],
    ['bombardero', { original: 3 }],
    ['gloton', { original: 2 }],
    ['almacenero', { original: 5, classic: 5 }],
    ['caputxeta', { original: 20 }],
  ]);
  for (const { modes, levels } of games) expect(modes).toEqual(Object.keys(levels));
});

test.each([
  ['lumbricina', ['length', 'speed', 'bonusSteps', 'inverted']],
  ['block-puzzle', ['piece', 'lines']],
  ['zapador', ['mines', 'marks']],
  ['burbujas', ['nextWave', 'bubbles']],
  ['bombardero', ['bombs', 'monsters']],
  ['gloton', ['lives', 'food', 'trance']],
  ['almacenero', ['steps', 'pushes']],
  ['caputxeta', ['lives', 'levelPoints', 'target', 'wolves']],
])('%s is observed with the common fields and its own stats', (id, stats) => {
  const seen = start(id).observe();
  expect(Object.keys(seen).sort()).toEqual([
    'assisted',
    'board',
    'detail',
    'game',
    'level',
    'ranked',
    'score',
    'stats',
    'status',
    'tick',
  ]);
  expect(Object.keys(seen.stats)).toEqual(expect.arrayContaining(stats));
});

test('a run goes through JSON and back, and a clone leaves it alone', () => {
  const run = start('almacenero', { seed: 7, level: 2 });
  run.act(run.legalActions()[0]);
  run.advance(50);
  run.clone().advance(50);
  const resumed = resume(JSON.parse(JSON.stringify(run.toReplay())));
  expect(resumed.observe()).toEqual(run.observe());
  expect(resumed.observe()).toMatchObject({ tick: 50, stats: { steps: 1 } });
});

test('an unknown game is refused with the known ones', () => {
  const error = thrownBy(() => start('chess'));
  expect(error).toBeInstanceOf(RecuadroError);
  expect(error.code).toBe('unknown-game');
  expect(error.message).toContain('lumbricina, block-puzzle');
});

test('a replay with any part replaced resumes, or throws our own error', () => {
  const parts = ['format', 'game', 'rules', 'options', 'actions', 'tick', 'result'];
  const options = [
    'seed',
    'level',
    'mode',
    'board',
    'daily',
    'pieces',
    'size',
    'mines',
    'bombs',
    'warehouse',
  ];
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.integer({ min: -2, max: 40 }));
  fc.assert(
    fc.property(
      fc.constantFrom(...games),
      fc.constantFrom(...parts, ...options),
      value,
      ({ id }, name, junk) => {
        const replay = start(id).toReplay();
        (parts.includes(name) ? replay : replay.options)[name] = junk;
        try {
          resume(replay).observe();
        } catch (error) {
          expect(error).toBeInstanceOf(RecuadroError);
        }
      },
    ),
    { seed: 2, numRuns: 1500 },
  );
});
