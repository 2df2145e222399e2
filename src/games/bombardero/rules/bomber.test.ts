import { expect, test } from 'vitest';
import type { Options } from '../../../engine/contract/game.ts';
import type { Run } from '../../../engine/run/run.ts';
import { eventsOf, play, startOn } from '../../testing.ts';
import { bombardero } from '../index.ts';
import type { Bombardero } from './types.ts';

const on = (board: string, options?: Options<Bombardero>) => startOn(bombardero, board, options);
const bomber = (run: Run<Bombardero>) => run.look().detail.bomber;
const board = (run: Run<Bombardero>) => run.observe().board;

/** One corridor, and a monster walled in so that the passage stays shut. */
const corridor = (row: string, options?: Options<Bombardero>) => on(`${row}#M`, options);

test('B2: he goes 4 tiles a second, and a monster 2', () => {
  const run = play(on('P.......#M.....'), 'move right; wait 100');
  expect(bomber(run).x).toBe(40_000);
  expect(run.look().detail.monsters[0]!.x).toBe(110_000);
});

test('B2: `move` walks until `stop`, and finishes its tile', () => {
  const stoppedAfter = (ticks: number) =>
    bomber(play(corridor('P.....'), `move right; wait ${ticks}; stop; wait 200`));
  expect([0, 1, 25, 26].map((ticks) => stoppedAfter(ticks).x / 10_000)).toEqual([1, 1, 1, 2]);
  expect(stoppedAfter(26).moving).toBe(false);
  expect(stoppedAfter(900).x).toBe(50_000);
});

test('B2: he finishes his tile before he turns, back too', () => {
  const run = play(corridor('.P...'), 'move right; wait 5; move left; wait 20');
  expect(bomber(run)).toMatchObject({ x: 20_000, facing: 'left' });
  expect(bomber(play(run, 'wait 25'))).toMatchObject({ x: 10_000, heading: 'left' });
});

test('B2: he starts facing right; `face`, or `move` toward a wall, only turns him', () => {
  const run = corridor('.P..');
  expect(bomber(run).facing).toBe('right');
  expect(bomber(play(run, 'face left; wait 50'))).toMatchObject({ x: 10_000, facing: 'left' });
  expect(bomber(play(run, 'move up; wait 50'))).toMatchObject({ x: 10_000, y: 0, facing: 'up' });
  play(run, 'move right; wait 5; face down; wait 100');
  expect(bomber(run)).toMatchObject({ x: 20_000, facing: 'down', moving: false });
});

test('B2: a bomb blocks him', () => {
  expect(board(play(corridor('P...'), 'bomb; move right; wait 100'))).toEqual(['Po..#M']);
});

test('B3: meeting a monster loses at once, whatever the gap', () => {
  expect(play(on('P..M'), 'wait 500').look()).toMatchObject({ cause: 'caught', tick: 120 });
  expect(play(on('P..M'), 'move right; wait 500').tick).toBe(40);
  expect(play(on('P...M'), 'move right; wait 500').tick).toBe(57);
});

test('B3: a bomb blocks monsters, which pass through each other', () => {
  const run = play(on('P..M.M'), 'bomb');
  for (let look = 0; look < 29; look++) {
    const { monsters } = play(run, 'wait 10').look().detail;
    expect(Math.min(...monsters.map(({ x }) => x))).toBeGreaterThanOrEqual(20_000);
  }
  const { monsters } = play(on('P#M...M'), 'wait 150').look().detail;
  expect(monsters.map(({ x }) => x)).toEqual([50_000, 30_000]);
});

test('B4: a bomb goes on the tile in front of him, and costs one', () => {
  const run = play(corridor('.P.'), 'face left; bomb');
  expect(run.observe()).toMatchObject({ board: ['oP.#M'], stats: { bombs: 11 } });
});

test.each([
  ['a wall', 'P#M', ''],
  ['the edge', 'P.#M', 'face left'],
  ['a bomb', 'P.#M', 'bomb'],
  ['a monster', 'PM', ''],
  ['a monster entering', 'P.M', 'wait 1'],
  ['an empty stock', 'P.#M', 'control bombs 0'],
  ['the passage', 'P#', ''],
])('B4: a bomb is refused by %s, and costs nothing', (_, picture, script) => {
  const run = play(on(picture), script);
  const before = run.observe();
  expect(run.legalActions()).not.toContainEqual({ type: 'bomb' });
  expect(run.act({ type: 'bomb' })).toBe(false);
  expect(run.observe()).toEqual(before);
});

test('B4: pressed between tiles it waits until he arrives, and he may already turn to run', () => {
  const run = play(corridor('.P...'), 'move right; wait 10; bomb; move left; wait 14');
  expect(run.look().stats.bombs).toBe(12);
  expect(run.act({ type: 'bomb' })).toBe(false);
  expect(board(play(run, 'wait 1'))).toEqual(['..Po.#M']);
  expect(run.look().detail.bombs[0]!.fuse).toBe(300);
  expect(board(play(run, 'wait 50'))).toEqual(['P..o.#M']);
});

test('B4: between tiles the last bomb can wait too, and an empty stock is refused', () => {
  const walking = (bombs: number) => play(corridor('P...'), `control bombs ${bombs}; move right`);
  expect(walking(0).act({ type: 'bomb' })).toBe(false);
  const run = walking(1);
  expect(bomber(run).bombWaits).toBe(false);
  expect(bomber(play(run, 'bomb')).bombWaits).toBe(true);
});

test('B4: a bomb that waited and meets a wall costs nothing', () => {
  const run = corridor('P.');
  const events = eventsOf(run);
  expect(play(run, 'move right; wait 5; bomb; wait 50').look().stats.bombs).toBe(12);
  expect(events).toEqual([{ type: 'bomb-refused' }]);
});
