import fc from 'fast-check';
import { expect, test } from 'vitest';
import { imagineWalker } from '../../bots/maze/foresight.ts';
import { parseDrawing } from '../drawing.ts';
import { DIRECTIONS, NO_TILE, type Direction } from '../grid.ts';
import { createDice } from '../random.ts';
import { createMaze, exitOf, stepsFrom, withTiles, type Maze } from './maze.ts';
import { runOn, steer, type Runner } from './steering.ts';
import { meet, roam, showWalker, tileOf, walk, walkerOn, type Walker } from './walker.ts';

function mazeOf(picture: string) {
  const drawing = parseDrawing(picture, '#.T');
  const is = (symbols: string) => (tile: number) => symbols.includes(drawing.symbols[tile]!);
  return createMaze(drawing, is('.T'), is('T'));
}

/** A walker that has gone so far from a tile's centre. */
function along(maze: Maze, tile: number, dir: Direction, units: number) {
  const walker = walkerOn(maze, tile, dir);
  walk(walker, maze, units, () => dir, undefined);
  return walker;
}

const RING = mazeOf('T.....T');
const CROSS = mazeOf(`
  #.#
  ...
  #.#`);

test('A4: a walker glides, and stands on the tile nearest its centre', () => {
  expect(along(RING, 2, 'right', 4999)).toMatchObject({ x: 24_999, y: 0 });
  expect(tileOf(along(RING, 2, 'right', 4999))).toBe(2);
  expect(tileOf(along(RING, 2, 'right', 5000))).toBe(3);
  expect(tileOf(along(RING, 2, 'left', 5001))).toBe(1);
});

test('A4: two walkers meet within 0.6 of a tile, and no farther', () => {
  const still = walkerOn(RING, 3, 'up');
  expect(meet(RING, still, along(RING, 2, 'right', 3999))).toBe(false);
  expect(meet(RING, still, along(RING, 2, 'right', 4000))).toBe(true);
  const centre = walkerOn(CROSS, 4, 'up');
  expect(meet(CROSS, centre, along(CROSS, 1, 'down', 3999))).toBe(false);
  expect(meet(CROSS, centre, along(CROSS, 1, 'down', 4000))).toBe(true);
});

test('A4: round a corner, the distance is a straight line', () => {
  const above = along(CROSS, 4, 'up', 3600);
  expect(meet(CROSS, above, along(CROSS, 4, 'right', 4800))).toBe(true);
  expect(meet(CROSS, above, along(CROSS, 4, 'right', 4801))).toBe(false);
});

test('A4: they meet across a tunnel', () => {
  const leaving = along(RING, 0, 'left', 2000);
  expect(meet(RING, leaving, along(RING, 6, 'right', 1999))).toBe(false);
  expect(meet(RING, leaving, along(RING, 6, 'right', 2000))).toBe(true);
  expect(meet(RING, walkerOn(RING, 0, 'up'), walkerOn(RING, 6, 'up'))).toBe(false);
});

test('A4: head-on, two walkers cannot swap places, whatever the gap and the speeds', () => {
  const speed = fc.integer({ min: 200, max: 600 });
  const tile = fc.integer({ min: 0, max: 6 });
  const property = fc.property(tile, tile, speed, speed, (here, there, fast, slow) => {
    const one = walkerOn(RING, here, 'left');
    const other = walkerOn(RING, there, 'right');
    const gap = ((here - there + 7) % 7) * 10_000;
    for (let closed = 0; closed < gap && !meet(RING, one, other); closed += fast + slow) {
      walk(one, RING, fast, () => 'left', undefined);
      walk(other, RING, slow, () => 'right', undefined);
    }
    expect(meet(RING, one, other)).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});

function waysTaken(maze: Maze, walker: Walker, times: number) {
  const dice = createDice(1);
  const counts: Record<string, number> = {};
  for (let time = 0; time < times; time++) {
    const way = String(roam(walker, maze, dice));
    counts[way] = (counts[way] ?? 0) + 1;
  }
  return counts;
}

test('A4: a roamer picks evenly among the ways on, and never the way back', () => {
  const counts = waysTaken(CROSS, { ...walkerOn(CROSS, 4, 'right'), moving: true }, 9000);
  expect(Object.keys(counts).sort()).toEqual(['down', 'right', 'up']);
  for (const count of Object.values(counts)) expect(Math.abs(count - 3000)).toBeLessThan(150);
});

test('A4: a roamer turns back only where it must', () => {
  const movingOn = (maze: Maze, tile: number) => ({
    ...walkerOn(maze, tile, 'right'),
    moving: true,
  });
  expect(waysTaken(RING, movingOn(RING, 3), 50)).toEqual({ right: 50 });
  expect(waysTaken(CROSS, movingOn(CROSS, 5), 50)).toEqual({ left: 50 });
  expect(waysTaken(mazeOf('.'), movingOn(RING, 0), 50)).toEqual({ undefined: 50 });
  expect(Object.keys(waysTaken(CROSS, walkerOn(CROSS, 4, 'right'), 50))).toHaveLength(4);
});

test('a speed that does not divide a tile is exact over any route', () => {
  const square = mazeOf('..\n..');
  const walker = { ...walkerOn(square, 0, 'up'), moving: true };
  const dice = createDice(0);
  for (let tick = 0; tick < 101; tick++) walk(walker, square, 600, roam, dice);
  expect(walker).toMatchObject({ x: 9400, y: 10_000, heading: 'left' });
});

test('a tunnel needs both ends, and any other edge is a wall', () => {
  expect(exitOf(RING, 0, 'left')).toBe(6);
  expect(exitOf(mazeOf('T..'), 0, 'left')).toBe(NO_TILE);
  expect(exitOf(mazeOf('T'), 0, 'left')).toBe(NO_TILE);
  expect(exitOf(RING, 0, 'up')).toBe(NO_TILE);
  expect([...stepsFrom(RING, [0])]).toEqual([0, 1, 2, 3, 3, 2, 1]);
});

test('closing a tile leaves the maze that was copied as it was', () => {
  const closed = withTiles(CROSS, [4], 'closed');
  expect(exitOf(closed, 1, 'down')).toBe(NO_TILE);
  expect(exitOf(CROSS, 1, 'down')).toBe(4);
  expect(withTiles(closed, [4], 'open')).toEqual(CROSS);
});

test('however it is steered, a runner stays on the paths, glides, and is seen where it is', () => {
  const maze = mazeOf(`
    #####
    T...T
    #.#.#
    #...#`);
  const presses = fc.array(fc.tuple(fc.constantFrom(...DIRECTIONS), fc.nat(40)), {
    size: 'medium',
  });
  const property = fc.property(presses, (script) => {
    const runner: Runner = { position: walkerOn(maze, 6, 'up'), turn: undefined };
    let last = showWalker(maze, runner.position, 500);
    for (const [dir, ticks] of script) {
      steer(runner, maze, dir);
      for (let tick = 0; tick < ticks; tick++) {
        runOn(runner, maze, 500);
        const seen = showWalker(maze, runner.position, 500);
        const moved = Math.abs(seen.x - last.x) + Math.abs(seen.y - last.y);
        if (![0, 500, 49_500].includes(moved)) throw new Error(`It jumped ${moved} units`);
        last = seen;
      }
      const { from, to, gone } = runner.position;
      expect([5, 6, 7, 8, 9, 11, 13, 16, 17, 18]).toContain(tileOf(runner.position));
      const imagined = imagineWalker(maze, showWalker(maze, runner.position, 500));
      expect(imagined).toMatchObject({ from, to, gone });
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
