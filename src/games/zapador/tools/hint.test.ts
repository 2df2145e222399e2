import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createDice, randomBelow } from '../../../engine/board/random.ts';
import { play } from '../../testing.ts';
import type { Numbered, Question, SafeStep } from '../rules/types.ts';
import {
  chancesByBruteForce,
  layoutOf,
  layoutsFitting,
  staged,
  start,
  sumAt,
} from '../testing/play.ts';
import { advise } from './hint.ts';

type Sapping = ReturnType<typeof start>;

const ask = (run: Sapping, type: Question['type']) => advise(run.look(), { type });

function chancesIn(run: Sapping) {
  const advice = ask(run, 'chances');
  if (advice.type !== 'chances') throw new Error(`The answer is ${advice.type}`);
  return advice.chances;
}

/** A small board with some safe tiles open here and there, and marks that may well be wrong. */
function smallPosition(seed: number) {
  const dice = createDice(seed);
  const [width, height] = [3 + randomBelow(dice, 4), 3 + randomBelow(dice, 2)];
  const row = () =>
    Array.from({ length: width }, () => '***..ooooo'[randomBelow(dice, 10)]).join('');
  const run = staged(Array.from({ length: height }, row).join('\n'));
  for (const type of ['mark', 'mark', 'doubt'] as const) {
    run.act({ type, x: randomBelow(dice, width), y: randomBelow(dice, height) });
  }
  return run;
}

const smallPositions = fc
  .nat()
  .map(smallPosition)
  .filter(
    (run) => run.status === 'playing' && run.look().detail.tiles.replace(/\d/g, '').length <= 14,
  );

/** The step's numbers, and nothing else on the board, must force its mines and its safe tile. */
function expectProven(run: Sapping, step: SafeStep) {
  const { board, detail } = run.observe();
  const indexOf = ({ x, y }: { x: number; y: number }) => y * detail.width + x;
  const sumOf = ({ x, y, count }: Numbered) => ({ ...sumAt(board, x, y), mines: count });
  const sums = [...step.numbers, ...step.support].map(sumOf);
  const covered = [...detail.tiles.matchAll(/\D/g)].map((at) => at.index);
  if (step.reason === 'mine-count') sums.push({ tiles: covered, mines: run.look().stats.mines });
  const layouts = layoutsFitting(covered, sums);
  expect(layouts.length).toBeGreaterThan(0);
  expect(layouts.some((layout) => layout.includes(indexOf(step.at)))).toBe(false);
  const mines = step.mines.map(indexOf);
  expect(layouts.every((layout) => mines.every((mine) => layout.includes(mine)))).toBe(true);
}

/** Numbers scattered all over a large board, which tie its covered tiles into one knot. */
function tangle() {
  const row = (y: number) =>
    Array.from({ length: 60 }, (_, x) => {
      if (x % 2 === 1 && y % 2 === 1) return 'o';
      return (x + y) % 2 === 1 && y % 2 === 0 ? '*' : '.';
    }).join('');
  return staged(Array.from({ length: 60 }, (_, y) => row(y)).join('\n'));
}

describe('chances', () => {
  test('equal a brute-force count on small random positions, whatever is marked', () => {
    const property = fc.property(smallPositions, (run) => {
      const { board, stats } = run.observe();
      const exactly = (chance: number | null) =>
        chance === null || Number.isInteger(chance) ? chance : expect.closeTo(chance, 10);
      expect(chancesIn(run)).toEqual(chancesByBruteForce(board, stats.mines).map(exactly));
    });
    fc.assert(property, { seed: 6, numRuns: 500 });
  });

  test('add up to the mine count on a board whose layouts no float could count', () => {
    const run = play(
      start({ mode: 'classic', width: 100, height: 100, mines: 3000, deal: 'random' }),
      'open 50 50',
    );
    layoutOf(run).forEach((row, y) => {
      for (let x = 0; x < 100 && y % 9 === 0; x++)
        if (row[x] === '.') run.act({ type: 'open', x, y });
    });
    const total = chancesIn(run).reduce((sum: number, chance) => sum + (chance ?? 0), 0);
    expect(total).toBeCloseTo(3000, 6);
  });

  test('are all 0 before the deal, and even on a given board', () => {
    expect(new Set(chancesIn(start()))).toEqual(new Set([0]));
    expect(chancesIn(start({ board: '*...' }))).toEqual([0.25, 0.25, 0.25, 0.25]);
  });

  test('a position that is too hard says so', () => {
    const run = tangle();
    expect([ask(run, 'chances'), ask(run, 'step')]).toEqual([
      { type: 'too-hard' },
      { type: 'too-hard' },
    ]);
    expect(ask(play(run, 'open 1 0'), 'review')).toEqual({ type: 'too-hard' });
  });
});

describe('a step', () => {
  test('is given exactly when a safe tile exists, and its numbers prove it', () => {
    const reasons = new Set();
    const property = fc.property(smallPositions, (run) => {
      const { board, stats, detail } = run.observe();
      const chances = chancesByBruteForce(board, stats.mines);
      const least = Math.min(...chances.filter((chance) => chance !== null));
      const step = ask(run, 'step');
      if (step.type !== 'safe' && step.type !== 'guess') throw new Error(step.type);
      expect(step.type).toBe(least === 0 ? 'safe' : 'guess');
      expect(chances[step.at.y * detail.width + step.at.x]).toBe(least);
      if (step.type === 'safe') expectProven(run, step);
      else expect(step.chance).toBeCloseTo(least, 10);
      reasons.add(step.type === 'safe' ? step.reason : step.type);
    });
    fc.assert(property, { seed: 6, numRuns: 700 });
    expect(reasons).toEqual(
      new Set(['empty', 'satisfied', 'pair', 'group', 'mine-count', 'guess']),
    );
  });

  test('before the deal, any tile is safe', () => {
    expect(ask(start(), 'step')).toMatchObject({ type: 'safe', reason: 'first-open', numbers: [] });
  });

  test('takes the diagonal of an empty tile before anything harder', () => {
    expect(ask(staged('o..*\n....\n....\n*...'), 'step')).toMatchObject({
      reason: 'empty',
      at: { x: 2, y: 2 },
      numbers: [{ x: 1, y: 1, count: 0 }],
    });
  });

  test('shows a satisfied number with its mine and the number that proves it', () => {
    expect(ask(play(staged('o*o.*'), 'mark 3 0'), 'step')).toEqual({
      type: 'safe',
      at: { x: 3, y: 0 },
      reason: 'satisfied',
      numbers: [{ x: 2, y: 0, count: 1 }],
      mines: [{ x: 1, y: 0 }],
      support: [{ x: 0, y: 0, count: 1 }],
      marked: true,
    });
  });

  test('gives a pair with the number that forces the mines first', () => {
    expect(ask(staged('*..*\noo..'), 'step')).toMatchObject({
      reason: 'pair',
      at: { x: 2 },
      numbers: [
        { x: 0, y: 1 },
        { x: 1, y: 1 },
      ],
    });
  });

  test('never trusts a mark', () => {
    expect(ask(play(staged('o.*\no..'), 'mark 2 0'), 'step')).toMatchObject({
      type: 'guess',
      chance: 0.5,
    });
  });

  test('is still found beside a knot that is too hard to count', () => {
    const run = play(tangle(), 'open 0 0; open 0 1');
    expect(ask(run, 'step')).toMatchObject({ type: 'safe' });
  });

  test('after step finishes a fair board', () => {
    const run = start({ level: 3, seed: 5 });
    while (run.status === 'playing') {
      const step = ask(run, 'step');
      if (step.type !== 'safe') throw new Error(step.type);
      run.act({ type: 'open', ...step.at });
    }
    expect(run.status).toBe('won');
    expect(ask(run, 'step')).toEqual({ type: 'none' });
  });
});

describe('a review', () => {
  test('shows the safe move that there was', () => {
    expect(ask(play(staged('o*o.*'), 'open 4 0'), 'review')).toMatchObject({
      type: 'review',
      best: { type: 'safe', at: { x: 3, y: 0 } },
      chance: 1,
    });
  });

  test('says that there was none, whatever the losing chord went on to open', () => {
    const run = play(staged('o*.\n...'), 'mark 0 1; chord 0 0');
    expect(ask(run, 'review')).toMatchObject({ best: { type: 'safe', reason: 'mine-count' } });
    const forced = play(staged('o*\n..'), 'mark 0 1; chord 0 0');
    const third = expect.closeTo(1 / 3, 10);
    expect(ask(forced, 'review')).toMatchObject({
      best: { type: 'guess', chance: third },
      chance: third,
    });
  });

  test('is only for a game lost to a mine', () => {
    expect(ask(start(), 'review')).toEqual({ type: 'none' });
    expect(ask(play(start(), 'control end lost'), 'review')).toEqual({ type: 'none' });
  });
});
