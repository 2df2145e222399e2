import { expect, test } from 'vitest';
import { startRun } from '../../../../engine/run/run.ts';
import { eventsOf, lines, play, startOn } from '../../../testing.ts';
import { adventure } from '../index.ts';
import { check } from '../tools/inspector.ts';
import { notation } from './board.ts';
import { LAWS } from './laws.ts';
import { ruleset } from './ruleset.ts';

/** Inside a border of rock, so that (1, 1) is the first tile. */
function walled(...rows: string[]) {
  const edge = 'X'.repeat(rows[0]!.length + 2);
  return lines(edge, ...rows.map((row) => `X${row}X`), edge);
}

const on = (...rows: string[]) => startOn(adventure, walled(...rows));
/** A gallery that begins with a shelter, and a monster shut in so that the passage stays shut. */
const gallery = (row: string) => on(`.P${row}XM`, '.'.padEnd(row.length + 4, 'X'));
const BOMB_AND_HIDE = 'bomb; move left; wait 25; move down; wait 25; stop';
const COME_BACK = 'move up; wait 25; move right; wait 25; stop';
/** What follows the miner's start, in the first row. */
const ahead = (run) => run.observe().board[1].slice(3, -3);
const monster = (run) => run.look().detail.monsters[0];
const warningsOf = (board: string) => check(notation.parse(board), LAWS).map(({ code }) => code);

test('BA1: the passage opens in the rock of the border, and wins the level', () => {
  const run = startOn(adventure, lines('XXXX', 'XXXX', 'XXPX', 'XXXX'), { level: 5 });
  const { x } = run.look().detail.passage!;
  play(run, `move ${x === 3 ? 'right' : 'down'}; wait 25`);
  expect(run.look()).toMatchObject({ status: 'won', score: 299 * 10 + 10 * 200 });
});

test('BA1: no level has anything for the editor to warn of', () => {
  expect(LAWS.levels.flatMap(({ board }) => warningsOf(board))).toEqual([]);
});

test('BA2: a custom board has 10 bombs, and 4 for each monster, of reach 3', () => {
  const run = startOn(adventure, walled('P.XMHA'), { level: 3 });
  expect(run.look()).toMatchObject({ stats: { bombs: 22 }, detail: { reach: 3 } });
  expect(startRun(adventure, { level: 3 }).look().detail.reach).toBe(1);
});

test('BA2: with no bomb he loses only if he can walk to none', () => {
  const broke = ruleset.amend({ customBombs: 0, customBombsAMonster: 0 });
  const game = { ...adventure, rulesets: { adventure: [broke] } };
  const causeOn = (row: string) => play(startOn(game, walled(row)), 'wait 10').look().cause;
  expect(causeOn('P.bXM')).toBeUndefined();
  expect(['P.BXM', 'P#bXM', 'P.rXM'].map(causeOn)).toEqual(Array(3).fill('out-of-bombs'));
});

test('BA3: rock stops a blast and stays, where a wall breaks', () => {
  expect(ahead(play(gallery('.X..'), `${BOMB_AND_HIDE}; wait 250`))).toBe('*X..');
  expect(ahead(play(gallery('.#..'), `${BOMB_AND_HIDE}; wait 250`))).toBe('**..');
  expect(startOn(adventure, 'P.#B').observe().board[0]).not.toMatch(/[#B]/);
});

test('BA4: a blast bares a buried find, and the next one burns it', () => {
  const run = play(gallery('.R'), `${BOMB_AND_HIDE}; wait 310`);
  expect(ahead(run)).toBe('.r');
  expect(ahead(play(run, `${COME_BACK}; ${BOMB_AND_HIDE}; wait 310`))).toBe('..');
});

test('BA5: a find gives 3 bombs, or a tile of reach up to 6', () => {
  const { stats, detail } = play(gallery('brrrr'), 'move right; wait 200').look();
  expect([stats.bombs, detail.reach, detail.finds]).toEqual([14 + 3, 6, []]);
});

test('BA5: with boots a tile takes 22, 19 and then 17 ticks', () => {
  const run = play(gallery('sssss'), 'move right');
  const ticks = [3, 4, 5, 6, 7].map((x) => {
    const began = run.tick;
    while (run.look().detail.bomber.x < x * 10_000) run.advance(1);
    return run.tick - began;
  });
  expect(ticks).toEqual([25, 22, 19, 17, 17]);
});

test('BA5: a bomb keeps the reach that it was planted with', () => {
  const run = play(on('.P......XM', 'rXXXXXXXXX'), `${BOMB_AND_HIDE}; wait 250`);
  expect([run.look().detail.reach, ahead(run)]).toEqual([4, '****..']);
});

test('BA6: a hunter goes 2.5 tiles a second, and hunts from 7 steps', () => {
  const run = on('P.........H');
  const events = eventsOf(run);
  expect(monster(play(run, 'wait 120'))).toMatchObject({ x: 80_000, hunts: false });
  expect(monster(play(run, 'wait 1')).hunts).toBe(true);
  play(run, 'wait 100');
  expect(events).toEqual([{ type: 'scented', at: { x: 8, y: 1 } }]);
});

test('BA6: a scent goes round walls and kegs, not through them', () => {
  for (const row of ['P#H.', 'PKH.']) expect(monster(play(on(row), 'wait 99')).hunts).toBe(false);
});

test('BA7: a hunter takes the shortest way, whatever the seed', () => {
  for (let seed = 0; seed < 8; seed++) {
    const run = startOn(adventure, walled('..H..', '.X.X.', 'P....'), { seed });
    expect(play(run, 'wait 500').look()).toMatchObject({ cause: 'caught', tick: 4 * 40 - 24 });
  }
});

test('BA7: it waits at a bomb that bars that way, and goes round one that does not', () => {
  const barred = play(on('P...H'), 'bomb; wait 290');
  expect(monster(barred)).toMatchObject({ x: 30_000, moving: false, hunts: true });
  expect(play(on('P..', '.H.'), 'bomb; wait 290').look().cause).toBe('caught');
});

test('BA8: a keg bars the way, and its flames go on to the first wall, which breaks', () => {
  expect(ahead(play(gallery('.K.'), 'move right; wait 100'))).toBe('PK.');
  const run = play(gallery('.K........#.'), `${BOMB_AND_HIDE}; wait 250`);
  expect(ahead(run)).toBe('***********.');
  expect(ahead(play(run, 'wait 50'))).toBe('............');
});

test('BA8: kegs set each other off as one explosion, which the bomb has marked', () => {
  const run = play(on('.P.K.....K', '.XXMXXXXXM'), BOMB_AND_HIDE);
  expect(run.look().detail.bombs[0]!.hits).toContainEqual({ x: 10, y: 2 });
  expect(play(run, 'wait 250').look().stats).toEqual({ monsters: 0, bombs: 18 - 1 + 1 });
});

test('BA9: the first blast takes the armour, and dazes for 5 s', () => {
  const run = play(gallery('..A'), `${BOMB_AND_HIDE}; wait 249`);
  expect(monster(run).lives).toBe(2);
  const { x } = monster(play(run, 'wait 1'));
  expect(monster(play(run, 'wait 499'))).toMatchObject({ x, lives: 1, dazed: 1, moving: false });
  expect(monster(play(run, 'wait 1')).moving).toBe(true);
});

test('BA9: a chain is one blast, and a later one kills', () => {
  const run = play(on('.P.KA', '.XXXX'), `${BOMB_AND_HIDE}; wait 310`);
  expect(run.look().stats.monsters).toBe(1);
  expect(play(run, `${COME_BACK}; ${BOMB_AND_HIDE}; wait 250`).look().stats.monsters).toBe(0);
});

test('BA10: a mole goes 1.25 tiles a second through walls, and leaves them whole', () => {
  const run = play(on('T###XP'), 'wait 160');
  expect([monster(run).x, run.observe().board[1]]).toEqual([30_000, 'X.#T#XPX']);
});

test('BA10: rock, kegs and bombs stop it, and a blast kills it in a wall', () => {
  for (const row of ['PX#T', 'PK#T']) expect(play(on(row), 'wait 999').status).toBe('playing');
  const run = play(on('.P.#...T', '.XXXXXXX'), `${BOMB_AND_HIDE}; wait 245`);
  expect(run.observe().board[1]).toBe('X..oT....X');
  expect(play(run, 'wait 5').look().stats.monsters).toBe(0);
});

test('the editor warns of what rock shuts off, and of a start with no shelter', () => {
  expect(warningsOf(walled('P..#M', '.X.XX', '...Xb'))).toEqual(['behind-rock']);
  expect(warningsOf(walled('P.#M'))).toEqual(['no-shelter']);
  expect(warningsOf('P')).toEqual(['no-monsters', 'open-border']);
});
