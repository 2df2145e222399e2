import { describe, expect, test } from 'vitest';
import { createDice, pick } from '../../../../engine/board/random.ts';
import { Run, startRun } from '../../../../engine/run/run.ts';
import { eventsOf, play, pointsWith } from '../../../testing.ts';
import { party } from '../index.ts';
import { causesIn, legalWays, staged, step, wormIn } from '../testing/play.ts';

const BED = `
  #############
  #rr.......rr#
  #...1...3...#
  #...........#
  #...........#
  #.....X.....#
  #...........#
  #...........#
  #...4...2...#
  #...........#
  #############`;

/** Out of the others' way. */
const BYSTANDER = '3,9 2,9 1,9';
const winsIn = (run) => run.look().seats.map(({ wins }) => wins);

describe('steering', () => {
  const counting = () => staged(BED, [], { countdownTicks: 200 });

  test('P5: in the countdown any way but straight back is taken, whatever was pressed before', () => {
    const run = counting();
    for (const script of ['', 'move up', 'move down', 'move right']) {
      expect(legalWays(play(run, script))).toEqual(['up', 'down', 'right']);
    }
  });

  test.each([
    ['move up; move down', { x: 4, y: 3 }],
    ['move down; move up', { x: 4, y: 1 }],
    ['move up; move right', { x: 5, y: 2 }],
  ])('P5: after “%s” in the countdown, the last press alone counts', (script, head) => {
    expect(pointsWith(step(play(counting(), script)).observe().board, '1')).toEqual([head]);
  });

  test('L3: once it has set off, two turns can wait, and each seat has its own', () => {
    const run = staged(BED);
    expect(legalWays(run)).toEqual(['up', 'down']);
    play(run, 'move down; move left');
    expect([legalWays(run), legalWays(run, 1)]).toEqual([[], ['up', 'down']]);
    expect([wormIn(step(run)).heading, wormIn(step(run)).heading]).toEqual(['down', 'left']);
  });

  test('L8: a worm goes six tiles a second', () => {
    expect(pointsWith(play(staged(BED), 'wait 100').observe().board, '1')).toEqual([
      { x: 10, y: 2 },
    ]);
  });
});

describe('crashes', () => {
  test.each([
    ['wall', '11,4 10,4 9,4'],
    ['obstacle', '5,5 4,5 3,5'],
    ['self', '3,4 3,3 4,3 4,4 4,5 3,5 2,5'],
    ['worm', '2,8 2,7 2,6'],
  ])('P5: a head that meets %s dies, and the last worm alive takes the round', (cause, worm) => {
    const run = step(staged(BED, [worm, BYSTANDER]));
    expect([causesIn(run), run.status, winsIn(run)]).toEqual([
      [cause, undefined],
      'cleared',
      [0, 1],
    ]);
  });

  test('L4: the edge of a board counts as wall', () => {
    expect(causesIn(step(staged('1..3\n....\n4..2'), 3))).toEqual([undefined, undefined]);
    expect(causesIn(step(staged('1..3\n....\n4..2'), 4))).toEqual(['wall', 'wall']);
  });

  test.each([
    ['enter one tile', ['4,3 3,3 2,3', '6,3 7,3 8,3']],
    ['enter one tile at right angles', ['4,3 3,3 2,3', '5,4 5,5 5,6']],
    ['swap', ['4,3 3,3 2,3', '5,3 6,3 7,3']],
  ])('P5: two heads that %s both die, and the round is drawn', (_, worms) => {
    const run = step(staged(BED, worms));
    expect([causesIn(run), run.status, winsIn(run)]).toEqual([
      ['head-on', 'head-on'],
      'cleared',
      [0, 0],
    ]);
  });

  test('P5: a head that is not moving in this tick is a body like any other', () => {
    const run = step(staged(BED, [{ at: '4,3 3,3 2,3', progress: 50 }, '5,3 6,3 7,3']));
    expect(causesIn(run)).toEqual(['worm', undefined]);
  });

  test.each([
    ['leaves in the same tick is free', {}, undefined],
    ['stays, because its worm grows, kills', { growth: 1 }, 'worm'],
    ['stays, because its worm steps later, kills', { speed: 5 }, 'worm'],
  ])('P5: a tile where a tail %s', (_, fields, cause) => {
    const run = step(staged(BED, ['4,3 3,3 2,3', { at: '7,3 6,3 5,3', ...fields }]));
    expect(causesIn(run)).toEqual([cause, undefined]);
  });

  test('P3: a worm that dies in this tick still kills in it', () => {
    const run = step(staged(BED, ['10,3 10,2 9,2', '11,4 10,4 9,4']));
    expect(causesIn(run)).toEqual(['worm', 'wall']);
  });

  test('P5: a dead worm leaves the board and takes no press, and the others play on', () => {
    const run = step(staged(BED, ['10,6 10,7 10,8', '11,4 10,4 9,4', BYSTANDER]));
    expect([pointsWith(run.observe().board, '2'), legalWays(run, 1)]).toEqual([[], []]);
    step(run, 2);
    expect([causesIn(run), run.status]).toEqual([[undefined, 'wall', undefined], 'playing']);
    expect(pointsWith(run.observe().board, '1')).toEqual([{ x: 10, y: 3 }]);
  });

  test('P3: a pill that two heads reach together goes to neither', () => {
    const run = step(staged(BED, ['3,1 4,1 5,1', '2,2 2,3 2,4']));
    expect(run.look().seats.map(({ score }) => score)).toEqual([0, 0]);
    expect(run.observe().board[1]).toBe('#rr.......rr#');
  });
});

describe('the closing wall', () => {
  test('P4: the corners are marked at 39 s, and close at 40 s', () => {
    const run = staged(BED, [], { startSpeed: 0 });
    const marked = () => run.look().detail.marked.map(({ tile }) => tile);
    run.advance(3899);
    expect(marked()).toEqual([]);
    run.advance(1);
    expect(marked()).toEqual([14, 24, 118, 128]);
    run.advance(99);
    expect(pointsWith(run.observe().board, '%')).toEqual([]);
    run.advance(1);
    expect(pointsWith(run.observe().board, '%').map(({ x, y }) => 13 * y + x)).toEqual([
      14, 24, 118, 128,
    ]);
  });

  const closing = (worm) => staged(BED, [worm, '6,7 5,7 4,7'], { wallAfterTicks: 1 });

  test('P5: it kills a head that it closes on, and one that runs into it', () => {
    expect(causesIn(step(closing('1,9 2,9 3,9')))).toEqual(['crushed', undefined]);
    expect(causesIn(step(closing('2,9 3,9 4,9')))).toEqual(['wall', undefined]);
  });

  test('P5: a body slips out from under it, whole', () => {
    const run = step(closing('1,8 1,9 2,9'), 3);
    expect([causesIn(run), wormIn(run).body.length]).toEqual([[undefined, undefined], 3]);
  });

  test('P5: it buries pills, and red ones come again elsewhere', () => {
    const run = staged(BED, [], { wallAfterTicks: 1, startSpeed: 0 });
    const { board } = play(run, 'wait 41').observe();
    expect([board[1], pointsWith(board, 'r').length]).toEqual(['#%%.......%%#', 2]);
  });
});

test('P3: with the seats in the opposite order, the same worms play the same round', () => {
  let crashes = 0;
  for (let seed = 0; seed < 24; seed++) {
    const run = startRun(party, { seed, players: 4, level: 1 + (seed % 8) });
    const state = run.ruleset.create(run.setup, run.ruleset.laws);
    const reversed = new Run(run, { ...state, worms: state.worms.toReversed() });
    const events = eventsOf(run);
    const dice = createDice(seed);
    while (run.status === 'playing') {
      for (const seat of [0, 1, 2, 3]) {
        const dir = pick(dice, ['up', 'down', 'left', 'right']);
        run.act({ type: 'move', dir, seat });
        reversed.act({ type: 'move', dir, seat: 3 - seat });
      }
      for (const each of [run, reversed]) each.advance(20);
      const { worms, reds, bonus } = run.look().detail;
      expect(reversed.look().detail).toMatchObject({ worms: worms.toReversed(), reds, bonus });
    }
    crashes += events.filter(({ cause }) => cause === 'worm' || cause === 'head-on').length;
  }
  expect(crashes).toBeGreaterThan(0);
});
