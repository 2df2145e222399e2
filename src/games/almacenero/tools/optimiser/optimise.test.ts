import { describe, expect, test } from 'vitest';
import { DIRECTIONS } from '../../../../engine/board/grid.ts';
import { createDice, pick } from '../../../../engine/board/random.ts';
import { LEVELS } from '../../rules/levels.ts';
import { solo } from '../../rules/ruleset.ts';
import { LEVEL_SOLUTIONS, SHORTCUTS } from '../../testing/solutions.ts';
import { solve } from '../solver/solve.ts';
import { played, randomWarehouse, ROOMY, STILL, warehouseOf } from '../solver/testing.ts';
import { improve } from './improve.ts';
import { optimise, polish } from './optimise.ts';
import { plainBest } from './testing.ts';

const METRICS = ['moves', 'pushes'] as const;
const FOR_EVER = { milliseconds: Infinity };

/** A poor solution: random steps for as long as the level can be won, and then the solver's. */
function wander(start, seed: number, steps: number) {
  const dice = createDice(seed);
  let lurd = '';
  let rest = solve(start, ROOMY, STILL);
  let state = start;
  for (let step = 0; step < steps && rest.result === 'solved' && state.waiting > 0; step++) {
    const dir = pick(dice, DIRECTIONS);
    if (!solo.laws.canStep(state, dir)) continue;
    const after = played(state, dir[0]);
    const outcome = solve(after, ROOMY, STILL);
    if (outcome.result !== 'solved') continue;
    lurd += after.pushes > state.pushes ? dir[0].toUpperCase() : dir[0];
    [state, rest] = [after, outcome];
  }
  return rest.result === 'solved' ? lurd + rest.lurd : undefined;
}

function expectWin(start, { lurd, moves, pushes }) {
  expect(played(start, lurd)).toMatchObject({ waiting: 0, steps: moves, pushes });
}

describe.each(['classic', 'original'] as const)('in mode %s', (mode) => {
  test("small random levels get a plain search's best, by moves and by pushes", () => {
    let shortened = 0;
    for (let seed = 0; seed < 120; seed++) {
      const start = randomWarehouse(seed, mode);
      const lurd = wander(start, seed, 12);
      for (const by of METRICS) {
        const best = lurd && plainBest(start, by, 1500);
        if (!best) continue;
        const found = optimise(start, lurd, { by, ...FOR_EVER }, STILL);
        expect(found, `seed ${seed} by ${by}`).toMatchObject({ ...best, isProven: true });
        expectWin(start, found);
        if (found.moves < lurd.length) shortened++;
      }
    }
    expect(shortened).toBeGreaterThan(20);
  });

  // Too large to search whole, so every gain comes from a segment.
  const HALL = `@--------------------
    -$--$--$--$--$--$--$-
    ---------------------
    --#--#--#--#--#--#---
    ---------------------
    -.--.--.--.--.--.--.-
    ---------------------`.replaceAll(' ', '');

  test.each(METRICS)('wherever it stops, its answer wins and is no worse by %s', (by) => {
    const start = warehouseOf(HALL, mode);
    // The first box goes aside and back. Each goes half way, and on a second round the rest.
    const firstRound = `dRurrdLulDD${'uurrrDD'.repeat(6)}`;
    const lurd = `${firstRound}${'l'.repeat(18)}DD${'uurrrDD'.repeat(6)}`;
    const counts = [0, 400_000, 2_000_000].map((work) => {
      const found = optimise(start, lurd, { by, work, ...FOR_EVER }, STILL);
      expectWin(start, found);
      return found[by];
    });
    const given = { moves: lurd.length, pushes: played(start, lurd).pushes }[by];
    expect([given, ...counts]).toEqual([given, ...counts].toSorted((a, b) => b - a));
    // Each box goes four tiles down, and the porter walks at most seven steps to the next.
    expect(counts.at(-1)).toBeLessThanOrEqual({ moves: 7 * 4 + 1 + 6 * 7, pushes: 7 * 4 }[by]);
  });
});

test('S4: it does not take a shortcut that the floor would not bear', () => {
  const [board, lurd, shortcut] = [LEVELS[2]!, LEVEL_SOLUTIONS[2]!, SHORTCUTS[3]!];
  const pushesOf = (moves: string) => played(warehouseOf(board), moves).pushes;
  const fewestIn = (mode) =>
    improve({ board, mode, solutions: [lurd], by: 'pushes', ...FOR_EVER }, STILL)!.after.pushes;
  expect(fewestIn('classic')).toBeLessThanOrEqual(pushesOf(shortcut));
  expect(fewestIn('original')).toBe(pushesOf(lurd));
});

test('it starts from the best list that wins under the rules, whatever its case', () => {
  const board = '-----\n@$x-.\n-----';
  const solutions = ['l', 'R', 'udrrr', 'rrrll'];
  const job = { board, solutions, by: 'moves', ...FOR_EVER } as const;
  expect(improve({ ...job, mode: 'classic' }, STILL)!.before.lurd).toBe('RRR');
  expect(improve({ ...job, mode: 'original' }, STILL)).toBeUndefined();
});

test('a level that is won already needs no move', () => {
  expect(polish(warehouseOf('#@*#'), '', 'moves')).toMatchObject({ lurd: '', moves: 0 });
});

test('its progress comes with the best so far, and it ends when the time is up', () => {
  const start = warehouseOf(LEVELS[4]!);
  const told = [];
  let time = 0;
  const meter = { now: () => time++, report: (_, soFar) => void told.push(soFar) };
  const found = optimise(start, LEVEL_SOLUTIONS[4]!, { by: 'moves', milliseconds: 3 }, meter);
  expect(found.isProven).toBe(false);
  expect(told).toHaveLength(2);
  for (const solution of [...told, found]) expectWin(start, solution);
});
