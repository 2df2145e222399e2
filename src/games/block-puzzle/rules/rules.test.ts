import { expect, test } from 'vitest';
import { startRun } from '../../../engine/run/run.ts';
import { eventsOf, play, rows, startOn } from '../../testing.ts';
import { blockPuzzle } from '../index.ts';
import { previewDrop, shapeAt } from './board.ts';
import { LAWS } from './laws.ts';

const dealing = (pieces, options) => startRun(blockPuzzle, { pieces, ...options });
const trayOf = (run) => run.look().detail.tray.map((piece) => piece?.text);
const timeless = (run) => ({ ...run.observe(), tick: 0, assisted: true });
const place = (x, y, slot) => ({ type: 'place', x, y, slot });

test('K2: a piece goes with the top left of its box on the tile named, and the next one shows', () => {
  const run = startOn(blockPuzzle, '....\n.#..\n....', { pieces: ['.#/##', '##'] });
  expect(trayOf(run)).toEqual(['.#/##']);
  expect(play(run, 'place 1 1').observe()).toMatchObject({
    board: ['....', '.##.', '.##.'],
    score: 0,
    stats: { piece: '##', lines: 0 },
  });
});

test('K2: it must cover only empty tiles of the board', () => {
  const run = startOn(blockPuzzle, '#..\n..X\n...', { pieces: ['##'] });
  const before = run.observe();
  const refused = [place(0, 0), place(1, 1), place(2, 0), place(-1, 1), place(0, 3), place(0, -1)];
  for (const action of [...refused, place(1, 0, 0), { type: 'pop', x: 1, y: 0 }]) {
    expect(run.act(action)).toBe(false);
  }
  expect(run.observe()).toEqual(before);
  expect(run.legalActions()).toEqual([place(1, 0), place(0, 1), place(0, 2), place(1, 2)]);
});

test('K2: a piece may be as long as the widest board', () => {
  const run = startOn(blockPuzzle, '.'.repeat(100), { pieces: ['#'.repeat(100)] });
  expect(run.legalActions()).toEqual([place(0, 0)]);
});

test('K3: 19 pieces, of weight 2 but for the big square and the big corners', () => {
  const common = ['#', '##', '###', '####', '#####', '#/#', '#/#/#', '#/#/#/#', '#/#/#/#/#'];
  common.push('##/##', '##/#.', '##/.#', '#./##', '.#/##');
  const rare = ['###/###/###', '###/#../#..', '###/..#/..#', '#../#../###', '..#/..#/###'];
  const counts = {};
  for (let seed = 0; seed < 3300; seed++) {
    for (const text of trayOf(startRun(blockPuzzle, { seed, mode: 'tray' }))) {
      counts[text] = (counts[text] ?? 0) + 1;
    }
  }
  expect(Object.keys(counts).sort()).toEqual([...common, ...rare].sort());
  for (const text of common) expect(Math.abs(counts[text] - 600)).toBeLessThan(85);
  for (const text of rare) expect(Math.abs(counts[text] - 300)).toBeLessThan(60);
});

const CROSSING = `
  .#.#.
  ..#X#
  .#...
  .X..X`;

test('K4: a row and a column go together, with their obstacles and nothing else', () => {
  const run = startOn(blockPuzzle, CROSSING, { pieces: ['##', '#'] });
  expect(play(run, 'place 0 1').observe()).toMatchObject({
    board: rows(`
      ...#.
      .....
      .....
      ....X`),
    stats: { lines: 2 },
  });
});

test('K4: with no full line, nothing goes', () => {
  const run = dealing(['##']);
  const events = eventsOf(run);
  play(run, 'place 0 0');
  expect(events.map(({ type }) => type)).toEqual(['placed', 'dealt']);
});

test('K4: an obstacle is gone for good', () => {
  const run = dealing(['####', '####', '#'], { level: 2 });
  play(run, 'place 0 4; place 5 4; place 4 4');
  expect(run.observe().board[4]).toBe('....#....');
});

test.each([
  ['one row', '###.\n....\n....', '#', 3, 40],
  ['one column', '....\nX...\n#...', '#', 0, 30],
  ['two rows', '#X#.\n###.\n....', '#/#', 3, 80 + 50],
  ['a row and a column', '###.\n...#\n...#', '#', 3, 60 + 50],
  ['two rows and a column', '###.\n###.\n...#', '#/#', 3, 90 + 150],
  ['two rows and two columns', '##..\n##..\n..##', '##/##', 2, 100 + 300],
])('K5: the points for %s', (_, board, piece, x, score) => {
  expect(play(startOn(blockPuzzle, board, { pieces: [piece] }), `place ${x} 0`).score).toBe(score);
});

test('K5: points and lines add up', () => {
  const run = play(dealing(Array(4).fill('#####')), 'place 0 0; place 5 0; place 0 0; place 5 0');
  expect(run.look()).toMatchObject({ score: 200, stats: { lines: 2 } });
});

test('K6: the game ends when the new piece fits nowhere, judged after the lines have gone', () => {
  const start = () => startOn(blockPuzzle, '##.\n..#\n#..', { pieces: ['#', '###'] });
  expect(play(start(), 'place 2 0').status).toBe('playing');
  expect(play(start(), 'place 1 1').look()).toMatchObject({ status: 'lost', cause: 'no-room' });
});

test('K6: a first piece that fits nowhere has lost already', () => {
  expect(startOn(blockPuzzle, '..\n..', { pieces: ['###'] }).status).toBe('lost');
});

test('K7: three pieces go in any order, and three more come after the last', () => {
  const run = dealing(['#', '##', '###', '#/#', '####', '#'], { mode: 'tray' });
  expect(trayOf(play(run, 'place 0 0 2; place 0 1 0'))).toEqual([undefined, '##', undefined]);
  expect(run.look().stats.piece).toBe('##');
  for (const slot of [0, 2, 3, -1, -2, undefined]) expect(run.act(place(5, 5, slot))).toBe(false);
  expect(new Set(run.legalActions().flatMap(({ slot }) => slot ?? []))).toEqual(new Set([1]));
  expect(trayOf(play(run, 'place 0 2 1'))).toEqual(['#/#', '####', '#']);
});

test('K7: it ends only when none of the pieces left fits', () => {
  const run = startOn(blockPuzzle, '...\n...\n...', { mode: 'tray', pieces: ['####', '#', '#'] });
  expect(play(run, 'place 0 0 1').status).toBe('playing');
  expect(play(run, 'place 1 1 2').look()).toMatchObject({ status: 'lost', cause: 'no-room' });
});

test.each(['original', 'tray'])(
  'A6: in %s, undo and redo walk a whole game, from its loss',
  (mode) => {
    const run = startRun(blockPuzzle, { mode, seed: 5 });
    const history = [timeless(run)];
    while (run.status === 'playing') {
      run.advance(7);
      run.act(run.legalActions()[0]);
      history.push(timeless(run));
    }
    const { tick, score } = run;
    expect(score).toBeGreaterThan(0);
    for (const past of history.toReversed().slice(1))
      expect(timeless(play(run, 'undo'))).toEqual(past);
    expect(run.look()).toMatchObject({ tick, assisted: true });
    expect(timeless(play(run, 'redo'))).toEqual(history[1]);
    // Played anew and not redone, the same moves meet the same pieces.
    for (const past of history.slice(2)) {
      run.act(run.legalActions()[0]);
      expect(timeless(run)).toEqual(past);
    }
  },
);

test('the control `piece` chooses the next piece dealt, once', () => {
  const run = play(dealing(['#', '##']), 'control piece ###/..#/..#');
  expect(trayOf(run)).toEqual(['#']);
  expect(trayOf(play(run, 'place 0 0'))).toEqual(['###/..#/..#']);
  expect(trayOf(play(run, 'place 5 5'))).toEqual(['##']);
});

test('fixed pieces have no score table', () => {
  expect(dealing(['#']).table).toBeUndefined();
  expect(dealing([], { mode: 'tray', level: 3 }).table).toBe('tray/3');
});

test.each(['', '#x', '##/#', '.', '#./#.', '#./.#', '#'.repeat(101)])(
  'the piece "%s" is refused, however late it would come',
  (piece) => {
    const facts = { subject: 'pieces' };
    expect(() => dealing(['#', piece])).toThrow(
      expect.objectContaining({ code: 'invalid-option', facts }),
    );
  },
);

test('each block remembers its shape', () => {
  const run = startOn(blockPuzzle, '#X....\n......\n......', { pieces: ['##/#.', '#'] });
  const { detail } = play(run, 'place 2 0; place 5 0').look();
  const shapes = [0, 1, 2, 3, 4, 5].map((tile) => shapeAt(detail, tile));
  expect(shapes).toEqual(['other', 'obstacle', 'corner3', 'corner3', undefined, 'dot']);
});

test('a preview tells what the drop and its events then do', () => {
  const run = startOn(blockPuzzle, CROSSING, { pieces: ['##', '#####/#####/#####'] });
  const events = eventsOf(run);
  const { detail } = run.look();
  const drop = { rows: [1], columns: [1], points: 130 };
  expect(previewDrop(LAWS, detail, detail.tray[0], { x: 0, y: 0 })).toBeUndefined();
  expect(previewDrop(LAWS, detail, detail.tray[0], { x: 2, y: 3 })).toEqual({
    rows: [],
    columns: [],
    points: 0,
  });
  expect(previewDrop(LAWS, detail, detail.tray[0], { x: 0, y: 1 })).toEqual(drop);
  play(run, 'place 0 1');
  expect(events).toMatchObject([
    { type: 'placed', slot: 0, at: { x: 0, y: 1 }, piece: { text: '##' } },
    { type: 'lines', ...drop },
    { type: 'dealt', pieces: [{ shape: 'other' }] },
    { type: 'stuck' },
  ]);
  expect(events[1].removed).toHaveLength(8);
  expect(events[1].removed).toContainEqual({ x: 3, y: 1, shape: 'obstacle' });
});
