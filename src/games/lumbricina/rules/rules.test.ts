import { expect, test } from 'vitest';
import { startRun } from '../../../engine/run/run.ts';
import { eventsOf, play, rows, startOn } from '../../testing.ts';
import { lumbricina } from '../index.ts';
import { bedAhead, circle, facing, headOf, steer, step } from '../testing/play.ts';

const seeds = (count) => [...Array(count).keys()];

test.each([1, 2, 3, 4, 5])(
  'L2: level %i starts on the centre, three long, heading left',
  (level) => {
    const { board, detail } = startRun(lumbricina, { level }).observe();
    expect(board[7].slice(10, 13)).toBe('H**');
    expect(board.join('').replace(/[^H*]/g, '')).toBe('H**');
    expect(detail.heading).toBe('left');
  },
);

test('L2: the worm sets off by itself after a banner of 1.5 s, on every level', () => {
  const run = facing('b');
  expect(run.look().detail).toMatchObject({ banner: 150, progress: 0 });
  expect(headOf(play(run, 'wait 166'))).toEqual({ x: 20, y: 4 });
  expect(headOf(play(run, 'wait 1'))).toEqual({ x: 19, y: 4 });
  expect(play(run, 'next').look().detail).toMatchObject({ banner: 150, carried: 'blue' });
});

test('L2: the trail is where the tail was, which is where it is until it has moved', () => {
  const run = facing('r');
  const trail = () => run.look().detail.trail;
  expect(trail()).toEqual({ x: 22, y: 4 });
  step(run);
  expect([trail(), run.look().detail.body.at(-1)]).toEqual(Array(2).fill({ x: 22, y: 4 }));
  step(run, 2);
  expect(trail()).toEqual({ x: 21, y: 4 });
});

test('L3: up then right within one step are two turns on two steps, and no death', () => {
  const run = play(step(facing('')), 'move up; move right');
  expect(headOf(step(run))).toEqual({ x: 19, y: 3 });
  expect(headOf(step(run))).toEqual({ x: 20, y: 3 });
  expect(run.status).toBe('playing');
});

test('L3: two turns can wait, and a third only once a step has taken one', () => {
  const run = play(facing(''), 'move up; move left');
  expect(run.legalActions()).toEqual([]);
  expect(run.act({ type: 'move', dir: 'down' })).toBe(false);
  expect(step(run).act({ type: 'move', dir: 'down' })).toBe(true);
});

test.each([
  ['', 3],
  ['v', 2],
])('L3: a turn straight back is ignored (ahead: "%s", length %i)', (ahead, length) => {
  const run = step(facing(ahead));
  expect(run.act({ type: 'move', dir: 'right' })).toBe(false);
  expect(headOf(step(run))).toEqual({ x: 18, y: 4 });
  expect(run.look().stats.length).toBe(length);
});

test('L3: back is judged from the turn that waits, and other moves are refused', () => {
  const run = play(facing(''), 'move up');
  expect(run.legalActions().map(({ dir }) => dir)).toEqual(['left', 'right']);
  expect(run.act({ type: 'face', dir: 'left' })).toBe(false);
});

test.each([
  ['#', 'wall'],
  ['X', 'obstacle'],
])('L4: running into %s kills', (symbol, cause) => {
  const run = step(facing(`.${symbol}`));
  const events = eventsOf(run);
  expect(run.status).toBe('playing');
  expect(step(run).look()).toMatchObject({ status: 'lost', cause });
  expect(events).toEqual([{ type: 'crashed', cause, at: { x: 18, y: 4 } }]);
});

test('L4: the edge of a board with no wall kills', () => {
  expect(step(startOn(lumbricina, '......r'), 4).look()).toMatchObject({ cause: 'wall' });
});

/** A worm that has just eaten this many red pills in a row, with the next one behind it. */
function grownBy(reds) {
  for (const seed of seeds(5000)) {
    const run = step(startOn(lumbricina, `.......XX\n...r....X`, { seed }), reds);
    if (run.look().stats.length === 3 + reds && !run.look().detail.bonus) {
      if (run.look().detail.red.y === 1 && run.look().detail.red.x > 5) return run;
    }
  }
}

test('L4: the tile that the tail is leaving is free, and the rest of the worm kills', () => {
  expect(steer(grownBy(1), 'urd').look()).toMatchObject({
    status: 'playing',
    stats: { length: 4 },
  });
  expect(steer(grownBy(2), 'urd').look()).toMatchObject({ status: 'lost', cause: 'self' });
});

test('L5: there is always one red pill, and it may take any free tile', () => {
  const places = new Set();
  for (const seed of seeds(60)) {
    const { board } = step(startOn(lumbricina, '#X.r....#', { seed })).observe();
    expect(board[0]).toMatch(/^#X.H\*\*\*.#$/);
    places.add(board[0].replace(/[^r]/g, '-'));
  }
  expect(places).toEqual(new Set(['--r------', '-------r-']));
});

test('L5: the last free tile takes the red pill at once, and a full board has won', () => {
  const run = step(startOn(lumbricina, '#.r...#'));
  expect(run.observe().board).toEqual(['#rH***#']);
  expect(step(run).observe()).toMatchObject({ status: 'won', score: 200, board: ['#H****#'] });
});

test("L5: with no tile free, the red pill takes the bonus pill's", () => {
  expect(step(startOn(lumbricina, '#kr...#')).observe()).toMatchObject({
    status: 'playing',
    board: ['#rH***#'],
    stats: { bonusSteps: 0 },
  });
});

test('L6: a bonus pill stays for exactly 50 steps, and no other comes meanwhile', () => {
  const run = play(facing('.....y'), 'control bonus black');
  const events = eventsOf(run);
  expect(run.look().stats.bonusSteps).toBe(50);
  expect(circle(run, 49).look().stats.bonusSteps).toBe(1);
  expect(events).toEqual([]);
  expect(circle(run, 1).look()).toMatchObject({
    stats: { bonusSteps: 0 },
    detail: { bonus: null },
  });
  expect(events).toEqual([{ type: 'bonus-went', pill: 'gold', at: { x: 14, y: 4 } }]);
  expect(circle(run, 1).look()).toMatchObject({
    stats: { bonusSteps: 50 },
    detail: { bonus: { pill: 'black' } },
  });
});

test('L6: it can be eaten on the 50th step, and not on the 51st', () => {
  expect(step(circle(facing('.b'), 48), 2).score).toBe(500);
  expect(step(circle(facing('..b'), 48), 3).score).toBe(0);
});

/** The bonus pill, if any, that each of many first steps brings. */
function firstBonuses(count) {
  const board = '.........\n'.repeat(6) + 'r........';
  return seeds(count).flatMap(
    (seed) => step(startOn(lumbricina, board, { seed })).look().detail.bonus ?? [],
  );
}

const BONUSES = firstBonuses(20_000);

test('L6: one step in ten brings one', () => {
  expect(Math.abs(BONUSES.length - 2000)).toBeLessThan(120);
});

test('L6: it comes on any free tile over 2 steps from the head, but not straight ahead', () => {
  const marks = seeds(7).map((y) =>
    seeds(9)
      .map((x) => (BONUSES.some((bonus) => bonus.x === x && bonus.y === y) ? '+' : '.'))
      .join(''),
  );
  expect(marks).toEqual(
    rows(`
      +++++++++
      +++.+++++
      ++...++++
      ......+++
      ++...++++
      +++.+++++
      .++++++++`),
  );
});

test('L6: with no tile for it, none comes', () => {
  const run = step(play(startOn(lumbricina, 'XX..r...XXX'), 'control bonus blue'));
  expect(run.look()).toMatchObject({ status: 'playing', detail: { bonus: null } });
});

test.each(Object.entries({ blue: 3, green: 3, violet: 2, gold: 3, black: 3, white: 2, orange: 1 }))(
  'L7: %s has weight %i in 17',
  (pill, weight) => {
    const share = BONUSES.filter((bonus) => bonus.pill === pill).length / BONUSES.length;
    expect(Math.abs(share * 17 - weight)).toBeLessThan(0.4);
  },
);

test('L11: the stats are length, speed and the steps until the bonus pill goes', () => {
  const run = step(facing('r..g'), 2);
  expect(run.observe().stats).toEqual({ length: 4, speed: 6, bonusSteps: 48, inverted: false });
  expect(run.assisted).toBe(false);
});

test('L11: with no bonus pill, its steps are 0', () => {
  expect(facing('').look().stats.bonusSteps).toBe(0);
});

test('a clone steers and grows apart from its original', () => {
  const run = facing('r');
  const before = run.observe();
  step(play(step(run.clone()), 'move up'));
  play(run.clone(), 'move up');
  expect(run.observe()).toEqual(before);
});

test.each([
  ['two red pills', bedAhead('rr'), 'board-repeated-symbol'],
  ['two bonus pills', bedAhead('bk'), 'board-repeated-symbol'],
  ['an obstacle under the worm', '....X..', 'board-misplaced-symbol'],
  ['no room for the worm', '....', 'board-missing-symbol'],
])('a board with %s is refused', (_, board, code) => {
  expect(() => startOn(lumbricina, board)).toThrow(expect.objectContaining({ code }));
});
