import { expect, test } from 'vitest';
import { play, seedsRolling, startOn } from '../../testing.ts';
import { burbujas } from '../index.ts';

const pop = (x, y) => ({ type: 'pop', x, y });
const boardOf = (run) => run.observe().board;

test('U5: a wave puts a bubble in the first empty tile of every column', () => {
  const run = play(startOn(burbujas, 'r.rr\n..r.\n...r\n....'), 'wait 499');
  expect(run.look().stats).toEqual({ nextWave: 1, bubbles: 5 });
  expect(boardOf(play(run, 'wait 1'))).toEqual(['rRrr', 'R.rR', '..Rr', '....']);
  expect(run.look().stats).toEqual({ nextWave: 500, bubbles: 9 });
});

test('U5: a wave that is due during a pop comes as soon as it ends, and its clock runs on', () => {
  const run = play(startOn(burbujas, 'rrbb\n....\n....'), 'wait 490; pop 0 0; wait 19');
  expect(run.look().stats).toEqual({ nextWave: 0, bubbles: 2 });
  expect(play(run, 'wait 1').look().stats).toEqual({ nextWave: 490, bubbles: 6 });
  expect(run.look().detail.freshTicks).toBe(100);
});

test('U6: a new bubble cannot be chosen for one second', () => {
  const run = play(startOn(burbujas, 'r.\n..\n..'), 'wait 599');
  expect(run.legalActions()).toEqual([pop(0, 0)]);
  expect(run.look().detail.fresh).toEqual([
    { x: 1, y: 0 },
    { x: 0, y: 1 },
  ]);
  expect(run.act(pop(1, 0))).toBe(false);
  expect(boardOf(play(run, 'wait 1'))).toEqual(['rr', 'r.', '..']);
  expect(run.act(pop(1, 0))).toBe(true);
});

test('U4, U6: timers that have run out show 0', () => {
  const run = play(startOn(burbujas, 'rrB'), 'pop 0 0; wait 101');
  expect(run.look().detail).toMatchObject({ settling: 0, freshTicks: 0 });
});

test('U6: it bursts with a group chosen through an older one', () => {
  expect(play(startOn(burbujas, 'r.\n..'), 'wait 500; pop 0 0').status).toBe('won');
});

test('U6: it stays new as it rises, and only the last wave is new', () => {
  const run = play(startOn(burbujas, 'rrb\nBBb\n...\n...'), 'pop 0 0');
  expect(boardOf(run)).toEqual(['BBb', '..b', '...', '...']);
  expect(boardOf(play(run, 'wait 500'))).toEqual(['bbb', 'BBb', '..B', '...']);
});

const WAVES = 3000;

/** How often each colour comes on a tile with the first wave, in hundredths. */
function shares(board, [x, y], options) {
  const counts = {};
  for (let seed = 0; seed < WAVES; seed++) {
    const { detail } = play(startOn(burbujas, board, { ...options, seed }), 'wait 500').look();
    const colour = detail.tiles[y * detail.width + x];
    counts[colour] = (counts[colour] ?? 0) + 100 / WAVES;
  }
  return counts;
}

const about = (expected) =>
  Object.fromEntries(
    Object.entries(expected).map(([colour, share]) => [
      colour,
      expect.toSatisfy((found) => Math.abs(found - share) < 2.5),
    ]),
  );

test.each([
  ['copies its left neighbour three times in ten', 'r.b\n...', [1, 0], { r: 65, b: 35 }],
  ['copies its right neighbour at the edge', '.bb\n..r\n...', [0, 0], { r: 35, b: 65 }],
  ['copies its right neighbour past a gap', '.rr\n..b\n...', [1, 1], { r: 35, b: 65 }],
  ['copies from the same wave, left to right', 'b..\nr..\n...', [2, 0], { r: 45.5, b: 54.5 }],
  ['with no neighbour draws from the colours left', '.r\n.r\n.v\n..', [1, 3], { r: 50, v: 50 }],
  ['does not copy round the edge', 'b.r\n...', [0, 1], { r: 50, b: 50 }],
])('U7: a new bubble %s', (_, board, tile, expected) => {
  expect(shares(board, tile)).toEqual(about(expected));
});

test('U7: exactly 30 rolls in 100 copy', () => {
  const copies = (seed) =>
    boardOf(play(startOn(burbujas, '.r\nbg\n..', { seed }), 'wait 500'))[0] === 'Rr';
  expect(seedsRolling(29, 100).every(copies)).toBe(true);
  expect(seedsRolling(30, 100).every(copies)).toBe(false);
});

test("U7: uniform waves deal all the level's colours evenly", () => {
  const found = shares('v.\n..', [1, 0], { waves: 'uniform', level: 3 });
  expect(found).toEqual(about({ r: 25, b: 25, g: 25, y: 25 }));
});
