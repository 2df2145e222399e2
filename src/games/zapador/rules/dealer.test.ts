import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Options } from '../../../engine/contract/game.ts';
import { play } from '../../testing.ts';
import { errorOf, layoutOf, staged, start, winsByLogic } from '../testing/play.ts';
import type { Zapador } from './types.ts';

function opened(options: Options<Zapador>, first: number) {
  const run = start(options);
  const { width, height } = run.look().detail;
  const [x, y] = [first % width, Math.floor(first / width) % height];
  return { run: play(run, `open ${x} ${y}`), x, y };
}

function expectFair(options: Options<Zapador>, first: number) {
  const { run, x, y } = opened(options, first);
  const { board, stats } = run.observe();
  const mines = layoutOf(run).join('').replaceAll('.', '').length;
  const found = { first: board[y]![x], mines, won: winsByLogic(run) };
  expect(found, JSON.stringify({ options, x, y })).toEqual({
    first: '0',
    mines: stats.mines,
    won: true,
  });
}

test('the checker stops at a guess, and gets past a pair of numbers and a wall', () => {
  expect(winsByLogic(staged('o.*\no..'))).toBe(false);
  expect(winsByLogic(staged('.*.*.\nooooo'))).toBe(true);
  expect(winsByLogic(staged('o.*.'))).toBe(true);
  expect(winsByLogic(opened({ level: 4, deal: 'random' }, 312).run)).toBe(false);
});

test.each([1, 2, 3, 4])('Z7: level %i is finished by logic alone, from any first tile', (level) => {
  for (let seed = 0; seed < 12; seed++) expectFair({ level, seed }, seed * 67);
});

test.each([1, 2, 3])('Z7: so is classic level %i', (level) => {
  for (let seed = 0; seed < 8; seed++) expectFair({ mode: 'classic', level, seed }, seed * 67);
});

test('Z7: so is 5×5 at 35 %, from each of its tiles', () => {
  for (let seed = 0; seed < 250; seed++) expectFair({ size: 5, percent: 35, seed }, seed);
});

test('Z7: so is 32×32 at 35 %, from a corner, an edge and the middle', () => {
  for (const first of [0, 1023, 15, 528]) expectFair({ size: 32, percent: 35, seed: first }, first);
});

test('Z7: so is any size and share', () => {
  const options = fc.record({
    size: fc.integer({ min: 5, max: 32 }),
    percent: fc.integer({ min: 10, max: 35 }),
    seed: fc.nat(),
  });
  fc.assert(fc.property(options, fc.nat(), expectFair), { seed: 7, numRuns: 25 });
});

test('Z7: so is every small classic shape that is not refused, at its fullest', () => {
  let shapes = 0;
  for (let width = 1; width <= 6; width++) {
    for (let height = 1; height <= 6; height++) {
      const fullest = Array.from({ length: 12 }, (_, i) => ({ width, height, mines: 12 - i }))
        .map((shape) => ({ mode: 'classic' as const, ...shape }))
        .find((options) => !errorOf(() => start(options)));
      if (!fullest) continue;
      shapes++;
      for (let seed = 0; seed < width * height; seed++) expectFair({ ...fullest, seed }, seed);
    }
  }
  expect(shapes).toBe(27);
});

test.each([
  [100, 1, 35],
  [2, 100, 70],
  [100, 3, 104],
  [4, 100, 139],
])('Z7: so is a strip of %i by %i with %i mines', (width, height, mines) => {
  for (const seed of [0, 49, 99]) expectFair({ mode: 'classic', width, height, mines, seed }, seed);
});

test('Z7: repair leaves the mines of Extremo evenly spread, far from the first tile and near it', () => {
  let far = 0;
  for (let seed = 0; seed < 40; seed++) {
    const corner = layoutOf(opened({ level: 4, seed }, 0).run)
      .slice(17)
      .map((row) => row.slice(17));
    far += corner.join('').replaceAll('.', '').length;
  }
  expect(Math.abs(far / (40 * 64) - 190 / 621)).toBeLessThan(0.04);
});

test.each([
  ['area', 16, [6, 7, 8, 11, 12, 13, 16, 17, 18]],
  ['tile', 24, [12]],
] as const)(
  'Z7, Z10: a random deal spares the first %s, and is uniform on the rest',
  (firstOpen, room, spared) => {
    const options = {
      mode: 'classic',
      width: 5,
      height: 5,
      mines: 8,
      deal: 'random',
      firstOpen,
    } as const;
    const games = 1500;
    const layouts = Array.from({ length: games }, (_, seed) =>
      layoutOf(opened({ ...options, seed }, 12).run).join(''),
    );
    for (let tile = 0; tile < 25; tile++) {
      const share = layouts.filter((layout) => layout[tile] === '*').length / games;
      if (spared.includes(tile as never)) expect(share).toBe(0);
      else expect(Math.abs(share - 8 / room)).toBeLessThan(0.045);
    }
  },
);

test('Z7: the deal depends on the seed and the first tile, and not on marks or time', () => {
  const dealt = (seed: number, script: string) => layoutOf(play(start({ level: 2, seed }), script));
  expect(dealt(1, 'mark 9 9; doubt 0 0; wait 70; open 3 3')).toEqual(dealt(1, 'open 3 3'));
  expect(dealt(2, 'open 3 3')).not.toEqual(dealt(1, 'open 3 3'));
});

test('Z7: a given board is never redealt', () => {
  const run = play(start({ board: '*..\n...', deal: 'fair' }), 'open 0 0');
  expect(run.observe()).toMatchObject({ status: 'lost', board: ['*--', '---'] });
});
