import { expect, test } from 'vitest';
import { startRun } from '../../../../engine/run/run.ts';
import { botPlays, count, lines, play, startOn } from '../../../testing.ts';
import { adventure } from '../index.ts';
import { advise } from '../tools/hint.ts';
import { check } from '../tools/inspector.ts';
import { notation } from './board.ts';
import { LAWS } from './laws.ts';

const LEVELS = Array.from({ length: 24 }, (_, index) => index + 1);
const on = (rows, pieces) => startOn(adventure, lines(...rows), { pieces: pieces.split(',') });
const after = (rows, pieces, script) => play(on(rows, pieces), script).observe();
const texts = (pieces) => pieces.map((piece) => piece?.text);

test('KA1: a swallow goes with its row or its column, and the last one wins', () => {
  const run = on(['o#.', '..o', '...', '...'], '#,#/#,#');
  expect(play(run, 'place 2 0 0').observe()).toMatchObject({
    status: 'playing',
    score: 30,
    stats: { freed: 1, marked: 2, used: 1, left: 2 },
  });
  expect(play(run, 'place 2 2 1; place 2 0 2').observe().status).toBe('won');
});

test('KA2: three pieces are dealt at a time, in the order of the list, with six more in sight', () => {
  const list = ['#', '##', '###', '#/#', '#', '##', '####', '#', '##', '###', '#/#'];
  const run = on(['o.....', '......', '......'], list.join());
  const seen = () => [texts(run.look().detail.tray), texts(run.look().detail.coming)];
  expect(run.act({ type: 'place', x: 1, y: 1 })).toBe(false);
  play(run, 'place 0 2 2; place 1 0 0');
  expect(seen()).toEqual([[undefined, '##', undefined], list.slice(3, 9)]);
  play(run, 'place 3 1 1');
  expect(seen()).toEqual([list.slice(3, 6), list.slice(6)]);
});

test('KA2: a level gives the same pieces whatever the seed, and more than two stars need', () => {
  for (const level of LEVELS) {
    const [one, other] = [1, 2].map((seed) => startRun(adventure, { level, seed }));
    expect(other.observe()).toEqual(one.observe());
    expect(one.observe().stats.left).toBeGreaterThan(one.ruleset.starMarks(one.setup).two);
  }
});

test('KA3: it is lost when the pieces run out or none fits, and can be undone', () => {
  const run = play(on(['o..', '...'], '#'), 'place 1 1 0');
  expect(run.observe()).toMatchObject({ status: 'lost', cause: 'no-pieces' });
  expect(play(run, 'undo').observe()).toMatchObject({ status: 'playing', assisted: true });
  expect(play(run, 'place 0 1 0').observe()).toMatchObject({ status: 'won', stars: 1 });
  expect(after(['o..', '...'], '#,###', 'place 1 1 0').cause).toBe('no-room');
});

test('KA4: stone fills a line and stays, and a line with no block never goes', () => {
  expect(after(['=o=', '=#.', '...'], '#,#', 'place 2 1 0')).toMatchObject({
    board: ['=o=', '=..', '...'],
    stats: { lines: 1 },
  });
});

test('KA5: one line opens a cage, and a row and a column at once free its swallow', () => {
  expect(after(['O#.', '...'], '#,#', 'place 2 0 0').board).toEqual(['o..', '...']);
  expect(after(['O.#', '...', '#..'], '.#/##', 'place 0 0 0').status).toBe('won');
});

test('KA6: a bell stays through one line, and goes when any other goes with it', () => {
  expect(after(['B#.', '...', '...'], '#,#', 'place 2 0 0').board[0]).toBe('B..');
  expect(after(['B#.', '##.', '...'], '#/#', 'place 2 0 0').status).toBe('won');
  expect(after(['B..', '##.', '##.', '...'], '#/#,#', 'place 2 1 0').board[0]).toBe('B..');
});

test('KA7: a rocket clears its line through stone, sets off the next, and rings a bell', () => {
  expect(after(['.-.O', '.=..', '.B.#', '#|#.'], '#,#', 'place 3 3 0')).toMatchObject({
    board: ['...o', '.=..', '...#', '....'],
    stats: { lines: 3 },
  });
});

test('KA7: a rocket that goes with its own line is spent for nothing', () => {
  expect(after(['.o.', '...', '#-.'], '#,#', 'place 2 2 0').board).toEqual(['.o.', '...', '...']);
});

test('KA8: a custom board needs a marked tile, and gets a piece for each of its tiles', () => {
  expect(() => startOn(adventure, '#..')).toThrow('no marked tile');
  expect(startOn(adventure, lines('o...', '....')).observe().stats.left).toBe(8);
  expect(() => startRun(adventure, { pieces: ['#'] })).toThrow('needs a custom board');
});

test('V2: each new thing is in its chapter’s every level, and in none before', () => {
  const levelsWith = (symbols) =>
    LEVELS.filter((level) => count(startRun(adventure, { level }).observe(), symbols) > 0);
  ['oOB', 'O', 'B', '-|'].forEach((symbols, chapter) => {
    expect(levelsWith(symbols).slice(0, 6)).toEqual(LEVELS.slice(6 * chapter, 6 * chapter + 6));
  });
});

test('the editor warns of a tile that no line can reach, unless a rocket points at it', () => {
  const walledIn = (...rows) =>
    check(notation.parse(lines(...rows)), LAWS).filter(({ code }) => code === 'walled-in');
  expect(walledIn('o==', '=..')).toEqual([{ code: 'walled-in', at: { x: 0, y: 0 } }]);
  expect(walledIn('o==', '|..')).toEqual([]);
});

test('the hint takes the piece that wins', () => {
  const run = on(['B#..', '##..', '....', '....'], '#,##/##,##');
  expect(advise(run.look(), null, null, run.ruleset)).toEqual({
    action: { type: 'place', x: 2, y: 0, slot: 1 },
    lines: 2,
  });
});

test('the bot plays a board of one column to its end', async () => {
  const run = await botPlays(on(['B', '.', '.'], '#,#,#'), 'best');
  expect(run.observe().cause).toBe('no-pieces');
});
