import { expect, test, vi } from 'vitest';
import { startRun } from '../../engine/run/run.ts';
import { findGame } from '../../games/index.ts';
import { GameLoop } from '../loop.ts';
import { testClock } from '../testing.ts';
import { RaceSession } from './race-session.ts';

test('R1: a race has no pause, no hint, no slow speed and no second try', () => {
  const { clock, pass } = testClock();
  const loop = new GameLoop(startRun(findGame('gloton')), clock);
  const input = { heldDirection() {}, interrupt() {}, steer() {} };
  const ports = {
    clock,
    input,
    waitsFor: 'nothing',
    speed: () => 0.5,
    save: vi.fn(),
    startAgain: vi.fn(),
  };
  const session = new RaceSession(loop, ports);
  session.open(true);

  session.pause();
  session.askToRestart();
  expect(session.allowsHints).toBe(false);
  // A stall, and then a second with frames.
  pass(2000);
  loop.catchUp();
  pass(1000, () => loop.catchUp());
  session.saveNow();

  expect([session.phase.value, loop.run.tick, loop.run.assisted]).toEqual(['running', 100, false]);
  expect([ports.save.mock.calls, ports.startAgain.mock.calls]).toEqual([[], []]);
});

test('a session that was closed leaves the race to the one that follows it', () => {
  const { clock } = testClock();
  const loop = new GameLoop(startRun(findGame('almacenero')), clock);
  const input = { heldDirection() {}, interrupt() {}, steer() {} };
  const closed = new RaceSession(loop, { clock, input });
  closed.open(true);
  closed.close();

  const next = new RaceSession(loop, { clock, input });
  next.open(true);
  next.takeMove({ type: 'move', dir: 'right' });

  expect([closed.actions.value, next.actions.value]).toEqual([0, 1]);
});
