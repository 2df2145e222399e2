import { expect, test } from 'vitest';
import { startRun } from '../../../engine/run/run.ts';
import { eventsOf, play, rows, startOn } from '../../testing.ts';
import { burbujas } from '../index.ts';
import { groupAt } from './board.ts';
import { LAWS } from './laws.ts';

const pop = (x, y) => ({ type: 'pop', x, y });
const boardOf = (run) => run.observe().board;

const HOOK = `
  rrbr
  grrg
  rbry
  ygbv
  ....`;

test('U3: a pop bursts the whole group, joined by sides and not by corners', () => {
  const run = play(startOn(burbujas, HOOK), 'pop 2 2');
  expect(run.look().stats.bubbles).toBe(11);
  expect(boardOf(run).join('').replace(/[^r]/g, '')).toBe('rr');
});

test("U3: a lone bubble stays, and a row's end is not beside the next row's start", () => {
  const run = startOn(burbujas, 'bgr\nrgb\n...');
  const before = run.observe();
  const refused = [
    pop(2, 0),
    pop(0, 1),
    pop(0, 2),
    pop(4, 0),
    pop(1, -1),
    { type: 'open', x: 1, y: 0 },
  ];
  for (const action of refused) expect(run.act(action)).toBe(false);
  expect(run.observe()).toEqual(before);
  expect(run.legalActions()).toEqual([pop(1, 0), pop(1, 1)]);
  expect(boardOf(play(startOn(burbujas, 'brr\nrgb'), 'pop 2 0'))).toEqual(['bgb', 'r..']);
  expect(boardOf(play(startOn(burbujas, 'bgr\nrrb'), 'pop 0 1'))).toEqual(['bgr', '..b']);
});

test('U3: a pair in the first column can be chosen through either bubble', () => {
  expect(startOn(burbujas, 'rb\nrg').legalActions()).toEqual([pop(0, 0), pop(0, 1)]);
});

test('U4: the bubbles below move up in their own column, and columns never move sideways', () => {
  expect(boardOf(play(startOn(burbujas, HOOK), 'pop 0 0'))).toEqual(
    rows(`
      gbbr
      rgbg
      y..y
      ...v
      ....`),
  );
  expect(boardOf(play(startOn(burbujas, 'brg\n.r.'), 'pop 1 1'))).toEqual(['b.g', '...']);
});

test('U4: a gap that a board draws stays while other columns pop', () => {
  expect(boardOf(play(startOn(burbujas, 'r.\nrb'), 'pop 0 0'))).toEqual(['..', '.b']);
});

test.each(['original', 'calm'])('U4: in %s, the next pop is refused for 20 ticks', (mode) => {
  const run = play(startOn(burbujas, 'rrbbgg', { mode }), 'wait 7; pop 0 0; wait 19');
  expect(run.look().detail.settling).toBe(1);
  expect(run.legalActions()).not.toContainEqual(pop(2, 0));
  expect(run.act(pop(2, 0))).toBe(false);
  expect(play(run, 'wait 1').act(pop(2, 0))).toBe(true);
});

test('U8: an empty board wins a custom board at once', () => {
  const run = play(startOn(burbujas, 'rr\n..'), 'wait 499; pop 0 0');
  expect(run.look()).toMatchObject({
    status: 'won',
    stats: { bubbles: 0 },
    detail: { settling: 0 },
  });
});

test('U8: a full column alone does not lose; the wave that meets it does', () => {
  const run = play(startOn(burbujas, 'rb\n.g'), 'wait 499');
  const events = eventsOf(run);
  expect(run.status).toBe('playing');
  expect(play(run, 'wait 9').observe()).toMatchObject({
    status: 'lost',
    cause: 'overflow',
    tick: 500,
    board: ['rb', '.g'],
  });
  expect(events).toEqual([{ type: 'overflowed', columns: [1] }]);
});

test('U8: a wave may fill a column', () => {
  expect(play(startOn(burbujas, 'rb\n..'), 'wait 999').status).toBe('playing');
});

test.each([
  [1, 36],
  [2, 45],
  [3, 60],
  [4, 80],
  [5, 100],
])('U9: on level %i a bubble is worth %i', (level, worth) => {
  expect(play(startOn(burbujas, 'rrb', { level }), 'pop 0 0').score).toBe(2 * worth);
});

test.each([
  [3, 0],
  [4, 1],
  [5, 3],
  [10, 28],
])('U9: a group of %i adds the worth of %i bubbles', (size, bonus) => {
  const run = play(startOn(burbujas, `bb${'r'.repeat(size)}`), 'pop 0 0; wait 20; pop 2 0');
  expect(run.score).toBe(36 * (2 + size + bonus));
});

test('a preview tells what the pop and its event then do', () => {
  const run = startOn(burbujas, 'rrb\ngrb\n.y.');
  const events = eventsOf(run);
  const { detail } = run.look();
  const tiles = [
    [1, 1],
    [1, 0],
    [0, 0],
  ].map(([x, y]) => ({ x, y }));
  expect(groupAt(LAWS, detail, { x: 1, y: 1 })).toEqual({ colour: 'r', tiles, points: 108 });
  for (const [x, y] of [
    [0, 1],
    [0, 2],
    [3, 0],
  ])
    expect(groupAt(LAWS, detail, { x, y })).toBeUndefined();
  play(run, 'pop 1 1');
  const rises = [
    { x: 0, from: 1, to: 0 },
    { x: 1, from: 2, to: 0 },
  ];
  expect(events).toEqual([{ type: 'burst', colour: 'r', tiles, points: 108, rises }]);
});

test('a clone pops and takes waves apart from its original', () => {
  const run = play(startOn(burbujas, 'rrb\nG..\n...\n...'), 'wait 10');
  const before = run.observe();
  play(run.clone(), 'pop 0 0; wait 500');
  expect(run.observe()).toEqual(before);
});

test('a board with no bubble is refused', () => {
  expect(() => startOn(burbujas, '...')).toThrow('no bubble ("r")');
});

test('each kind of wave has its own score table, and calm has one', () => {
  const tableOf = (options) => startRun(burbujas, options).table;
  expect(tableOf({})).toBe('original/1/clustered');
  expect(tableOf({ waves: 'uniform' })).toBe('original/1/uniform');
  expect(tableOf({ mode: 'calm', waves: 'uniform' })).toBe('calm/1');
});
