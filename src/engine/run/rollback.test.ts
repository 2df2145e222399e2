import { describe, expect, test } from 'vitest';
import { partiesInFolders } from '../../games/testing.ts';
import { createDice, pick, randomBelow } from '../board/random.ts';
import { toy } from '../testing.ts';
import { PAUSE_TICKS, Rollback } from './rollback.ts';
import { startRun } from './run.ts';
import { ToldEvents } from './told-events.ts';

const UP = { type: 'move', dir: 'up' };
const newToy = () => new Rollback(startRun(toy, { mode: 'timed' }), { keepsEvents: true });

describe.each(await partiesInFolders())('$id', (game) => {
  /** A match played straight through, with its presses by the match's clock. */
  function playStraight(seed: number, ticks: number) {
    const dice = createDice(seed);
    const run = startRun(game, { seed, players: 4, wins: 9 });
    const opening = run.clone();
    const presses = [];
    for (let tick = 0, paused = 0; tick < ticks; tick++) {
      const legal = run.status === 'playing' ? run.legalActions(randomBelow(dice, 4)) : [];
      if (legal.length > 0 && randomBelow(dice, 5) === 0) {
        presses.push({ tick, action: pick(dice, legal) });
        run.act(presses.at(-1).action);
      }
      paused = run.status === 'playing' ? 0 : paused + 1;
      if (paused === PAUSE_TICKS) run.act({ type: 'next' });
      else run.advance(1);
    }
    return { opening, presses, run, dice };
  }

  test('presses up to 300 ms late give the match that they would have given on time', () => {
    for (let seed = 0; seed < 3; seed++) {
      const { opening, presses, run, dice } = playStraight(seed, 6000);
      const late = presses.map((press) => ({ press, at: press.tick + randomBelow(dice, 31) }));
      const rollback = new Rollback(opening);
      for (let tick = 0; tick <= 6030; tick++) {
        rollback.advanceTo(tick);
        for (const { press, at } of late) if (at === tick) rollback.add(press);
        rollback.settle(tick - 30);
      }
      expect(run.level).toBeGreaterThan(1);
      expect(rollback.settled.hash()).toBe(run.hash());
    }
  });
});

test('a guess shows at once, moves to its true tick, and is told once', () => {
  const rollback = newToy();
  rollback.advanceTo(10);
  rollback.guess(UP);
  expect(rollback.run.record()).toEqual([{ tick: 10, action: UP }]);
  expect(rollback.takeEvents()).toHaveLength(1);

  rollback.advanceTo(12);
  rollback.confirm(15);
  expect([rollback.run.actionCount, rollback.takeEvents()]).toEqual([0, []]);
  rollback.advanceTo(20);
  expect(rollback.run.record()).toEqual([{ tick: 15, action: UP }]);
  expect(rollback.takeEvents()).toEqual([]);
});

test('a late press is told, and what it makes play again is not', () => {
  const rollback = newToy();
  rollback.add({ tick: 8, action: UP });
  rollback.advanceTo(10);
  expect(rollback.takeEvents()).toHaveLength(1);
  rollback.add({ tick: 3, action: UP });
  expect(rollback.takeEvents()).toHaveLength(1);
  rollback.settle(10);
  rollback.add({ tick: 10, action: UP });
  expect(rollback.takeEvents()).toHaveLength(1);
});

test('a guess that the server has not seen stays, after what is settled', () => {
  const rollback = newToy();
  rollback.guess(UP);
  rollback.advanceTo(100);
  rollback.settle(70);
  expect([rollback.settled.actionCount, rollback.run.record()]).toEqual([
    0,
    [{ tick: 70, action: UP }],
  ]);
  expect(() => rollback.add({ tick: 69, action: UP })).toThrow(RangeError);
});

test('an event that comes again a little changed is no news, but another seat’s is', () => {
  const told = new ToldEvents();
  told.hear({ tick: 5, event: { type: 'fell', seat: 1, x: 3 } });
  told.take(5);
  told.rollBack(6);
  told.hear({ tick: 4, event: { type: 'fell', seat: 2, x: 3 } });
  told.hear({ tick: 6, event: { type: 'fell', seat: 1, x: 4 } });
  expect(told.take(6).map(({ event }) => event.seat)).toEqual([2]);
});

test('an event that was taken back is news again a second later', () => {
  const told = new ToldEvents();
  const event = { type: 'fell', seat: 1 };
  told.hear({ tick: 5, event });
  told.take(5);
  told.rollBack(6);
  told.take(105);
  told.hear({ tick: 106, event });
  expect(told.take(106)).toEqual([{ tick: 106, event }]);
});
