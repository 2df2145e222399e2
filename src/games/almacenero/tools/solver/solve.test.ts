import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { COLLECTION } from '../../rules/collection.ts';
import { LEVELS } from '../../rules/levels.ts';
import { ROOM, THIRD_PASS } from '../../testing/play.ts';
import { readCollection } from '../files/read.ts';
import { solve } from './solve.ts';
import { played, ROOMY, STILL, warehouseOf } from './testing.ts';

const OPTIMAL = { ...ROOMY, optimal: true };

function expectSolved(warehouse, request = ROOMY) {
  const outcome = solve(warehouse, request, STILL);
  if (outcome.result !== 'solved') throw new Error(`The solver says ${outcome.result}`);
  expect(played(warehouse, outcome.lurd)).toMatchObject({
    waiting: 0,
    pushes: warehouse.pushes + outcome.pushes,
  });
  return outcome;
}

/** An open room with rows of boxes above, and as many destinations below. */
function hall(side: number, boxRows: number) {
  const row = (symbol: string) => `--${`${symbol}--`.repeat(side)}`.slice(0, side - 2) + '--';
  const rows = Array.from({ length: side }, () => '-'.repeat(side));
  for (let i = 0; i < boxRows; i++) {
    rows[2 + 3 * i] = row('$');
    rows[side - 3 - 3 * i] = row('.');
  }
  rows[0] = '@'.padEnd(side, '-');
  return rows.join('\n');
}

/** A clock that gains a millisecond each time that it is read. */
function ticking() {
  const shares: number[] = [];
  let time = 0;
  return { shares, now: () => time++, report: (share: number) => void shares.push(share) };
}

test('a solution is spelt with walks in small letters and pushes in capitals', () => {
  const outcome = solve(warehouseOf('#@-$-.#'), ROOMY, STILL);
  expect(outcome).toEqual({ result: 'solved', lurd: 'rRR', pushes: 2 });
});

test.each([
  ['a board that is done', '#@*#', { result: 'solved', lurd: '', pushes: 0 }],
  ['a delivered box out of reach', '#@$.#*#', { result: 'solved', lurd: 'R' }],
  ['a box out of reach', '#@-.#$-#', { result: 'unsolvable' }],
  ['a destination out of reach', '#@$-#.#', { result: 'unsolvable' }],
  ['a box and a destination out of reach', '#@$.#$.#', { result: 'unsolvable' }],
  ['a porter who cannot move', '#@$$..#', { result: 'unsolvable' }],
])('%s', (_, board, expected) => {
  expect(solve(warehouseOf(board), ROOMY, STILL)).toMatchObject(expected);
  expect(solve(warehouseOf(board), OPTIMAL, STILL)).toMatchObject(expected);
});

test.each([
  ['S3: a delivered box does not move on', '-----##\n@$-$-..\n-----##'],
  ['S5: a box does not cross a pothole', '#@$x.#'],
])('%s', (_, board) => {
  expectSolved(warehouseOf(board, 'classic'));
  expect(solve(warehouseOf(board, 'original'), ROOMY, STILL)).toEqual({ result: 'unsolvable' });
});

test('S4: a box on its third pass may leave the tile, and a lost game stays lost', () => {
  const worn = played(warehouseOf(ROOM, 'original'), THIRD_PASS);
  expect(expectSolved(worn, OPTIMAL).pushes).toBe(5);
  const lost = played(worn, 'RurrdL');
  expect(lost.cause).toBe('pothole');
  expect(solve(lost, ROOMY, STILL)).toEqual({ result: 'unsolvable' });
});

test.each(['original', 'classic'] as const)('every level of ours is solved in mode %s', (mode) => {
  for (const board of [...LEVELS, ...COLLECTION]) expectSolved(warehouseOf(board, mode));
});

test('a board of 100 by 100 with 32 boxes is solved', () => {
  expectSolved(warehouseOf(hall(100, 1)));
});

describe.each([false, true])('limits, with optimal %s', (optimal) => {
  const crowded = warehouseOf(hall(100, 15));

  test('out of time it gives up, having told its progress', () => {
    const meter = ticking();
    const outcome = solve(crowded, { milliseconds: 50, bytes: 1e9, optimal }, meter);
    expect(outcome).toEqual({ result: 'gave-up', reason: 'time' });
    expect(meter.shares).toEqual(meter.shares.toSorted((a, b) => a - b));
    expect(meter.shares.at(-1)).toBe(49 / 50);
  });

  test('out of memory it gives up', () => {
    const outcome = solve(warehouseOf(hall(20, 3)), { ...ROOMY, bytes: 50_000, optimal }, STILL);
    expect(outcome).toEqual({ result: 'gave-up', reason: 'memory' });
  });

  test('it can be cancelled', () => {
    let asked = 0;
    const outcome = solve(crowded, { ...ROOMY, optimal, cancelled: () => ++asked === 3 }, STILL);
    expect([outcome, asked]).toEqual([{ result: 'gave-up', reason: 'cancelled' }, 3]);
  });
});

const FOLDER = new URL('../../../../../../shared/data/sokoban/collections/', import.meta.url);

test.skipIf(!existsSync(FOLDER))('the first 90 of Microban need no more pushes than listed', () => {
  const { levels } = readCollection(readFileSync(new URL('microban.txt', FOLDER)));
  const listed = readFileSync(new URL('microban-solutions.tsv', FOLDER), 'utf8').split('\n');
  for (const line of listed.slice(1, 91)) {
    const [level, , pushes] = line.split('\t').map(Number);
    const outcome = expectSolved(warehouseOf(levels[level! - 1]!.board.join('\n')), OPTIMAL);
    expect(outcome.pushes, `level ${level}`).toBeLessThanOrEqual(pushes!);
  }
});
