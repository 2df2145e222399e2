import { describe, expect, test } from 'vitest';
import { createDice, pick, randomBelow, shuffle } from '../engine/board/random.ts';
import { modesOf } from '../engine/contract/ruleset.ts';
import { TICKS_PER_SECOND } from '../engine/limits.ts';
import { resumeRun, toReplay } from '../engine/run/replay.ts';
import { startRun } from '../engine/run/run.ts';
import { botsPlayMatch, partiesInFolders } from './testing.ts';

const CASES = (await partiesInFolders()).flatMap((game) =>
  [2, 3, 4].map((players) => ({ game, players })),
);
const LONGEST_ROUND = 120 * TICKS_PER_SECOND;

/** Up to two actions for each seat, taken or not: what a seat may do can depend on its first. */
function pressesOf(run, dice) {
  return Array.from({ length: run.seatCount }, (_, seat) => {
    const legal = run.legalActions(seat);
    return legal.length === 0
      ? []
      : Array.from({ length: randomBelow(dice, 3) }, () => pick(dice, legal));
  });
}

/** The seats' actions interleaved at random. Each seat's own stay in their order. */
function interleaved(presses, dice) {
  const left = presses.map((actions) => [...actions]);
  return shuffle(dice, presses.flat()).map(({ seat }) => left[seat].shift());
}

describe.each(CASES)('$game.id for $players', ({ game, players }) => {
  const { levels } = modesOf(game).party;

  test("P1: the order of different seats' actions within a tick never changes the hash", () => {
    for (let seed = 0; seed < levels; seed++) {
      const dice = createDice(seed);
      const inOrder = startRun(game, { seed, players, level: seed + 1 });
      const shuffled = inOrder.clone();
      for (let step = 0; step < 300 && inOrder.status !== 'won'; step++) {
        const presses = pressesOf(inOrder, dice);
        for (const action of presses.flat()) inOrder.act(action);
        for (const action of interleaved(presses, dice)) shuffled.act(action);
        expect([shuffled.hash(), shuffled.actionCount]).toEqual([
          inOrder.hash(),
          inOrder.actionCount,
        ]);
        const ticks = 1 + randomBelow(dice, 20);
        for (const run of [inOrder, shuffled]) {
          run.advance(ticks);
          run.act({ type: 'next' });
        }
      }
    }
  });

  test('P4: every round ends, and so does the match, even if nobody presses anything', () => {
    for (let level = 1; level <= levels; level++) {
      const run = startRun(game, { seed: level, players, level });
      for (let round = 0; round < 40 && run.status !== 'won'; round++) {
        run.advance(LONGEST_ROUND);
        expect(run.status).not.toBe('playing');
        run.act({ type: 'next' });
      }
      expect(run.status).toBe('won');
    }
  });

  test('P2: nothing moves in the countdown of 2 s, but every seat may steer', () => {
    const run = startRun(game, { players });
    const { board } = run.observe();
    for (let seat = 0; seat < players; seat++) {
      expect(run.act(run.legalActions(seat).find(({ type }) => type === 'move'))).toBe(true);
    }
    run.advance(2 * TICKS_PER_SECOND);
    expect(run.observe().board).toEqual(board);
    run.advance(TICKS_PER_SECOND);
    expect(run.observe().board).not.toEqual(board);
  });

  test('P1: a seat that the match does not have is refused', () => {
    const run = startRun(game, { players });
    const [action] = run.legalActions(players - 1);
    expect(action.seat).toBe(players - 1);
    expect([players, -1, 0.5, '1'].map((seat) => run.act({ ...action, seat }))).not.toContain(true);
    expect(run.legalActions(players)).toEqual([]);
  });

  test('P2: a match of bots is won by whoever has the wins, has no table, and replays', async () => {
    const run = await botsPlayMatch(
      startRun(game, { seed: 3, players, wins: 2 }),
      Array(players).fill('good'),
    );
    const { status, seats, winner, ranked } = run.observe();
    expect([status, ranked, seats[winner].wins]).toEqual(['won', false, 2]);
    const replay = JSON.parse(JSON.stringify(toReplay(run)));
    expect([replay.format, resumeRun(game, replay).hash()]).toEqual([2, run.hash()]);
  });
});
