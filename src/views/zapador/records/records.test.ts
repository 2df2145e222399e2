import { expect, test } from 'vitest';
import { noClicks } from '../../../games/zapador/tools/clicks.ts';
import { gamesAsCsv } from './csv.ts';
import { loadGames } from './games.ts';
import { recordsOf } from './records.ts';

const clicksOf = (left: number, right: number, wasted: number) => ({
  ...noClicks(left + right),
  effective: { left, right, chord: 0 },
  wasted: { left: 0, right: 0, chord: wasted },
});

const runOf = (status: string, clock: number, notes?: unknown, more = {}) => ({
  at: new Date(2026, 2, 1, 18, 5).getTime(),
  options: { mode: 'classic', level: 1 },
  table: 'classic/1/fair',
  assisted: false,
  stats: { bbbv: 13 },
  ticket: { notes },
  status,
  clock,
  ...more,
});

const gamesOf = (...runs) =>
  loadGames({
    finished: async () => runs,
    replayOf: async ({ id }) => ({ actions: id ? [[0, id]] : undefined }),
  });

test('times, speeds and efficiencies are those of wins, and an old win gives no efficiency', async () => {
  const games = await gamesOf(
    runOf('won', 2600),
    runOf('won', 1300, clicksOf(13, 2, 10)),
    runOf('lost', 50, clicksOf(2, 0, 0)),
    runOf('won', 650, clicksOf(13, 0, 0)),
  );
  expect(recordsOf(games)).toEqual({
    games: 4,
    wins: 3,
    streak: 1,
    longestStreak: 2,
    time: { best: 650, mean: 4550 / 3 },
    speed: { best: 2, mean: 3.5 / 3 },
    efficiency: { best: 1, mean: 0.76 },
  });
});

test('help and daily challenges count for no level', async () => {
  const games = await gamesOf(
    runOf('won', 1, undefined, { assisted: true }),
    runOf('won', 1, undefined, { options: { daily: '2026-03-01' }, table: 'daily/2026-03-01' }),
    runOf('won', 1),
  );
  expect(games.map(({ table }) => table)).toEqual([undefined, undefined, 'classic/1/fair']);
});

test('an old game’s replay tells whether it had flags', async () => {
  const games = await gamesOf(
    ...['mark 1 1', 'open 1 1', undefined].map((id) => runOf('won', 1, undefined, { id })),
  );
  expect(games.map(({ hasFlags }) => hasFlags)).toEqual([true, false, undefined]);
});

test('a game with help has an efficiency only if all its moves were counted', async () => {
  const helped = { assisted: true, id: 'open 1 1' };
  const games = await gamesOf(
    runOf('won', 1, clicksOf(1, 0, 12), helped),
    runOf('won', 1, clicksOf(0, 0, 13), helped),
  );
  expect(games.map(({ efficiency }) => efficiency)).toEqual([1, undefined]);
});

test('the CSV leaves empty what a game cannot give, and keeps text as text', async () => {
  const games = await gamesOf(
    runOf('won', 1300, clicksOf(13, 2, 10)),
    runOf('won', 2600, undefined, { options: { mode: 'newer' }, table: '=1+1' }),
  );
  expect(gamesAsCsv(games).split('\r\n').slice(1, 3)).toEqual([
    '"Classic · Beginner",2026-03-01 18:05:00,1,1,0,1,13,13,1,52,25,13,0,2,0,0,10,0,0,0,0',
    `"'=1+1",2026-03-01 18:05:00,1,1,0,,26,13,0.5${','.repeat(12)}`,
  ]);
});
