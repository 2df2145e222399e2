import { expect, test } from 'vitest';
import { startRun } from '../../../../engine/run/run.ts';
import { eventsOf, lines, play, startOn } from '../../../testing.ts';
import { adventure } from '../index.ts';

const on = (board: string, seed = 1) => startOn(adventure, board, { seed });
const ghost = (run) => run.look().detail.ghosts[0];
const runaway = (run) => run.look().detail.runaways[0];
const eater = (run) => run.look().detail.eater;
const SEEDS = [1, 2, 3, 4, 5, 6];

test('GA1: the last food wins, with 1000 for each life, and no level follows', () => {
  const ruleset = adventure.rulesets.adventure![0]!;
  const levels = ruleset.laws.levels.map((level) => ({ ...level, board: '#P.#' }));
  const short = { ...adventure, rulesets: { adventure: [ruleset.amend({ levels })] } };
  const run = play(startRun(short, { level: 3 }), 'move right; wait 20');
  expect(run.observe()).toMatchObject({ status: 'won', level: 3, score: 3010 });
});

test('GA2: a chaser goes 4 tiles a second by the shortest way, whatever the seed', () => {
  const board = lines('___C___', '_##_##_', '_____P_', '######.');
  for (const seed of SEEDS) {
    expect(ghost(play(on(board, seed), 'wait 75'))).toMatchObject({ x: 40_000, y: 20_000 });
  }
});

test('GA2: a chaser does not turn round by choice', () => {
  // He slips behind it through the tunnel.
  const passed = play(on('T_C__P_T\n.#######'), 'move right; wait 55');
  expect(eater(passed).x).toBeLessThan(ghost(passed).x);
  expect(ghost(play(passed, 'wait 25'))).toMatchObject({ heading: 'right' });
});

test('GA2: a hunter roams where no way leads to him, and in trance, at 3 tiles a second', () => {
  const headings = (board: string, script: string) =>
    new Set(SEEDS.map((seed) => ghost(play(on(board, seed), script)).heading));
  expect(headings('P.#__C__', 'wait 5')).toEqual(new Set(['left', 'right']));
  const board = lines(
    'Po_________.',
    '#####_######',
    '#####_######',
    '__________##',
    '#####=######',
    '####LC######',
  );
  expect(ghost(play(on(board), 'move right; wait 9; move left; wait 100')).speed).toBe(300);
  expect(headings(board, 'move right; wait 9; move left; wait 65').size).toBeGreaterThan(1);
});

test('GA2: a hunter is told of as it leaves the lair', () => {
  const run = on(lines('P#.___', '###=##', '###C##'));
  const events = eventsOf(run);
  run.advance(100);
  expect(events).toEqual([{ type: 'hunter-out', id: 0, kind: 'chaser' }]);
});

test('GA3: an ambusher heads for the tile 6 ahead of him, or for him if he stands', () => {
  const ring = (column: number) =>
    lines('_'.repeat(column) + 'A'.padEnd(13 - column, '_'), '_###########_', 'P___________.');
  const heading = (column: number, script: string) => ghost(play(on(ring(column)), script)).heading;
  expect(heading(7, 'move right; wait 1')).toBe('right');
  expect(heading(5, 'move right; wait 1')).toBe('left');
  expect(heading(7, 'wait 1')).toBe('left');
});

test('GA4: within 5 steps a runaway flees, at 4.5 tiles a second; further off it roams', () => {
  const places = (board: string) =>
    new Set(SEEDS.map((seed) => runaway(play(on(board, seed), 'wait 20')).x));
  expect(places('P____R____')).toEqual(new Set([59_000]));
  expect(places('P_____R___')).toEqual(new Set([51_000, 69_000]));
});

test('GA4: a runaway is a food worth 200, and the last one wins', () => {
  const run = on('P_R__');
  expect(run.look().stats.food).toBe(1);
  expect(play(run, 'move right; wait 100').observe()).toMatchObject({ status: 'won', score: 3200 });
});

test.each([
  ['P>_.', 'right', 'won'],
  ['P<_.', 'right', 'playing'],
  ['P^_.', 'right', 'playing'],
  ['._<P', 'left', 'won'],
  ['P\nv\n.', 'down', 'won'],
  ['.\n^\nP', 'up', 'won'],
  ['.\nv\nP', 'up', 'playing'],
])('GA5: a door is passed only along its arrow: %j', (board, dir, status) => {
  expect(play(on(board), `move ${dir}; wait 60`).status).toBe(status);
});

test('GA5: he cannot turn round in a door, nor leave it sideways', () => {
  for (const ticks of [5, 25]) {
    const run = play(on('.P>___'), `move right; wait ${ticks}; move left; wait 100`);
    expect(eater(run).x).toBe(50_000);
  }
  expect(play(on('P>__\n#.##'), 'move right; wait 5; move down; wait 60').score).toBe(0);
});

test('GA5: ghosts and runaways keep to the doors too', () => {
  const lives = (board: string) => play(on(board), 'wait 90').look().stats.lives;
  expect([lives('.P<_C'), lives('.P>_C')]).toEqual([2, 3]);
  expect(runaway(play(on('P#R<__'), 'wait 50')).x).toBe(20_000);
});

test('GA6: syrup halves his speed and a runaway’s, and not a ghost’s', () => {
  const covered = (board: string, who) => {
    const run = play(on(board), 'move right; wait 20');
    const from = who(run).x;
    return who(play(run, 'wait 100')).x - from;
  };
  expect(covered('P~~~~~~~~~.', eater)).toBe(30_000);
  expect(covered('P#R~~~~~~~~', runaway)).toBe(22_500);
  expect(covered('.P#G~~~~~~~~~', ghost)).toBe(60_000);
});

test('GA6: a biscuit in syrup gives 10, and leaves the syrup', () => {
  const run = play(on('P:_#.'), 'move right; wait 80');
  expect(run.observe()).toMatchObject({ score: 10, board: ['_~P#.'] });
});

test('GA7: a key opens every lock of its shape, and no other', () => {
  const run = on('YXPy_Y_Z.');
  const events = eventsOf(run);
  expect(play(run, 'move right; wait 150').observe().board).toEqual(['_X____PZ.']);
  const [at, locks] = [{ x: 3, y: 0 }, [0, 5].map((x) => ({ x, y: 0 }))];
  expect(events).toEqual([{ type: 'unlocked', key: 'y', at, locks }]);
});

test('GA7: a lock holds ghosts until it opens, and stays open after a catch', () => {
  const run = play(on('.Px_X_C'), 'wait 500');
  expect(run.look().stats.lives).toBe(3);
  play(run, 'move right; wait 80');
  expect(run.look()).toMatchObject({ stats: { lives: 2 }, detail: { fittings: '_______' } });
});

test('GA7: a key is no food, and the win does not wait for it', () => {
  expect(play(on('xP.X'), 'move right; wait 20').status).toBe('won');
});
