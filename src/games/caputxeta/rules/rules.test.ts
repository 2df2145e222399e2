import { expect, test } from 'vitest';
import type { Options } from '../../../engine/contract/game.ts';
import { startRun, type Run } from '../../../engine/run/run.ts';
import { botPlays, eventsOf, play, seedsRolling, startOn } from '../../testing.ts';
import { caputxeta } from '../index.ts';
import type { Caputxeta } from './types.ts';

const on = (board: string, options?: Options<Caputxeta>) => startOn(caputxeta, board, options);
const girl = (run: Run<Caputxeta>) => run.look().detail.girl;
const wolf = (run: Run<Caputxeta>) => run.look().detail.wolves[0]!;
const fruits = (run: Run<Caputxeta>) => run.look().detail.fruits;

/** Five fruits out of her reach, so that no others are put in her way. */
const SHELF = '#11111';

test('C2: she has 3 lives, waits for a press, and goes 5 tiles a second until a wall', () => {
  const run = play(on(`C.......${SHELF}`), 'wait 50');
  expect(run.look().stats.lives).toBe(3);
  expect(girl(run)).toMatchObject({ x: 0, moving: false });
  expect(girl(play(run, 'move right; wait 100')).x).toBe(50_000);
  expect(girl(play(run, 'wait 100'))).toMatchObject({ x: 70_000, moving: false });
});

test('C2: she turns back at once, and a turn waits until it is possible', () => {
  const run = on(`..C.${SHELF}\n.#########`);
  expect(girl(play(run, 'move right; wait 10; move left; wait 1')).x).toBe(24_500);
  expect(girl(play(run, 'move down; wait 100'))).toMatchObject({ x: 0, y: 10_000 });
});

test('C3: four wolves, each of its own colour', () => {
  const { wolves } = startRun(caputxeta).look().detail;
  expect(wolves.map(({ colour }) => colour)).toEqual(['grey', 'brown', 'black', 'white']);
});

test('C3: their speed rises evenly from 0.5 to 0.9 of hers', () => {
  for (let level = 1; level <= 20; level++) {
    const share = wolf(play(on('W........#C', { level }), 'wait 100')).x / 50_000;
    const exact = 0.5 + (0.4 * (level - 1)) / 19;
    expect(Math.abs(share - exact)).toBeLessThan(level % 19 === 1 ? 1e-9 : 0.002);
  }
});

test.each([
  [1, 0.3],
  [11, 0.537],
  [20, 0.75],
])('C3: at a junction in level %i, it takes the shortest way with chance %f', (level, q) => {
  // She is nearer to the right as the crow flies, but the way to her is to the left.
  const board = '.W.#\n.###\n...C';
  let toward = 0;
  for (let seed = 0; seed < 3000; seed++) {
    if (wolf(play(on(board, { level, seed }), 'wait 1')).heading === 'left') toward++;
  }
  expect(Math.abs(toward / 3000 - (q + (1 - q) / 2))).toBeLessThan(0.02);
});

test.each([
  [1, 300],
  [20, 750],
])('C3: in level %i, exactly %i rolls in 1000 send it the shortest way', (level, rolls) => {
  const goesToHer = (seed: number) =>
    wolf(play(on(`C.W.${SHELF}`, { level, seed }), 'wait 1')).heading === 'left';
  expect(seedsRolling(rolls - 1, 1000).every(goesToHer)).toBe(true);
  expect(seedsRolling(rolls, 1000).every(goesToHer)).toBe(false);
});

test('C3: it takes the shortest way from beside her too, and roams on her own tile', () => {
  for (const seed of seedsRolling(0, 1000)) {
    expect(wolf(play(on(`CW.${SHELF}`, { seed }), 'wait 1')).heading).toBe('left');
  }
  // One wolf catches her, and the other crosses her tile while she is safe.
  for (let seed = 0; seed < 10; seed++) {
    const run = play(on(`WCW${SHELF}\n#.#######`, { level: 20, seed }), 'wait 30');
    expect(run.look().detail.wolves[1]).toMatchObject({ state: 'hunting', moving: true });
  }
});

test('C3: the shortest way may be back, but only from a junction', () => {
  // The wolf runs off to the right, or is dropped from the count.
  const turnsBack = (board: string) => (seed: number) => {
    const run = play(on(board, { seed }), 'wait 1');
    return wolf(run).heading === 'right' && wolf(play(run, 'wait 50')).heading === 'left';
  };
  const seeds = Array.from({ length: 100 }, (_, seed) => seed);
  expect(seeds.some(turnsBack('C...W...\n#####.##'))).toBe(true);
  expect(seeds.some(turnsBack('C...W...\n########'))).toBe(false);
});

test.each([
  ['1', 25],
  ['2', 50],
  ['3', 75],
  ['4', 100],
])('C4: fruit %s gives %i points', (symbol, points) => {
  const { score, stats } = play(on(`C${symbol}${SHELF}`), 'move right; wait 20').look();
  expect([score, stats.levelPoints, stats.lives]).toEqual([points, points, 3]);
});

test('C4: an apple gives a life and no points, and lives stop at 9', () => {
  const run = play(on(`Caaaaaaa${SHELF}`), 'move right; wait 20');
  expect(run.look()).toMatchObject({ score: 0, stats: { lives: 4 } });
  expect(play(run, 'wait 100').look().stats.lives).toBe(9);
  expect(play(run, 'wait 100').look().stats.lives).toBe(9);
  expect(run.observe().board[0]).not.toContain('a');
});

test('C4: five fruits are always out, each put 5 or more tiles from her', async () => {
  const run = startRun(caputxeta, { level: 12 });
  const distances: number[] = [];
  run.listen((event) => {
    if (event.type !== 'fruit-came') return;
    const { x, y } = girl(run);
    const ahead = (units: number, at: number) => Math.abs(units / 10_000 - at);
    distances.push(ahead(x, event.at.x) + ahead(y, event.at.y));
  });
  await botPlays(run, 'good', () => {
    expect(fruits(run).filter(({ kind }) => kind !== 'apple')).toHaveLength(5);
    return run.status !== 'playing';
  });
  expect(distances.length).toBeGreaterThan(15);
  expect(Math.min(...distances)).toBeGreaterThanOrEqual(4.5);
});

test('C4: fruit takes any tile from the fifth on, and without room the farthest', () => {
  const columns = new Set<number>();
  for (let seed = 0; seed < 40; seed++) {
    for (const { at } of fruits(on('C...........', { seed }))) columns.add(at.x);
  }
  expect([...columns].sort((a, b) => a - b)).toEqual([5, 6, 7, 8, 9, 10, 11]);
  expect(on('C.......').observe().board[0]).toMatch(/^C\.\.\d{5}$/);
  expect(on('C..#...').observe().board[0]).toMatch(/^C\d\d#\.\.\.$/);
});

test('C4: fruit is never put under a wolf, even where one other tile is left for it', () => {
  for (let seed = 0; seed < 40; seed++) {
    expect(on('C.....W#1111', { seed }).observe().board[0]).toMatch(/^C\.{4}\dW/);
  }
});

test('C4: the odds of cherry, pear, grapes and melon are 5:3:1:1', () => {
  const counts = { cherry: 0, pear: 0, grapes: 0, melon: 0, apple: 0 };
  for (let seed = 0; seed < 2000; seed++) {
    for (const { kind } of fruits(startRun(caputxeta, { seed }))) counts[kind]++;
  }
  const tenths = Object.values(counts).map((count) => Math.round(count / 200) / 5);
  expect(tenths).toEqual([5, 3, 1, 1, 0]);
});

test('C4: one apple appears in a level, at half its target', () => {
  const run = on(`C43114.........${SHELF}`);
  const events = eventsOf(run) as Caputxeta['event'][];
  const apples = () => events.filter((event) => event.type === 'fruit-came').length;
  expect(play(run, 'move right; wait 40').score).toBe(175);
  expect(apples()).toBe(0);
  expect(play(run, 'wait 20').score).toBe(200);
  expect(run.observe().board[0]).toContain('a');
  expect(play(run, 'wait 300').look().stats.lives).toBe(4);
  expect(apples()).toBe(1);
});

test('C5: a wolf takes a life, she is back on her start, and it is away for 10 s', () => {
  // She walks a tile and stops; the wolf comes 4.4 tiles at 2.5 a second.
  const run = on(`.C...W${SHELF}`);
  play(run, 'move left; wait 175');
  expect(run.look().stats).toMatchObject({ lives: 3, wolves: 1 });
  expect(play(run, 'wait 1').look().stats).toMatchObject({ lives: 2, wolves: 0 });
  expect(play(run, 'wait 999').observe().board).toEqual([`.C....${SHELF}`]);
  expect(play(run, 'wait 1').observe().board).toEqual([`.C...W${SHELF}`]);
  expect(run.look().stats).toMatchObject({ lives: 2, wolves: 1 });
});

test.each(['C....W', 'C.....W'])('C5: head-on in %s, they meet, and she stands still', (row) => {
  const run = play(on(row + SHELF), 'move right; move up; wait 100');
  expect(run.look().stats.lives).toBe(2);
  expect(girl(run)).toMatchObject({ x: 0, moving: false, turn: null });
});

test('C5: two wolves at once take one life, and she is safe for 2 s', () => {
  const run = play(on(`WCW${SHELF}`), 'wait 16');
  expect(run.look().stats).toMatchObject({ lives: 2, wolves: 1 });
  expect(play(run, 'wait 199').look().stats.lives).toBe(2);
  // The other has paced from end to end, and is on her as her safety ends.
  expect(girl(run)).toMatchObject({ state: 'safe', safeFor: 1 });
  expect(play(run, 'wait 1').look().stats.lives).toBe(1);
});

test('C5: with no life left the game is lost', () => {
  const run = play(on(`CW${SHELF}`), 'control lives 1; wait 100');
  expect(run.look()).toMatchObject({ status: 'lost', cause: 'caught', tick: 16 });
  expect(run.look().stats.lives).toBe(0);
  expect(on('C').act({ type: 'control', name: 'lives', value: 0 })).toBe(false);
});

test('C6: level 1 asks for 375 points, and each level 50 more, up to 1325', () => {
  const targets = [1, 2, 19, 20].map((level) => startRun(caputxeta, { level }).look().stats.target);
  expect(targets).toEqual([375, 425, 1275, 1325]);
  const run = play(on(`C44421${SHELF}`), 'move right; wait 89');
  expect(run.look()).toMatchObject({ status: 'playing', score: 350 });
  expect(play(run, 'wait 1').look()).toMatchObject({ status: 'won', score: 375 });
});

test('C6: only points earned within the level count, while score and lives carry over', async () => {
  const run = play(startRun(caputxeta), 'control score 5000; wait 1');
  expect(run.status).toBe('playing');
  await botPlays(run, 'good', () => run.status !== 'playing');
  const { score, stats } = run.look();
  expect(score).toBe(5000 + stats.levelPoints);
  expect(play(run, 'next').look()).toMatchObject({
    score,
    stats: { lives: stats.lives, levelPoints: 0, target: 425, wolves: 4 },
  });
  expect(fruits(run)).toHaveLength(5);
});

test('A1: reaching the target beats being caught in the same tick', () => {
  const script = 'move right; wait 70';
  const shortOfIt = play(on(`C4441.W${SHELF}`), 'wait 6; ' + script);
  expect(shortOfIt.look().stats.lives).toBe(2);
  const run = play(on(`C4443.W${SHELF}`), 'wait 6; ' + script);
  expect(run.look()).toMatchObject({ status: 'won', tick: 76, stats: { lives: 3 } });
});

test('C8: each is a sprite, with position, height, width and state; a fruit does nothing', () => {
  const run = on('.C#W.#1');
  const box = { y: 0, height: 10_000, width: 10_000 };
  expect(girl(run)).toMatchObject({ ...box, x: 10_000, state: 'exposed', safeFor: 0 });
  expect(wolf(run)).toMatchObject({ ...box, x: 30_000, state: 'hunting', colour: 'grey' });
  expect(wolf(run).returnsIn).toBe(0);
  const before = fruits(run);
  expect(before[0]).toMatchObject({ ...box, x: 60_000, state: 'ripe', kind: 'cherry' });
  expect(fruits(play(run, 'wait 5000'))).toEqual(before);
});

test('odd boards play on: one tile, two tiles, a wolf walled in', () => {
  expect(play(on('C'), 'move up; wait 100').observe().board).toEqual(['C']);
  expect(play(on('C#W'), 'wait 100').observe().board).toEqual(['C#W']);
  const run = on('C.');
  for (let lap = 0; lap < 10 && run.status === 'playing'; lap++) {
    for (const dir of ['right', 'left'] as const) {
      run.act({ type: 'move', dir });
      run.advance(20);
    }
  }
  expect(run.status).toBe('won');
});

test('a board needs exactly one Caputxeta', () => {
  expect(() => on('..W')).toThrow(/no Caputxeta/);
  expect(() => on('C.C')).toThrow(/more than one Caputxeta.*column 3/);
});

test('a clone goes its own way, and other games’ moves are refused', () => {
  const run = play(startRun(caputxeta), 'move left; wait 50');
  const before = run.observe();
  play(run.clone(), 'move right; wait 500');
  expect(run.act({ type: 'stop' } as never)).toBe(false);
  expect(run.observe()).toEqual(before);
});
