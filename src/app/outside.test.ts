import { afterEach, expect, test, vi } from 'vitest';
import { toReplay } from '../engine/replay.ts';
import { startRun } from '../engine/run.ts';
import { findGame } from '../games/index.ts';
import { resumeFromOutside } from './outside.ts';

const game = findGame('gloton');

/** Nobody ever presses a key, and nothing on the board can end the game. */
function idleFor(ticks: number) {
  const run = startRun(game, { board: 'P#.' });
  run.advance(ticks);
  return toReplay(run);
}

afterEach(() => vi.restoreAllMocks());

test('a replay from outside is given up after ten seconds, even between two actions', () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
  expect(resumeFromOutside(game, idleFor(2500)).tick).toBe(2500);
  expect(() => resumeFromOutside(game, idleFor(50_000))).toThrow(
    expect.objectContaining({ code: 'replay-too-slow' }),
  );
});
