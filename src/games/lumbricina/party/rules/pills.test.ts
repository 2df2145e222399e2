import { expect, test } from 'vitest';
import { startRun } from '../../../../engine/run/run.ts';
import { botsPlayMatch, count, eventsOf, play } from '../../../testing.ts';
import { party } from '../index.ts';
import { causesIn, lanes, staged, step, wormIn } from '../testing/play.ts';

/** The second worm waits, so that the first has all the time that a test needs. */
const facing = (ahead) => staged(lanes(ahead), [undefined, { at: '87,4 88,4 89,4', speed: 0 }]);

test.each([2, 3, 4])('P5: %i seats have a red pill each', (players) => {
  expect(count(startRun(party, { players }).observe(), 'r')).toBe(players);
});

test('P5: a red pill adds three tiles, one a step, and another comes at once', () => {
  const run = step(facing('r'));
  expect(count(run.observe(), 'r')).toBe(2);
  const lengths = [1, 2, 3, 4].map(() => wormIn(step(run)).body.length);
  expect(lengths).toEqual([4, 5, 6, 6]);
});

test.each([
  ['r', 100],
  ['b', 500],
  ['g', 1000],
  ['v', 0],
])('P5: pill %s gives its seat %i points, which end nothing', (pill, points) => {
  const { seats, status } = step(facing(pill)).look();
  expect([seats.map(({ score }) => score), status]).toEqual([[points, 0], 'playing']);
});

test.each([
  ['b', 7],
  ['v', 9],
  ['y', 5],
  ['w', 9],
])('P5: pill %s makes the speed %i, for 50 steps', (pill, speed) => {
  const run = step(facing(pill));
  expect([wormIn(run).speed, wormIn(step(run, 49)).speed]).toEqual([speed, speed]);
  expect(wormIn(step(run)).speed).toBe(6);
});

test('P5: different effects add up, and the same one starts afresh', () => {
  const after = (pill) => {
    const worm = { at: '2,1 1,1 0,1', speed: 7, effects: [{ pill: 'blue', steps: 9 }] };
    return wormIn(step(staged(lanes(pill), [worm])));
  };
  expect(after('v').speed).toBe(10);
  expect(after('b')).toMatchObject({ speed: 7, effects: [{ pill: 'blue', steps: 50 }] });
});

test('P5: violet takes a tile for good, but not from a worm of two', () => {
  expect(wormIn(step(facing('v'), 60)).body).toHaveLength(2);
  expect(wormIn(step(staged(lanes('v'), ['2,1 1,1']))).body).toHaveLength(2);
});

test('P5: after white a worm eats stones for 50 steps, and never the wall', () => {
  const run = step(facing(`wX${'.'.repeat(48)}XX`), 51);
  expect([count(run.observe(), 'X'), causesIn(run)[0]]).toEqual([1, undefined]);
  expect(causesIn(step(run))[0]).toBe('obstacle');
  expect(causesIn(step(facing('w#'), 2))[0]).toBe('wall');
});

test('P5: green swaps left and right for all the others, and not for its eater', () => {
  const run = step(staged(lanes('g'), [undefined, undefined, '40,2 39,2 38,2']));
  play(run, 'move up; move left; @1 move up; @1 move left; @2 move up; @2 move left');
  expect([0, 1, 2].map((seat) => wormIn(run, seat).turns)).toEqual([
    ['up', 'left'],
    ['up', 'right'],
    ['up', 'right'],
  ]);
});

test('P5: green lasts 50 steps', () => {
  const run = step(staged(lanes('g')), 50);
  const secondTurn = () => wormIn(play(run.clone(), '@1 move up; @1 move left'), 1).turns[1];
  expect(secondTurn()).toBe('right');
  step(run);
  expect(secondTurn()).toBe('left');
});

test('P5: a bonus pill stays for 50 steps at the usual speed, and can be had on the last', () => {
  const scoreAt = (distance) => {
    const run = step(facing('b'.padStart(distance, '.')), distance);
    return run.look().seats[0].score;
  };
  expect([scoreAt(50), scoreAt(51)]).toEqual([500, 0]);
});

test('L6: a bonus pill comes only over two steps from every head', () => {
  const standing = ['1,0 0,0', '9,0 10,0'].map((at) => ({ at, speed: 0 }));
  const run = staged('.1.3.r.4.2.\n#####r#####', standing, { stepsPerBonus: 1, bonusSteps: 1 });
  const tiles = Array.from({ length: 60 }, () => play(run, 'wait 17').look().detail.bonus?.tile);
  expect(new Set(tiles)).toEqual(new Set([undefined, 4, 6]));
});

test('P5: five bonus pills come, and never a black or an orange one', async () => {
  const run = startRun(party, { seed: 1, wins: 5 });
  const events = eventsOf(run);
  await botsPlayMatch(run, ['good', 'good']);
  const pills = new Set(events.map(({ pill }) => pill).filter(Boolean));
  expect(pills).toEqual(new Set(['red', 'blue', 'green', 'violet', 'gold', 'white']));
});

test('P2: the next round keeps the wins and the points, and no length or effect', () => {
  const run = play(step(facing('rb#'), 3), 'next');
  expect(run.look().seats).toEqual([
    { wins: 0, score: 600, alive: true },
    { wins: 1, score: 0, alive: true },
  ]);
  expect(wormIn(run)).toMatchObject({ body: { length: 3 }, growth: 0, speed: 6, effects: [] });
});
