import { describe, expect, test } from 'vitest';
import { thrownBy } from '../../../../engine/testing.ts';
import { eventsOf, pointsWith, startOn } from '../../../testing.ts';
import { adventure } from '../index.ts';
import { ahead, steer, under } from '../testing/play.ts';

// Level 1 has goal 23, growth 1 and speed 4. Level 6 has growth 3.
const up = (steps) => 'u'.repeat(steps);
const headOf = (run) => run.look().detail.body[0];
const lengthOf = (run) => run.look().stats.length;
const causeOf = (run) => run.look().cause;
const beetleOf = (run) => pointsWith(run.observe().board, '^v<>')[0];

describe('the worm', () => {
  test('LA1: it starts with length 3, heading up, and at speed 4 takes a step in 25 ticks', () => {
    const run = under(ahead('..'));
    expect(pointsWith(run.observe().board, 'H*')).toEqual([2, 3, 4].map((y) => ({ x: 2, y })));
    expect(run.act({ type: 'move', dir: 'down' })).toBe(false);
    run.advance(24);
    expect(headOf(run).y).toBe(2);
    run.advance(1);
    expect(headOf(run).y).toBe(1);
  });

  test.each([
    ['#', 'wall'],
    ['X', 'obstacle'],
    ['~', 'water'],
    ['k', 'black-pill'],
    ['=', 'gate'],
    ['.', 'wall'],
  ])('LA2: going up through %s to the edge ends by %s', (symbol, cause) => {
    expect(causeOf(steer(under(ahead(symbol)), 'uu'))).toBe(cause);
  });

  test('LA2: the tile that the tail is leaving is free, unless the worm is growing', () => {
    expect(steer(under(ahead('r')), 'uldruldr').status).toBe('playing');
    expect(causeOf(steer(under(ahead('r'), { level: 6 }), 'uldr'))).toBe('self');
  });

  test('LA11: a turn counts once it is taken', () => {
    const run = steer(under(ahead('...')), 'ulu');
    run.act({ type: 'move', dir: 'right' });
    expect(run.look().stats.turns).toBe(2);
  });
});

describe('pills', () => {
  test('LA3: a red pill gives 100 points and the growth, at one tile a step', () => {
    const run = steer(under(ahead('r....'), { level: 6 }), 'u');
    expect([run.score, lengthOf(run)]).toEqual([100, 6]);
    expect(Array.from(up(4), () => steer(run, 'u').look().detail.body.length)).toEqual([
      4, 5, 6, 6,
    ]);
  });

  test('LA3: the crop sprouts again once all of it is eaten, its numbers dealt anew', () => {
    const crops = [1, 2, 3, 4, 5, 6].map((seed) => {
      const run = startOn(adventure, Array.from('O3r21H..').join('\n'), { seed });
      expect(steer(run, up(3)).look().detail.ground).toBe('O3......');
      return steer(run, 'u').look().detail.ground;
    });
    for (const crop of crops) {
      expect(crop).toMatch(/^O\dr\d\d\.{3}$/);
      expect(crop.match(/\d/g).sort().join('')).toBe('123');
    }
    expect(new Set(crops).size).toBeGreaterThan(1);
  });

  test('LA4: the lowest number is ripe; another stays, and takes a growth off', () => {
    const run = steer(under(ahead('2574'), { level: 6 }), 'u');
    expect([run.score, lengthOf(run)]).toEqual([100, 6]);
    expect([lengthOf(steer(run, 'u')), lengthOf(steer(run, 'u'))]).toEqual([3, 3]);
    expect([run.score, run.look().detail.ground.match(/\d/g)]).toEqual([100, ['4', '7', '5']]);
  });

  test.each([
    [19, 'playing'],
    [20, 'won'],
  ])('LA5: after %i pills, a worm on the burrow is %s', (pills, status) => {
    const run = startOn(adventure, Array.from(`rO${'r'.repeat(pills)}H..`).join('\n'));
    expect(steer(run, up(pills + 1)).status).toBe(status);
    expect(run.look().detail.ground.includes('r')).toBe(status === 'playing');
  });

  test.each([
    ['b', 5],
    ['y', 3],
    ['yy', 3],
  ])('LA10: %s makes the speed %i, and is gone', (pills, speed) => {
    const { stats, detail } = steer(under(ahead(pills)), up(pills.length)).look();
    expect([stats.speed, /[by]/.test(detail.ground)]).toEqual([speed, false]);
  });

  test('LA10: white eats stones for 40 steps, and stays', () => {
    const run = steer(under(ahead(`w${'X'.repeat(41)}`)), up(41));
    expect([run.status, run.look().detail.ground.match(/[wX]/g)]).toEqual(['playing', ['X', 'w']]);
    expect(causeOf(steer(run, 'u'))).toBe('obstacle');
  });

  test.each([
    [39, 3],
    [40, 1],
  ])('LA10: %i steps after green, left leads to column %i', (steps, x) => {
    const run = steer(under(ahead(`g${'.'.repeat(40)}`)), `${up(1 + steps)}l`);
    expect(headOf(run).x).toBe(x);
  });
});

describe('tunnels', () => {
  test('LA6: the head comes out of the other mouth, heading the same way', () => {
    const run = under('..... A.... ..A..');
    expect(headOf(steer(run, 'u'))).toEqual({ x: 0, y: 1 });
    expect(headOf(steer(run, 'u'))).toEqual({ x: 0, y: 0 });
  });

  test('LA6: a tunnel is taken while the worm is in it, and free once it has passed', () => {
    const rows = '..... .A... ..... ..A..';
    expect(headOf(steer(under(rows), 'uuldr'))).toEqual({ x: 2, y: 3 });
    expect(causeOf(steer(under(`${rows} ..r..`, { level: 6 }), 'uuuldr'))).toBe('self');
  });

  test('LA6: a lone mouth is floor', () => {
    expect(headOf(steer(under(ahead('A.')), 'uu'))).toEqual({ x: 2, y: 0 });
  });
});

describe('beetles', () => {
  const lane = ahead('.'.repeat(14));

  test('LA7: one tile in two steps: ahead, else right, else left, else back', () => {
    const run = under(`..:.. >::.. .::.. ..::. ${lane}`);
    const way = Array.from(up(7), () => Object.values(beetleOf(steer(run, 'uu'))).join());
    expect(way).toEqual(['1,1', '2,1', '2,2', '2,3', '3,3', '2,3', '2,2']);
  });

  test.each([
    ['walking to', ':>:::', 'beetle'],
    ['leaving', '::>::', undefined],
  ])('LA7: a head enters the tile that a beetle is %s', (_, path, cause) => {
    expect(causeOf(steer(under(`${path} .....`), 'uu'))).toBe(cause);
  });

  test('LA8: the body turns a beetle back', () => {
    const run = under(`${lane} >::::`);
    const events = eventsOf(run);
    expect(steer(run, up(3)).observe().board[14]).toBe(':<*::');
    expect(events).toEqual([{ type: 'beetle-turned', at: { x: 1, y: 14 } }]);
    expect(beetleOf(steer(run, 'uu')).x).toBe(0);
  });
});

describe('gates', () => {
  test('LA9: a key swaps the gates each time, and stays', () => {
    const run = under('=-... ..K..');
    expect(steer(run, 'u').look().detail.ground.slice(0, 8)).toBe('-=.....K');
    expect(steer(run, 'ldru').look().detail.ground.slice(0, 8)).toBe('=-.....K');
  });

  test('LA9: a gate that shuts on the body spares it', () => {
    expect(steer(under(ahead('-K=..')), up(5)).status).toBe('playing');
  });
});

test.each([
  ['r O . . .', 'board-missing-symbol'],
  ['r H . .', 'board-missing-symbol'],
  ['O H . .', 'board-missing-symbol'],
  ['O r H .', 'board-misplaced-symbol'],
  ['O r A A A H . .', 'board-repeated-symbol'],
])('the board %s is refused with %s', (rows, code) => {
  expect(thrownBy(() => startOn(adventure, rows.replaceAll(' ', '\n'))).code).toBe(code);
});
