import { expect, test } from 'vitest';
import type { Options } from '../../../engine/contract/game.ts';
import { play } from '../../testing.ts';
import { errorOf, layoutOf, start } from '../testing/play.ts';
import type { Zapador } from './types.ts';

type Given = Options<Zapador>;

function shapeOf(options: Given) {
  const layout = layoutOf(play(start(options), 'open 0 0'));
  const mines = layout.join('').replaceAll('.', '').length;
  expect(start(options).observe().stats.mines).toBe(mines);
  return [layout[0]!.length, layout.length, mines];
}

test('Z1: the four difficulties', () => {
  expect([1, 2, 3, 4].map((level) => shapeOf({ level }))).toEqual([
    [10, 10, 10],
    [15, 15, 35],
    [20, 20, 80],
    [25, 25, 190],
  ]);
  expect(errorOf(() => start({ level: 5 }))).toMatchObject({ code: 'invalid-option' });
});

test.each([
  [5, 10, 3],
  [5, 35, 8],
  [5, 14, 4],
  [11, 10, 13],
  [12, 20, 29],
  [12, 21, 30],
  [32, 10, 103],
  [32, 35, 358],
])('Z2: size %i at %i per cent has %i mines', (size, percent, mines) => {
  expect(shapeOf({ size, percent })).toEqual([size, size, mines]);
});

test('Z2: no whole number that keeps the share within 10–35 % is nearer', () => {
  for (let size = 5; size <= 32; size++) {
    for (let percent = 10; percent <= 35; percent++) {
      const tiles = size * size;
      const { mines } = start({ size, percent }).look().stats;
      const allowed = (count: number) => count * 100 >= tiles * 10 && count * 100 <= tiles * 35;
      const off = (count: number) => Math.abs(count * 100 - tiles * percent);
      expect(allowed(mines)).toBe(true);
      expect([mines - 1, mines + 1].filter((n) => allowed(n) && off(n) < off(mines))).toEqual([]);
    }
  }
});

test.each([
  ['size', 4],
  ['size', 33],
  ['size', 10.5],
  ['percent', 9],
  ['percent', 36],
  ['percent', '20'],
])('Z2: %s %j is refused', (subject, value) => {
  const error = errorOf(() => start({ size: 10, percent: 20, [subject]: value }));
  expect(error).toMatchObject({ code: 'invalid-option', facts: { subject } });
});

test('Z2: a size or a share that is left out comes from the level', () => {
  expect(shapeOf({ level: 3, size: 10 })).toEqual([10, 10, 20]);
  expect(shapeOf({ level: 3, percent: 30 })).toEqual([20, 20, 120]);
});

test('Z2: the share of a level is rounded to a whole per cent, and the run is level 1', () => {
  expect(start({ level: 2, size: 10 }).setup).toMatchObject({ percent: 16, level: 1 });
  expect(start({ level: 4, size: 10 }).setup).toMatchObject({ percent: 30, level: 1 });
});

test('Z2, Z7: each level, size, share, deal and first open has its own table', () => {
  const tables: [Given, string | undefined][] = [
    [{}, 'original/1/fair'],
    [{ level: 4, deal: 'random' }, 'original/4/random'],
    [{ size: 12, percent: 20 }, 'original/12x12-20/fair'],
    [{ size: 12, percent: 21, level: 3 }, 'original/12x12-21/fair'],
    [{ size: 13, percent: 20, deal: 'random' }, 'original/13x13-20/random'],
    [{ mode: 'classic', level: 2 }, 'classic/2/fair'],
    [{ mode: 'classic', deal: 'random' }, 'classic/1/random'],
    [{ mode: 'classic', level: 3, firstOpen: 'tile' }, 'classic/3/random-tile'],
    [{ mode: 'classic', width: 30, height: 16, mines: 99 }, 'classic/3/fair'],
    [{ mode: 'classic', width: 30, height: 16, mines: 98 }, undefined],
    [{ board: '*.' }, undefined],
  ];
  for (const [options, table] of tables) {
    const run = start(options);
    expect(run.table).toBe(table);
    expect(start(run.setup).setup).toEqual(run.setup);
  }
});

test('Z10: the three classic levels, and any shape to 100', () => {
  expect([1, 2, 3].map((level) => shapeOf({ mode: 'classic', level }))).toEqual([
    [9, 9, 10],
    [16, 16, 40],
    [30, 16, 99],
  ]);
  expect(shapeOf({ mode: 'classic', width: 100, height: 7, mines: 70 })).toEqual([100, 7, 70]);
  expect(shapeOf({ mode: 'classic', level: 2, height: 100 })).toEqual([16, 100, 40]);
  for (const shape of [{ width: 101 }, { height: 101 }, { width: 0 }, { mines: 0 }, { level: 4 }]) {
    expect(errorOf(() => start({ mode: 'classic', ...shape }))).toMatchObject({
      code: 'invalid-option',
    });
  }
});

const TEN = { mode: 'classic', width: 10, height: 10 } as const;

test('Z10: the limits themselves are allowed', () => {
  expect(start({ ...TEN, mines: 35 }).setup).toMatchObject({ deal: 'fair', firstOpen: 'area' });
  expect(shapeOf({ ...TEN, mines: 91, deal: 'random' })).toEqual([10, 10, 91]);
  expect(shapeOf({ ...TEN, mines: 99, firstOpen: 'tile' })).toEqual([10, 10, 99]);
  expect(start({ ...TEN, firstOpen: 'tile' }).setup.deal).toBe('random');
});

test('Z10: the height is from 1, the mines up to 9999, and a custom shape is level 1', () => {
  const widest = { mode: 'classic', level: 2, width: 100, height: 100, firstOpen: 'tile' } as const;
  expect(start({ ...widest, mines: 9999 }).look()).toMatchObject({ level: 1 });
  for (const shape of [{ mines: 10_000 }, { height: 0 }]) {
    expect(errorOf(() => start({ ...widest, ...shape }))).toMatchObject({ code: 'invalid-option' });
  }
});

test.each<[Given, string]>([
  [{ mode: 'classic', width: 20, height: 20, mines: 141 }, 'deal'],
  [{ ...TEN, mines: 36 }, 'deal'],
  [{ ...TEN, mines: 36, deal: 'fair' }, 'deal'],
  [{ ...TEN, firstOpen: 'tile', deal: 'fair' }, 'deal'],
  [{ ...TEN, height: 2, mines: 3 }, 'deal'],
  [{ ...TEN, width: 2, mines: 3 }, 'deal'],
  [{ ...TEN, mines: 92, deal: 'random' }, 'mines'],
  [{ ...TEN, mines: 100, firstOpen: 'tile' }, 'mines'],
  [{ mode: 'classic', size: 10 }, 'size'],
  [{ width: 10 }, 'width'],
  [{ firstOpen: 'tile' }, 'firstOpen'],
  [{ board: '*.', percent: 10 }, 'percent'],
])('Z10: %j is refused for its "%s"', (options, subject) => {
  const error = errorOf(() => start(options));
  expect(error).toMatchObject({ code: 'conflicting-options', facts: { subject } });
});

test('a malformed board is refused with its place', () => {
  const error = errorOf(() => start({ board: '..*\n.F.' }));
  expect(error).toMatchObject({ code: 'board-unknown-symbol', line: 2, column: 2 });
});
