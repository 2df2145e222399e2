import { expect, test } from 'vitest';
import { freshState } from '../contract/state.ts';
import { closingAt, closingsOf, markedAt, WALL_LAWS } from './closing-wall.ts';
import {
  awardWin,
  beginRound,
  endIfDecided,
  MATCH_LAWS,
  matchRules,
  newMatch,
  startOf,
} from './match.ts';

const { standing } = matchRules(MATCH_LAWS, 1);

/** A match after rounds that these seats survived; `null` is a draw. */
function after(survivors, wins = 3) {
  const setup = { seed: 5, level: 1, players: 3, wins };
  const state = { ...freshState(setup), setup, match: newMatch(setup) };
  for (const survivor of survivors) {
    beginRound(state, MATCH_LAWS);
    state.match.seats.forEach((seat, index) => (seat.alive = index === survivor));
    endIfDecided(state, MATCH_LAWS);
  }
  return state;
}

test.each([
  [[1, 1, 0], 'cleared', undefined],
  [[1, 0, 1, 1], 'won', 1],
  [[null, null, 2, null, null], 'cleared', undefined],
  [[2, null, null, null], 'won', 2],
  [[0, 2, null, null, null], 'won', undefined],
  [[null, null, null], 'won', undefined],
])('P2: after the rounds %j the match is %s, with the winner %s', (survivors, status, winner) => {
  const state = after(survivors);
  expect([state.status, standing(state).winner]).toEqual([status, winner]);
});

test('P7: a shared win that ends the match leaves it without one winner', () => {
  const state = after([], 1);
  awardWin(state, [0, 2]);
  expect([state.status, standing(state).winner]).toEqual(['won', undefined]);
  expect(standing(state).seats.map(({ wins }) => wins)).toEqual([1, 0, 1]);
});

test('P3: in three rounds each of three seats has each start, and no two share one', () => {
  const rounds = [[0], [0, 1], [0, 1, 2]].map((played) =>
    [0, 1, 2].map((seat) => startOf(after(played), seat)),
  );
  for (const index of [0, 1, 2]) {
    expect(new Set(rounds[index]).size).toBe(3);
    expect(new Set(rounds.map((starts) => starts[index])).size).toBe(3);
  }
});

test('P4: the wall takes each tile once, from the corners, together with its mirror images', () => {
  const closings = closingsOf({ width: 5, height: 3 }, () => false);
  expect(closings).toEqual([[0, 4, 10, 14], [1, 3, 5, 9, 11, 13], [2, 12], [6, 8], [7]]);
});

test('P4: the first tiles are marked at 39 s, and close at 40 s', () => {
  const closings = [[0], [1]];
  const marked = (elapsed) => markedAt(closings, elapsed, WALL_LAWS).map(({ tile }) => tile);
  expect([3899, 3900, 3999, 4000].map(marked)).toEqual([[], [0], [0, 1], [1]]);
  expect([3999, 4000].map((elapsed) => closingAt(closings, elapsed, WALL_LAWS))).toEqual([
    undefined,
    [0],
  ]);
});
