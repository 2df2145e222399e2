import { expect, test } from 'vitest';
import { highScores, PRACTICE } from './high-scores.ts';

const TABLE = 'original/1';

type Entrant = Parameters<typeof highScores>[0][number];

function run(name: string, score: number, more: Partial<Entrant> = {}) {
  return { name, score, table: TABLE, assisted: false, status: 'lost' as const, ...more };
}

function namesIn(key: string, runs: ReturnType<typeof run>[]) {
  return highScores(runs, key)
    .map(({ name }) => name)
    .join('');
}

test('A2: five scores, highest first, and a better one pushes out the last', () => {
  const full = [run('a', 100), run('b', 300), run('c', 200), run('d', 1000), run('e', 400)];
  expect(namesIn(TABLE, full)).toBe('debca');
  expect(namesIn(TABLE, [...full, run('f', 99)])).toBe('debca');
  expect(namesIn(TABLE, [...full, run('f', 101)])).toBe('debcf');
});

test('A2: on equal points the later player takes the row', () => {
  expect(namesIn(TABLE, [run('a', 200), run('b', 100), run('c', 200)])).toBe('cb');
});

test('A2: neither a score of 0 nor an unfinished game is entered', () => {
  const runs = [
    run('a', 0),
    run('b', 5, { status: 'playing' }),
    run('c', 6, { status: 'cleared' }),
    run('d', 1, { status: 'won' }),
  ];
  expect(namesIn(TABLE, runs)).toBe('d');
});

test('A2: each mode and difficulty has a table of its own', () => {
  const runs = [run('a', 100), run('b', 100, { table: 'original/2' })];
  expect([namesIn(TABLE, runs), namesIn('original/2', runs)]).toEqual(['a', 'b']);
});

test('A3: unranked and assisted runs go in the practice table, and only there', () => {
  const runs = [
    run('a', 100),
    run('b', 100, { assisted: true }),
    run('c', 300, { table: undefined }),
  ];
  expect([namesIn(TABLE, runs), namesIn(PRACTICE, runs)]).toEqual(['a', 'cb']);
});

test('A3: an emptied practice table shows only what was played since', () => {
  const runs = [run('a', 900, { assisted: true, unlisted: true }), run('b', 1, { assisted: true })];
  expect(namesIn(PRACTICE, runs)).toBe('b');
});
