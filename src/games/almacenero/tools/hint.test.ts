import { expect, test } from 'vitest';
import { ROOM, runOn, THIRD_PASS, walk } from '../testing/play.ts';
import { advise } from './hint.ts';
import { STILL } from './solver/testing.ts';

function hintFor(run, board = ROOM, meter = STILL) {
  return advise(
    run.look(),
    { type: 'hint', board, moves: run.standingMoves() },
    meter,
    run.ruleset,
  );
}

/** Its clock stands still for this many readings, and then is past any limit. */
function failingAfter(readings: number) {
  let read = 0;
  return { now: () => Math.max(0, ++read - readings) * 1e6, report: () => {} };
}

test('a hint gives the next push, the walk to it, and a whole solution with the fewest', () => {
  const board = '#@--$-.#';
  expect(hintFor(walk(runOn(board), 'r'), board)).toEqual({
    verdict: 'solvable',
    next: { walk: ['right'], box: { x: 4, y: 0 }, dir: 'right' },
    moves: ['right', 'right', 'right'],
    lurd: 'rRR',
    pushes: 2,
    fewest: true,
  });
});

test.each(['original', 'classic'] as const)('hint after hint wins in mode %s', (mode) => {
  const run = walk(runOn(ROOM, { mode }), THIRD_PASS);
  for (let left = 5; left > 0; left--) {
    const { next, pushes } = hintFor(run);
    expect(pushes).toBe(left);
    for (const dir of [...next.walk, next.dir]) run.act({ type: 'move', dir });
  }
  expect(run.status).toBe('won');
  expect(hintFor(run)).toMatchObject({ verdict: 'solvable', next: null, moves: [] });
});

test('a spoilt level says how many undos lead to just before the push that spoilt it', () => {
  // The box is pushed against the top wall, and then along it.
  const run = walk(runOn(ROOM), 'RdrU' + 'luRRd');
  expect(hintFor(run)).toEqual({ verdict: 'unsolvable', undos: 6, certain: true });
  for (let i = 0; i < 5; i++) run.act({ type: 'undo' });
  expect(hintFor(run)).toEqual({ verdict: 'unsolvable', undos: 1, certain: true });
  run.act({ type: 'undo' });
  expect(hintFor(run).verdict).toBe('solvable');
});

test('S5: a lost game is one undo from being winnable', () => {
  const run = walk(runOn(ROOM), `${THIRD_PASS}RurrdL`);
  expect(run.status).toBe('lost');
  expect(hintFor(run)).toEqual({ verdict: 'unsolvable', undos: 1, certain: true });
});

test('moves from before a restart are not counted, and test controls are', () => {
  const run = walk(runOn(ROOM), 'drU');
  run.act({ type: 'restart' });
  walk(run, 'RdrU').act({ type: 'control', name: 'score', value: 5 });
  expect(hintFor(run)).toEqual({ verdict: 'unsolvable', undos: 2, certain: true });
});

test('a level that never could be won has nowhere to go back to', () => {
  const board = '#.@$--#';
  const advice = hintFor(walk(runOn(board), 'R'), board);
  expect(advice).toEqual({ verdict: 'unsolvable', undos: null, certain: true });
});

test('running out of time is never told as a proof', () => {
  expect(hintFor(runOn(ROOM), ROOM, failingAfter(1))).toEqual({ verdict: 'unknown' });
  const spoilt = walk(runOn(ROOM), 'drU');
  const advice = hintFor(spoilt, ROOM, failingAfter(3));
  expect(advice).toEqual({ verdict: 'unsolvable', undos: null, certain: false });
});

test("a verdict is about the question's board and mode, not the game in sight", () => {
  const verdict = (mode) =>
    advise(
      runOn(ROOM).look(),
      { type: 'verdict', board: '#@$x.#', mode },
      STILL,
      runOn(ROOM).ruleset,
    );
  expect(verdict('classic')).toMatchObject({ verdict: 'solvable', lurd: 'RR', fewest: true });
  expect(verdict('original')).toEqual({ verdict: 'unsolvable', undos: null, certain: true });
});
