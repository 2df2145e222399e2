import { expect, test } from 'vitest';
import { startRun } from '../../../engine/run/run.ts';
import { eventsOf, play } from '../../testing.ts';
import { lumbricina } from '../index.ts';
import { circle, facing, headOf, steer, step } from '../testing/play.ts';

const MARATHON = { mode: 'marathon' };
const withScore = (run, score) => play(run, `control score ${score}`);

test.each([
  ['r', { score: 100, stats: { length: 4, speed: 6, inverted: false } }],
  ['b', { score: 500, stats: { length: 3, speed: 7, inverted: false } }],
  ['g', { score: 1000, stats: { length: 3, speed: 6, inverted: true } }],
  ['v', { score: 0, stats: { length: 2, speed: 9, inverted: false } }],
  ['y', { score: 0, stats: { length: 3, speed: 5, inverted: false } }],
  ['w', { score: 0, stats: { length: 3, speed: 9, inverted: false } }],
  ['o', { score: 0, status: 'playing', stats: { length: 3, speed: 6 } }],
  ['k', { score: 0, status: 'lost', cause: 'black-pill', stats: { speed: 6 } }],
])('L7: the points and effect of %s', (pill, expected) => {
  expect(step(facing(pill)).look()).toMatchObject(expected);
});

test('L7: orange doubles the score at once', () => {
  const run = withScore(facing('o'), 200);
  const events = eventsOf(run);
  expect(step(run).look()).toMatchObject({ score: 400, status: 'playing' });
  expect(events).toEqual([{ type: 'ate', pill: 'orange', points: 200, at: { x: 19, y: 4 } }]);
  expect(step(withScore(facing('o'), 6e14)).score).toBe(1e15);
});

test('L7: green swaps left and right, and leaves up and down', () => {
  const run = steer(step(facing('g', MARATHON)), 'ul');
  expect(headOf(run)).toEqual({ x: 20, y: 3 });
  expect(headOf(steer(run, 'dr'))).toEqual({ x: 19, y: 4 });
});

test('L7: white eats obstacles, and never the wall', () => {
  const run = step(facing('wXX#'), 3);
  expect(run.status).toBe('playing');
  expect(run.look().detail.ground).not.toContain('X');
  expect(step(run).look().cause).toBe('wall');
});

test('L7: an eaten obstacle leaves floor, and the rest of the bed as it was', () => {
  const { ground } = step(facing('wX'), 2).look().detail;
  expect(ground).toBe(facing('').look().detail.ground);
});

/** The worm's state after eating these pills, each put right in front of it. */
function afterEating(pills, mode = 'original') {
  const [rules] = lumbricina.rulesets.solo;
  const { laws } = rules;
  const bed = rules.create({ ...facing('').setup, mode }, laws);
  for (const pill of pills) {
    const tile = bed.body[0] - 1;
    bed.bonus = { tile, pill };
    while (bed.body[0] !== tile) rules.tick(bed, { tick: 0, laws, emit() {} });
  }
  return rules.stats(bed, laws, 0);
}

test('L7: violet shortens only a worm of three or more', () => {
  expect(afterEating(['violet', 'violet'])).toMatchObject({ length: 2, speed: 12 });
});

test('L8: speed is tiles a second, six at the start', () => {
  expect(headOf(play(facing(''), 'wait 349')).x).toBe(20 - 11);
  expect(headOf(play(facing(''), 'wait 350')).x).toBe(20 - 12);
  expect(headOf(play(step(facing('v')), 'wait 100')).x).toBe(19 - 9);
});

test('L8: speed stays from 3 to 20', () => {
  expect(afterEating(Array(4).fill('gold')).speed).toBe(3);
  expect(afterEating(Array(5).fill('violet')).speed).toBe(20);
  expect(afterEating([...Array(5).fill('violet'), 'gold']).speed).toBe(19);
  expect(afterEating([...Array(4).fill('violet'), 'white'], 'marathon').speed).toBe(20);
});

test.each([
  ['r', 399, 'playing'],
  ['r', 400, 'cleared'],
  ['r', 450, 'cleared'],
  ['r', 500, 'playing'],
  ['r', 900, 'cleared'],
  ['o', 300, 'cleared'],
  ['y', 500, 'playing'],
])('L9: %s at %i points leaves the run %s', (pill, score, status) => {
  expect(step(withScore(facing(pill), score)).status).toBe(status);
});

test('L9: passing two multiples of 500 changes by one level', () => {
  const run = play(step(withScore(facing('g'), 400)), 'next');
  expect(run.look()).toMatchObject({ level: 2, score: 1400, status: 'playing' });
});

test('L9: after the fifth layout comes the first, as level 6', () => {
  const run = withScore(startRun(lumbricina, { level: 5, seed: 15 }), 400);
  const { level, detail } = play(step(run, 2), 'next').look();
  expect(level).toBe(6);
  expect(detail.ground).toBe(startRun(lumbricina).look().detail.ground);
});

test.each(['v', 'y', 'w'])('L10: the effect of %s ends with the level', (pill) => {
  const run = step(withScore(facing(`${pill}r`), 400), 2);
  expect(play(run, 'next').look()).toMatchObject({
    stats: { length: 3, speed: 6 },
    detail: { eatsObstacles: false, carried: null },
  });
});

test.each([
  ['b', { speed: 7, inverted: false }],
  ['g', { speed: 6, inverted: true }],
])('L10: the effect of %s holds for the whole next level, and no further', (pill, stats) => {
  const run = play(step(facing(`${pill}r`)), 'next');
  expect(circle(run, 52).look().stats).toMatchObject(stats);
  step(withScore(run, 400), 2);
  expect(play(run, 'next').look()).toMatchObject({
    level: 3,
    stats: { speed: 6, inverted: false },
  });
});

test('L10: a second blue pill does not add to the one carried over', () => {
  const run = play(step(play(step(facing('b')), 'next')), 'next');
  expect(run.look()).toMatchObject({ level: 3, stats: { speed: 7 } });
});

test('L12: a marathon keeps its layout, its level and its length', () => {
  const run = step(facing('rb', { ...MARATHON, level: 3 }), 2);
  expect(run.look()).toMatchObject({ status: 'playing', level: 3, score: 600 });
  expect(run.look().stats).toMatchObject({ length: 4, speed: 7 });
  const chosen = startRun(lumbricina, { ...MARATHON, level: 4 });
  expect(chosen.look().detail.ground).toBe(startRun(lumbricina, { level: 4 }).look().detail.ground);
  expect(chosen.table).toBe('marathon/4');
});

test('L12: green lasts 50 steps', () => {
  const run = circle(step(facing('g', MARATHON)), 49);
  expect(run.look().stats.inverted).toBe(true);
  expect(circle(run, 1).look().stats.inverted).toBe(false);
});

test('L12: white lasts 50 steps, and its speed with it', () => {
  const run = circle(step(facing('w.XX', MARATHON)), 48);
  expect(step(run).look().stats.speed).toBe(9);
  expect(step(run).look()).toMatchObject({ status: 'playing', stats: { speed: 6 } });
  expect(step(run).look().cause).toBe('obstacle');
});
