import { describe, expect, test } from 'vitest';
import { startRun } from '../../../../engine/run/run.ts';
import {
  count,
  eventsOf,
  lines,
  play,
  pointsWith,
  startOn,
  withSecondVersion,
} from '../../../testing.ts';
import { party } from '../index.ts';

/** Past the countdown. With this seed, the first round gives each seat the start of its number. */
function on(board, { players = 2, game = party, ...options } = {}) {
  return play(startOn(game, board, { players, seed: players - 1, ...options }), 'wait 200');
}
/** One row to play in; starts 3 and 4 are out of its way. */
const lane = (row, options?) =>
  on(lines(row, 'X'.repeat(row.length), '34'.padEnd(row.length, 'X')), options);
const rowOf = (run, y = 0) => run.observe().board[y];
const minerOf = (run, seat = 0) => run.look().detail.miners[seat];
const placeOf = (run, seat = 0) => [minerOf(run, seat).x / 10_000, minerOf(run, seat).y / 10_000];
const aliveIn = (run) => run.look().seats.map(({ alive }) => alive);
const withFinds = (findsPerHundredWalls) => withSecondVersion(party, { findsPerHundredWalls });

describe('walking', () => {
  const STREETS = lines('1......3', 'XX.X.XXX', '4......2');

  test('B2: he walks 4 tiles a second, a tap is one step, and `face` is none', () => {
    expect(placeOf(play(on(STREETS), 'move right; wait 100'))).toEqual([4, 0]);
    expect(placeOf(play(on(STREETS), 'move right; stop; wait 100'))).toEqual([1, 0]);
    expect(placeOf(play(on(STREETS), 'move right; wait 30; stop; wait 100'))).toEqual([2, 0]);
    expect(placeOf(play(on(STREETS), 'face right; wait 100'))).toEqual([0, 0]);
  });

  test('P6: miners pass through each other', () => {
    expect(rowOf(play(lane('1..2'), 'move right; @1 move left; wait 75'))).toBe('2..1');
  });

  test('P6: he turns round at once', () => {
    expect(placeOf(play(on(STREETS), 'move right; wait 35; move left; wait 10'))).toEqual([1, 0]);
  });

  test.each([
    ['on time', 40],
    ['a tile early', 15],
    ['less than half a tile late', 60],
  ])('P6: a turn that is pressed %s is taken', (_, ticks) => {
    expect(placeOf(play(on(STREETS), `move right; wait ${ticks}; move down; wait 99`))).toEqual([
      2, 2,
    ]);
  });

  test('P6: a turn with no opening near stops him', () => {
    expect(placeOf(play(on(STREETS), 'move right; wait 120; move down; wait 99'))).toEqual([5, 0]);
  });

  test('P6: a turn that is tapped while he walks is kept', () => {
    const run = play(on(STREETS), 'move right; wait 35; move down; wait 5; move right; wait 35');
    expect(placeOf(run)).toEqual([2, 1]);
  });

  test('P2: of what is pressed in the countdown, only a held direction lasts', () => {
    const run = startOn(party, STREETS, { seed: 1 });
    play(run, 'bomb; move right; stop; @1 move left; wait 225');
    expect([placeOf(run, 0), placeOf(run, 1), count(run.observe(), 'o')]).toEqual([
      [0, 0],
      [6, 2],
      0,
    ]);
  });
});

describe('planting', () => {
  test('P1, B4: `bomb` is only noted, and the next tick plants it in front', () => {
    const run = play(lane('1....2'), 'bomb');
    expect(rowOf(run)).toBe('1....2');
    expect(rowOf(play(run, 'wait 1'))).toBe('1o...2');
  });

  test('B4: between tiles it waits until he arrives, though he has turned to run', () => {
    const run = play(lane('1....2'), 'move right; wait 10; bomb; move left; wait 40');
    expect(rowOf(run)).toBe('1.o..2');
  });

  test('B2: a bomb blocks everyone', () => {
    expect(rowOf(play(lane('1....2'), 'bomb; move right; @1 move left; wait 200'))).toBe('1o2...');
  });

  test.each([
    ['a wall', '.1#...2', '1o#...2'],
    ['rock', '.1X...2', '1oX...2'],
    ['a miner', '.12....', '1o2....'],
  ])('P6: with %s in front, he steps back and plants where he stood', (_, before, after) => {
    const run = on(lines('XXXXXX3', before, 'XXXXXX4'));
    expect(rowOf(play(run, 'bomb; wait 26'), 1)).toBe(after);
  });

  test('P6: he steps back the way that he came, rather than into a side passage', () => {
    const run = on(lines('XX.X3', '1...4', 'XX#X2'));
    play(run, 'move right; wait 50; face down; bomb; wait 26');
    expect(rowOf(run, 1)).toBe('.1o..');
  });

  test.each([
    ['he cannot step back', '1#...2', 'bomb; wait 26'],
    [
      'a miner takes the tile that he leaves',
      '.12....',
      'bomb; wait 5; @1 move left; @1 stop; wait 25',
    ],
  ])('P6: nothing is planted, and nothing spent, if %s', (_, row, script) => {
    const run = lane(row);
    const events = eventsOf(run);
    play(run, script);
    expect([events, minerOf(run).bombsLeft]).toEqual([[{ type: 'bomb-refused', seat: 0 }], 1]);
  });

  test('P3: of two bombs for one tile in one tick, neither is planted', () => {
    expect(rowOf(play(lane('.1.2.'), 'bomb; @1 bomb; wait 50'))).toBe('.1.2.');
  });

  test('P6: he has one bomb out at a time, and gets it back as it bursts, after 2.5 s', () => {
    const run = play(lane('..1......2'), 'bomb; move left; wait 250');
    expect(run.act({ type: 'bomb' })).toBe(false);
    expect(play(run, 'wait 1').act({ type: 'bomb' })).toBe(true);
  });
});

describe('blasts', () => {
  const BOMB_AND_RUN = 'bomb; move left; wait 251';
  const game = withFinds(0);

  test('P6, B5: a first bomb reaches 2 tiles, and burns for half a second', () => {
    const run = play(lane('..1......2'), BOMB_AND_RUN);
    expect(rowOf(play(run, 'wait 49'))).toBe('1*****...2');
    expect(rowOf(play(run, 'wait 1'))).toBe('1........2');
  });

  test('P6, B5: a wall stops a blast and breaks; rock stops it and stays', () => {
    const board = (stone) => lines('X3XXXXXXXX', `...1.${stone}${stone}.2X`, 'X4XXXXXXXX');
    const after = (stone) => rowOf(play(on(board(stone), { game }), `${BOMB_AND_RUN}; wait 50`), 1);
    expect([after('#'), after('X')]).toEqual(['1.....#.2X', '1....XX.2X']);
  });

  test('B5: a wall in the border is rock', () => {
    expect(rowOf(lane('1.#.2'))).toBe('1.X.2');
  });

  test("B6: a blast sets off a rival's bomb in the same tick", () => {
    const run = play(lane('..1....2..'), 'bomb; move left; wait 100; @1 move left; wait 25');
    expect(rowOf(play(run, '@1 bomb; @1 move right; wait 126'))).toBe('1*******.2');
  });

  test('P6: the last miner standing takes the round, and a fall tells whose bomb it was', () => {
    const run = play(lane('..1..2....'), BOMB_AND_RUN);
    expect(run.look()).toMatchObject({ status: 'cleared', seats: [{ wins: 1 }, { wins: 0 }] });
    expect(minerOf(run, 1).fall).toMatchObject({
      cause: 'blast',
      blasts: [{ seat: 0, at: { x: 3, y: 0 } }],
    });
  });

  test('P3: two who die together both die, and the round is drawn', () => {
    const run = play(lane('..1..2....'), 'bomb; wait 251');
    expect([run.status, aliveIn(run), run.look().detail.match.takers]).toEqual([
      'cleared',
      [false, false],
      [],
    ]);
  });

  test('P6: flames kill whoever walks into them, who can then do nothing', () => {
    const run = play(lane('..1...2...', { players: 3 }), `${BOMB_AND_RUN}; @1 move left; wait 13`);
    expect([run.status, aliveIn(run), run.legalActions(1)]).toEqual([
      'playing',
      [true, false, true],
      [],
    ]);
    expect(run.act({ type: 'stop', seat: 1 })).toBe(false);
  });
});

describe('finds', () => {
  const DIG = lines('X3XXXXXX', '..1.#.2X', 'X4XXXXXX');

  test('P6: a find outlasts the blast that uncovers it, but not the next', () => {
    const run = play(on(DIG, { game: withFinds(100) }), 'bomb; move left; wait 301');
    expect(rowOf(run, 1)).toMatch(/^1\.\.\.[brs]\.2X$/);
    play(run, 'move right; wait 50; bomb; move left; wait 301');
    expect(rowOf(run, 1)).toBe('1.....2X');
  });

  test('P6: 45 walls in 100 leave a find, and one find in five is speed', () => {
    const found = Array.from({ length: 1000 }, (_, half) => {
      const run = play(on(DIG, { seed: 2 * half + 1 }), 'bomb; move left; wait 251');
      return run.look().detail.finds[0]?.kind;
    }).filter(Boolean);
    expect(Math.abs(found.length - 450)).toBeLessThan(45);
    expect(Math.abs(found.filter((kind) => kind === 'speed').length - 90)).toBeLessThan(27);
  });

  test('P6: each kind adds one, up to 5 bombs, a reach of 6 and the fourth speed', () => {
    const gearAfter = (row) => minerOf(play(lane(row), 'move right; wait 600')).gear;
    expect(gearAfter('1brsX2')).toEqual({ bombs: 2, reach: 3, speed: 2 });
    expect(gearAfter('1bbbbbrrrrrssssX2')).toEqual({ bombs: 5, reach: 6, speed: 4 });
  });

  test('P6: finds let him plant two bombs that reach 3 tiles', () => {
    const run = play(
      lane('1br........2..........'),
      'move right; wait 150; bomb; move left; wait 25',
    );
    play(run, 'face right; bomb; move left; wait 226');
    expect(rowOf(run)).toBe('1..********2..........');
  });

  test.each([
    ['s', 22],
    ['ss', 19],
    ['sss', 17],
  ])('P6: after %s, a tile takes %i ticks', (finds, ticks) => {
    const run = play(lane(`1${finds.padStart(3, '.')}X2`), 'move right; wait 100; move left');
    expect(placeOf(play(run, `wait ${2 * ticks}`))).toEqual([1, 0]);
  });

  test('P3: a find that two reach together goes to both', () => {
    const run = play(lane('1r2'), 'move right; @1 move left; wait 13');
    expect([0, 1].map((seat) => minerOf(run, seat).gear.reach)).toEqual([3, 3]);
    expect(run.look().detail.finds).toEqual([]);
  });

  test('P2: the next round has the custom arena again, and first gear for all', () => {
    const run = play(
      lane('1b.2....'),
      'move right; wait 25; bomb; stop; @1 move right; wait 251; next',
    );
    expect([rowOf(run), minerOf(run).gear.bombs]).toEqual(['2b.1....', 1]);
  });
});

describe('the closing wall', () => {
  const YARD = lines('b...3', '.1...', '.....', '...2.', '4...r');

  test('P4: at 40 s it takes the corners, marked 1 s before, and more each 1.5 s', () => {
    const run = play(on(YARD), 'wait 3899');
    expect(run.look().detail.marked).toEqual([]);
    expect(play(run, 'wait 1').look().detail.marked).toHaveLength(4);
    expect(rowOf(play(run, 'wait 99'))).toBe('b....');
    expect([rowOf(play(run, 'wait 1')), run.look().detail.finds]).toEqual(['=...=', []]);
    expect(rowOf(play(run, 'wait 149'))).toBe('=...=');
    expect(rowOf(play(run, 'wait 1'))).toBe('==.==');
  });

  test('P4: it crushes a miner on its tile, and turns back one who is not yet half in', () => {
    const walkIn = (ticks) =>
      play(on(YARD), `move up; wait ${4000 - ticks}; move left; wait ${ticks + 30}`);
    expect(minerOf(walkIn(13)).fall).toMatchObject({ cause: 'wall' });
    expect([minerOf(walkIn(12)).fall, placeOf(walkIn(12))]).toEqual([null, [1, 0]]);
  });

  test('P4: it buries a bomb, which its owner gets back', () => {
    const run = play(on(YARD), 'move left; wait 3900; face up; bomb; wait 99');
    expect(minerOf(run).bombsLeft).toBe(0);
    expect([play(run, 'wait 1').look().detail.bombs, minerOf(run).bombsLeft]).toEqual([[], 1]);
  });
});

describe('arenas', async () => {
  const [{ laws, notation }] = party.rulesets.party;
  const inspector = await party.load.inspector();
  const codesOf = (board) => inspector.check(notation.parse(board), laws).map(({ code }) => code);

  test('P6: there are at least 8, all different', () => {
    expect(new Set(laws.arenas).size).toBeGreaterThanOrEqual(8);
  });

  test.each([...laws.arenas.keys()])(
    'P3, P6: arena %i is fair, sheltered and nearly square',
    (index) => {
      const board = startRun(party, { players: 4, seed: 3, level: index + 1 }).observe().board;
      const [width, height] = [board[0].length, board.length];
      const plain = board.map((row) => row.replace(/\d/g, 'P'));
      expect(plain.toReversed()).toEqual(plain);
      expect(plain.map((row) => row.split('').reverse().join(''))).toEqual(plain);
      const [[first], [second]] = ['1', '2'].map((seat) => pointsWith(board, seat));
      expect([first.x + second.x, first.y + second.y]).toEqual([width - 1, height - 1]);
      expect(width <= 19 && Math.abs(width - height) <= 2).toBe(true);
      expect(codesOf(laws.arenas[index])).toEqual([]);
    },
  );

  test('P6: a board needs each of the four starts once', () => {
    expect(() => startOn(party, '1.2.3')).toThrow('The board has no start 4');
    expect(() => startOn(party, '1.2.3.4.2')).toThrow('more than one start 2 (line 1, column 9)');
  });

  test('the inspector tells of traps, rock between starts, unevenness and an open border', () => {
    const walled = (...rows) => lines('XXXXXXXXX', ...rows.map((row) => `X${row}X`), 'XXXXXXXXX');
    expect(codesOf(walled('1..#..3', '#######', '4..#..2'))).toEqual(Array(4).fill('no-shelter'));
    expect(codesOf(walled('1..X..3', '...X...', '4..X..2'))).toEqual(['cut-off', 'cut-off']);
    expect(codesOf(walled('1.....3', '..#....', '4.....2'))).toEqual(['uneven']);
    expect(codesOf(lines('1.3', '...', '4.2'))).toContain('open-border');
  });
});
