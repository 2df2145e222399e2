import { expect, test } from 'vitest';
import { findGame } from '../games/index.ts';
import { type Outcome, playOut, type Turn } from './outcome.ts';
import { rank, rankingSheet } from './ranking.ts';
import { namesOf, scheduleOf } from './schedule.ts';

const outcome = (fields: Partial<Outcome>): Outcome => ({
  replay: '',
  status: 'lost',
  score: 0,
  winner: undefined,
  roundsWon: undefined,
  failures: [],
  warnings: [],
  log: [],
  ...fields,
});
const crashOf = (seat: number) => ({ code: 'crashed', message: '', seat, tick: 0 }) as const;

test('solo games are ranked by their mean, with Student’s interval, and a failed one scores 0', () => {
  const fixtures = scheduleOf({ entries: 2, isMatch: false, firstSeed: 5, games: 3 });
  const outcomes = fixtures.map(({ seed, seats }) =>
    seats[0] === 0
      ? outcome({ score: 900, failures: [crashOf(0)] })
      : outcome({ score: 95 + seed, status: seed === 5 ? 'won' : 'lost' }),
  );
  // 100, 101 and 102: a deviation of 1, and so a margin of 4.303 / √3.
  expect(rankingSheet(rank(['=Ana', 'Biel'], fixtures, outcomes), 'es').split('\r\n')).toEqual([
    expect.stringContaining('"Puesto";"Nombre"'),
    '1;"Biel";101;98,52;103,48;3;1;0',
    `2;"'=Ana";0;0;0;3;0;3`,
    '',
  ]);
});

test('each pair meets from both seats, and a match goes by rounds unless a bot fails', () => {
  const fixtures = scheduleOf({ entries: 3, isMatch: true, firstSeed: 0, games: 1 });
  expect(fixtures.map(({ seats }) => seats.join(''))).toEqual(['01', '02', '10', '12', '20', '21']);
  const outcomes = [
    outcome({ roundsWon: [2, 1] }),
    outcome({ roundsWon: [0, 1], failures: [crashOf(1)] }),
    outcome({ roundsWon: [1, 1] }),
    outcome({ roundsWon: [0, 0], failures: [crashOf(0), crashOf(1)] }),
    outcome({ roundsWon: [0, 2] }),
    outcome({ roundsWon: [0, 2] }),
  ];
  const ranking = rank(['a', 'b', 'c'], fixtures, outcomes);
  expect(ranking).toMatchObject([
    { name: 'a', meanScore: 3.5 / 4, won: 3, failed: 0 },
    { name: 'b', meanScore: 1.5 / 4, won: 1, failed: 1 },
    // Wilson's upper limit for none of n is z² / (n + z²).
    { name: 'c', failed: 2, interval: [expect.closeTo(0), expect.closeTo(0.49)] },
  ]);
});

test('a name loses its extension, unless another would be the same', () => {
  expect(namesOf(['Ana.js', 'ana.py', 'j.m.gil.js', 'biel'])).toEqual([
    'Ana.js',
    'ana.py',
    'j.m.gil',
    'biel',
  ]);
});

function playMatch(answers: unknown[], hangs: Turn[] = []) {
  const players = answers.map((answer) => async () => ({ decide: () => answer }));
  const table = { game: findGame('bombardero'), options: { mode: 'party' }, players };
  return playOut({ ...table, pace: { maxTicks: 100 } }, { hangs, onTurn() {} });
}

test('a bot cannot stop time for its rival', async () => {
  const { replay, failures } = await playMatch([{ ticks: 0 }, null]);
  expect([JSON.parse(replay).tick, failures]).toEqual([100, []]);
});

test('the seat that answered badly fails, and so does one at the turn where it hung', async () => {
  expect((await playMatch([null, '@0 bomb'])).failures).toMatchObject([
    { code: 'bad-answer', seat: 1 },
  ]);
  expect((await playMatch([null, { ticks: 7 }], [{ seat: 1, tick: 21 }])).failures).toMatchObject([
    { code: 'too-slow', seat: 1, tick: 21 },
  ]);
});
