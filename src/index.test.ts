import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ROOT, scratch } from './cli/testing.ts';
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
    ['lumbricina', { original: 5, marathon: 5, party: 8, adventure: 24 }],
    ['block-puzzle', { original: 3, tray: 3, adventure: 24 }],
    ['zapador', { original: 4, classic: 3 }],
    ['burbujas', { original: 5, calm: 5 }],
    ['bombardero', { original: 3, adventure: 24, party: 9 }],
    ['gloton', { original: 2, adventure: 24 }],
    ['almacenero', { original: 5, classic: 5 }],
    ['caputxeta', { original: 20, party: 6 }],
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

test('P1: a match has seats, and a solo run refuses any but the first', () => {
  const match = start('bombardero', { mode: 'party', players: 3, wins: 2, seed: 7 });
  expect(match.act({ type: 'move', dir: 'up', seat: 2 })).toBe(true);
  expect(new Set(match.legalActions(2).map(({ seat }) => seat))).toEqual(new Set([2]));
  expect(match.observe().seats).toEqual(Array(3).fill({ wins: 0, score: 0, alive: true }));
  expect(match.toReplay()).toMatchObject({ format: 2, actions: [[0, '@2 move up']] });

  const run = start('caputxeta');
  expect([1, 0].map((seat) => run.act({ type: 'move', dir: 'up', seat }))).toEqual([false, true]);
  expect(run.toReplay()).toMatchObject({ format: 1, actions: [[0, 'move up']] });
});

test('P2: a match names its winner once it is won, and goes through JSON and back', () => {
  const match = start('caputxeta', { mode: 'party', seed: 0, board: 'C4#W#11111' });
  match.act({ type: 'move', dir: 'right', seat: 1 });
  match.advance(10_000);
  expect(match.observe()).not.toHaveProperty('winner');
  match.act({ type: 'next' });
  match.advance(10_000);
  const resumed = resume(JSON.parse(JSON.stringify(match.toReplay())));
  expect(resumed.observe()).toMatchObject({ status: 'won', winner: 1, ranked: false });
  expect(resumed.hash()).toBe(match.hash());
});

const PROGRAM_FOR_THE_FIRST_RELEASE = `
  const stored = JSON.parse('{}');
  start('lumbricina', stored).observe().stats.length;
  start('caputxeta', { mode: 'original' }).observe().stats.lives;
  resume<'caputxeta'>(stored).observe().stats.lives;
  resume(start('bombardero').toReplay()).observe().stats.monsters;
  const anyRun: Run = resume(stored);
  const runs: Run[] = games.map(({ id }) => start(id, { seed: 1 }));
  const typed: ReturnType<typeof start<'gloton'>> = start('gloton');
  const again: ReturnType<typeof resume<'gloton'>> = typed;
  function generic<Id extends GameId>(id: Id, options: Options<Id>, replay: Replay<Id>): Run<Id>[] {
    return [start(id, options), resume(replay)];
  }`;

const PROGRAM_WITH_MATCHES = `
  const match = start('bombardero', { mode: 'party', players: 3, wins: 2, seed: 7 });
  match.act({ type: 'bomb', seat: 2 });
  match.act(match.legalActions(2)[0]!);
  const wins: number = match.observe().seats[0]!.wins;
  const winner: number | undefined = match.observe().winner;
  const resumed: Match<'bombardero'> = resume(match.clone().toReplay());
  resume(JSON.parse('{}') as MatchReplay<'caputxeta'>).observe().detail.girl.seat;
  const options: MatchOptions<'bombardero'> = { mode: 'party', players: 2 };
  const action: MatchAction<'bombardero'> = { type: 'stop', seat: 1 };
  const seen: MatchObservation<'bombardero'> = start('bombardero', options).observe();
  const anyMatch = (id: PartyId): Match => start(id, { mode: 'party' });
  // @ts-expect-error Zapador has no party.
  start('zapador', { mode: 'party' });
  // @ts-expect-error A solo game has no players.
  start('caputxeta', { players: 3 });
  // @ts-expect-error Wolves have no bombs.
  start('caputxeta', { mode: 'party' }).act({ type: 'bomb' });`;

const PROGRAM_WITH_ADVENTURES = `
  const level = start('gloton', { mode: 'adventure', level: 12 });
  level.act(level.legalActions()[0]!);
  const stars: number = resume(level.clone().toReplay()).observe().stars;
  resume(JSON.parse('{}') as AdventureReplay<'gloton'>).observe().stars;
  const anyLevel = (id: AdventureId): Adventure => start(id, { mode: 'adventure' });
  // @ts-expect-error Zapador has no adventure.
  start('zapador', { mode: 'adventure' });
  // @ts-expect-error The eater has no bombs.
  level.act({ type: 'bomb' });`;

test(
  'programs compile: those for the first release, and those with matches or adventures',
  { timeout: 60_000 },
  () => {
    const library = JSON.stringify(`${ROOT}/src/index.ts`);
    const imports = `import { games, resume, start } from ${library};
    import type { Adventure, AdventureId, AdventureReplay } from ${library};
    import type { MatchAction, MatchObservation, MatchOptions } from ${library};
    import type { GameId, Match, MatchReplay, Options, PartyId, Replay, Run } from ${library};`;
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
      'first.ts': imports + PROGRAM_FOR_THE_FIRST_RELEASE,
      'matches.ts': imports + PROGRAM_WITH_MATCHES,
      'adventures.ts': imports + PROGRAM_WITH_ADVENTURES,
    });
    const tsc = [`${ROOT}/node_modules/typescript/bin/tsc`, '-p', path('tsconfig.json')];
    const { stdout, status } = spawnSync(process.execPath, tsc, { encoding: 'utf8' });
    expect([stdout, status]).toEqual(['', 0]);
  },
);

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

test("in a replay, another game's move is refused by the rules, and an unknown word is malformed", () => {
  const codes = ['bomb', 'fly'].map((text) => {
    try {
      return resume({ ...start('gloton').toReplay(), actions: [[0, text]] });
    } catch (error) {
      return error.code;
    }
  });
  expect(codes).toEqual(['refused-action', 'replay-malformed']);
});
