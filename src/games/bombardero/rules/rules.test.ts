import { expect, test } from 'vitest';
import type { Options } from '../../../engine/contract/game.ts';
import { startRun, type Run } from '../../../engine/run/run.ts';
import { botPlays, eventsOf, play, rows, startOn } from '../../testing.ts';
import { bombardero } from '../index.ts';
import type { Bombardero } from './types.ts';

const on = (board: string, options?: Options<Bombardero>) => startOn(bombardero, board, options);
const board = (run: Run<Bombardero>) => run.observe().board;

const YARD = `
  ###########
  #####.###M#
  #####.#####
  #...P...###
  ##.##.#####
  #####.#####
  #####.#####
  #####.#####
  ###########`;
const PLANT_AND_HIDE = 'bomb; move left; wait 50; move down; wait 250';

test('B5: it bursts after 3 s, 3 tiles each way, breaks the first wall, and burns for 0.5 s', () => {
  const run = play(on(YARD), 'bomb; move left; wait 50; move down; wait 249');
  expect(board(run)[3]).toBe('#....o..###');
  const burning = rows(`
    ###########
    #####*###M#
    #####*#####
    #.*******##
    ##P##*#####
    #####*#####
    #####*#####
    #####.#####
    ###########`);
  expect(board(play(run, 'wait 1'))).toEqual(burning);
  expect(board(play(run, 'wait 49'))).toEqual(burning);
  expect(board(play(run, 'wait 1'))).toEqual(burning.map((row) => row.replaceAll('*', '.')));
});

test('B5: the first wall stops the blast, and shields what is behind it', () => {
  const run = on(`
    #########
    #...P.#M#
    ##.######
    #########`);
  expect(board(play(run, `${PLANT_AND_HIDE}; wait 1`))[1]).toBe('#.*****M#');
  expect(run.look().stats.monsters).toBe(1);
});

test('B5: with `reach` 1 it hits only the adjacent tiles', () => {
  const run = play(on(YARD, { reach: 1 }), PLANT_AND_HIDE);
  expect(
    board(run)
      .slice(1, 6)
      .map((row) => row.slice(3, 8)),
  ).toEqual(
    rows(`
      ##.##
      ##*##
      .***.
      ##*##
      ##.##`),
  );
});

test('B5: the blast kills him, and so do its flames while they burn', () => {
  expect(play(on(YARD), 'bomb; wait 999').look()).toMatchObject({ cause: 'blast', tick: 300 });
  // Walking back, he stands on the burning tile 13 ticks after he sets off.
  const backAfter = (ticks: number) =>
    play(on(YARD), `${PLANT_AND_HIDE}; wait ${ticks}; move up; wait 50`).look().cause;
  expect([backAfter(36), backAfter(37)]).toEqual(['blast', undefined]);
});

test('B5: flames kill a monster that walks into them', () => {
  const run = on(`
    ###############
    #...P........M#
    ##.############
    ###############`);
  play(run, PLANT_AND_HIDE);
  expect(run.look().stats.monsters).toBe(0);
  const late = on(`
    #################
    #...P..........M#
    ##.##############
    #################`);
  expect(play(late, PLANT_AND_HIDE).look().stats.monsters).toBe(1);
  expect(play(late, 'wait 25').look().stats.monsters).toBe(0);
});

test('B5: a blast kills only the monsters that it reaches', () => {
  const run = play(on('M...P#M\n####.##\n###..##'), 'face left; bomb; move down; wait 50');
  expect(play(run, 'move left; wait 250').look().detail.monsters).toMatchObject([{ id: 1 }]);
});

const CROSSING = `
  #############
  #M....P....M#
  ######.######
  #####..######
  #############`;

test('B6: a blast sets off every bomb that it reaches, in the same tick, as one explosion', () => {
  const run = on(CROSSING);
  const events = eventsOf(run) as Bombardero['event'][];
  play(run, 'bomb; wait 100; face left; bomb; move down; wait 50; move left; wait 149');
  expect(run.look().detail.bombs).toHaveLength(2);
  expect(board(play(run, 'wait 1'))[1]).toMatch(/^#.\*{9}.#$/);
  const bursts = events.filter((event) => event.type === 'burst');
  expect(bursts.map(({ bombs }) => bombs.map(({ x }) => x))).toEqual([[7, 5]]);
});

test('B6: a bomb out of reach keeps its own time', () => {
  const run = on(CROSSING, { reach: 1 });
  play(run, 'bomb; wait 100; face left; bomb; move down; wait 50; move left; wait 150');
  expect(run.look().detail.bombs).toMatchObject([{ at: { x: 5, y: 1 }, fuse: 100 }]);
});

test('B7: the stock is 12, 20 and 28, twice that with `reach` 1, or what `bombs` says', () => {
  const stocks = (options: Options<Bombardero>) =>
    [1, 2, 3].map((level) => startRun(bombardero, { ...options, level }).look().stats.bombs);
  expect(stocks({})).toEqual([12, 20, 28]);
  expect(stocks({ reach: 1 })).toEqual([24, 40, 56]);
  expect(stocks({ reach: 1, bombs: 9 })).toEqual([9, 9, 9]);
});

test('B7: the stock is never less than the monsters + 1', () => {
  expect(startRun(bombardero, { bombs: 2 }).look().stats.bombs).toBe(4);
  expect(on(`P#${'M'.repeat(15)}`).look().stats.bombs).toBe(16);
});

test.each([
  ['#M.....#', 11],
  ['#M....M#', 12],
  ['#MM..MM#', 12],
])('B7: an explosion that kills %s leaves %i bombs', (row, bombs) => {
  const run = on(`########\n${row}\n####P###\n#......#\n########`);
  play(run, 'face up; bomb; move down; wait 25; move left; wait 400');
  expect(run.look().stats).toEqual({ monsters: 0, bombs });
});

const PEN = '#######\n#M.P.M#\n###.###\n##..###\n#######';
const BOTH_WAYS = 'bomb; face left; bomb; move down; wait 50; move left; wait 400';

test('B7: a chain is one explosion, and two apart are not', () => {
  // One monster dies as its bomb bursts, and the other walks into the flames later.
  const apart = on('M.P..M\n##.###\n#..###', { reach: 1, bombs: 12 });
  expect(play(on(PEN), BOTH_WAYS).look().stats).toEqual({ monsters: 0, bombs: 11 });
  expect(play(apart, BOTH_WAYS).look().stats).toEqual({ monsters: 0, bombs: 10 });
});

test('B7: two explosions that kill one each in the same tick give one bomb more', () => {
  const run = play(on(PEN, { reach: 1, bombs: 12 }), BOTH_WAYS);
  expect(run.look().stats).toEqual({ monsters: 0, bombs: 11 });
});

test.each([
  ['##M####', 11],
  ['####M##', 11],
  ['##M#M##', 12],
])('B7: with %s above the pen, only each explosion that kills two gives one', (top, bombs) => {
  const run = on(PEN.replace('#######', top), { reach: 1, bombs: 12 });
  expect(play(run, BOTH_WAYS).look().stats).toEqual({ monsters: 0, bombs });
});

test('B7: `bombs` is from 1 to 999', () => {
  expect([1, 999].map((bombs) => on('P.', { bombs }).look().stats.bombs)).toEqual([1, 999]);
  for (const bombs of [0, 1000]) expect(() => on('P.', { bombs })).toThrow(/"bombs"/);
  expect(on('P.').act({ type: 'control', name: 'bombs', value: -1 })).toBe(false);
});

test('B8: with a monster alive, he loses when the last bomb has burnt out', () => {
  const run = play(on(YARD), `control bombs 1; ${PLANT_AND_HIDE}; wait 49`);
  expect(run.status).toBe('playing');
  expect(play(run, 'wait 1').look()).toMatchObject({ status: 'lost', cause: 'out-of-bombs' });
});

/** The only stretch of border that he can walk to is at the end of the lower corridor. */
const VAULT = `
  ###########
  ###########
  ###########
  ###M..P####
  ######....#
  ###########
  ###########`;
const KILL = 'face left; bomb; move down; wait 25; move right; wait 275';

test('B8: with every monster dead, he needs no bomb', () => {
  expect(play(on(VAULT), `control bombs 1; ${KILL}; wait 500`).status).toBe('playing');
});

test('B9: the passage opens when the last monster dies, in border that he can walk to', () => {
  for (let seed = 0; seed < 10; seed++) {
    const run = play(on(VAULT, { seed }), KILL.replace('275', '274'));
    expect(run.look().detail.passage).toBeNull();
    expect(board(play(run, 'wait 1'))[4]).toBe('#####*...PE');
    expect(play(run, 'wait 100').status).toBe('playing');
    expect(play(run, 'move right; wait 25').status).toBe('won');
  }
});

test('B9: it stays shut while one monster lives', () => {
  const run = play(on(VAULT.replace('###########', 'M##########')), `${KILL}; wait 100`);
  expect(run.look()).toMatchObject({ stats: { monsters: 1 }, detail: { passage: null } });
});

test('B9: out of reach of the border it takes another wall, and with no wall a path', () => {
  const inner = on('#####\n#####\n##P##\n#####\n#####').look().detail.passage!;
  expect(Math.abs(inner.x - 2) + Math.abs(inner.y - 2)).toBe(1);
  expect(board(on('P.'))).toEqual(['PE']);
  expect(play(on('P'), 'wait 1').status).toBe('won');
});

test('B9: he can go through it while a bomb still ticks elsewhere', () => {
  const script = 'face left; bomb; move down; wait 25; move right; wait 75; stop; wait 190';
  const run = play(on(VAULT), `${script}; face left; bomb; wait 10`);
  expect(run.look().detail).toMatchObject({ passage: { x: 10, y: 4 }, bombs: [{ fuse: 290 }] });
  expect(play(run, 'move right; wait 25').status).toBe('won');
});

test('B10: a level gives 10 for each whole second left of 300, and 200 for each bomb left', () => {
  // He is in the passage 13 ticks after he sets off.
  const scoreAt = (tick: number) => play(on('P#'), `wait ${tick - 13}; move right; wait 25`).score;
  expect([100, 101, 29_900, 29_901, 40_000].map(scoreAt)).toEqual([5390, 5380, 2410, 2400, 2400]);
});

test('B10: each level has its own clock and stock, and nothing is left of the last', async () => {
  const run = startRun(bombardero, { seed: 1 });
  await botPlays(run, 'best', () => run.status !== 'playing');
  const { score } = run;
  expect(play(run, 'next; wait 1').look()).toMatchObject({
    score,
    stats: { bombs: 20, monsters: 5 },
    detail: { secondsLeft: 299, bombs: [], explosions: [], passage: null },
  });
});

test('A1: going through the passage beats a blast in the same tick', () => {
  const script = (wait: number) => `face left; bomb; wait ${wait}; move right; wait 50`;
  const picture = '#####\n#####\n##.P#\n#####\n#####';
  expect(play(on(picture), script(287)).look()).toMatchObject({ status: 'won', tick: 300 });
  expect(play(on(picture), script(288)).look()).toMatchObject({ cause: 'blast', tick: 300 });
});

test('A3: only the two presets have tables', () => {
  const tables = [{}, { reach: 1 }, { reach: 2 }, { bombs: 12 }].map(
    (options) => startRun(bombardero, options).table,
  );
  expect(tables).toEqual(['original/1/reach-3', 'original/1/reach-1', undefined, undefined]);
  expect(() => startRun(bombardero, { reach: 0 })).toThrow(/"reach"/);
});

test('a board needs exactly one bomber, and cannot draw what is only observed', () => {
  expect(() => on('..M')).toThrow(/no bomber/);
  expect(() => on('P.P')).toThrow(/more than one bomber.*column 3/);
  expect(() => on('P.E')).toThrow(/Unknown symbol "E"/);
});

test('a clone goes its own way, and other games’ moves are refused', () => {
  const run = play(on(CROSSING), 'bomb; move down; wait 50; move left; wait 255');
  const before = run.observe();
  play(run.clone(), 'face up; wait 500');
  expect(run.act({ type: 'restart' } as never)).toBe(false);
  expect(run.observe()).toEqual(before);
});
