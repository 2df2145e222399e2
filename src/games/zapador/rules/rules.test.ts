import { describe, expect, test } from 'vitest';
import { eventsOf, play, rows } from '../../testing.ts';
import { layoutOf, start } from '../testing/play.ts';

/** Two openings that meet only at a corner. */
const board = `
  ...*.
  .....
  .....
  *....
  .....`;

const after = (script: string, options = {}) => play(start({ board, ...options }), script);
const WIN = 'open 0 0; open 4 4; open 4 0; open 0 4';

describe('opening', () => {
  test('Z3: a number counts the eight tiles around it, and opens alone', () => {
    const ring = [0, 1, 2, 5, 8, 7, 6, 3];
    for (let count = 1; count <= 8; count++) {
      const tiles = Array.from({ length: 9 }, (_, i) =>
        ring.indexOf(i) in ring.slice(0, count) ? '*' : '.',
      );
      const lines = [0, 3, 6].map((i) => `${tiles.slice(i, i + 3).join('')}*.`);
      const run = play(start({ board: lines.join('\n') }), 'open 1 1');
      expect(run.observe().board).toEqual(['-----', `-${count}---`, '-----']);
    }
  });

  test('Z3: a count does not wrap round the edge', () => {
    const run = play(start({ board: '*..*\n...*\n*..*' }), 'open 0 1');
    expect(run.observe().board[1]).toBe('2---');
  });

  test('Z4: an empty tile opens its four sides and not its diagonals', () => {
    expect(after('open 0 0').observe().board).toEqual(
      rows(`
        001--
        001--
        11---
        -----
        -----`),
    );
  });

  test('Z4: an opening takes doubtful tiles, and neither opens nor crosses marked ones', () => {
    const { board: seen, stats } = after('mark 1 0; doubt 0 1; open 0 0').observe();
    expect(seen.slice(0, 3)).toEqual(['0F---', '001--', '11---']);
    expect(stats.marks).toBe(1);
  });

  test('Z10: in classic an opening spreads in eight directions', () => {
    expect(after('open 0 0', { mode: 'classic' }).observe().board).toEqual(
      rows(`
        001--
        00111
        11000
        -1000
        -1000`),
    );
  });

  test('Z10: a view is told how openings spread', () => {
    const spreadIn = (mode) => start({ mode }).look().detail.spread;
    expect(['original', 'classic'].map(spreadIn)).toEqual([4, 8]);
  });

  test('an opening is reported with the distance of each tile, nearest first', () => {
    const run = start({ board: '....*.' });
    const events = eventsOf(run);
    play(run, 'open 1 0');
    const tiles = [
      { x: 1, y: 0, count: 0, distance: 0 },
      { x: 0, y: 0, count: 0, distance: 1 },
      { x: 2, y: 0, count: 0, distance: 1 },
      { x: 3, y: 0, count: 1, distance: 2 },
    ];
    expect(events).toEqual([{ type: 'opened', by: 'open', at: { x: 1, y: 0 }, tiles }]);
  });

  test.each(['fair', 'random'] as const)('100×100 with one mine opens whole (%s)', (deal) => {
    const run = play(
      start({ mode: 'classic', width: 100, height: 100, mines: 1, deal }),
      'open 50 50',
    );
    expect(run.observe()).toMatchObject({ status: 'won', stats: { bbbv: 1 } });
  });
});

describe('signs', () => {
  test.each([
    ['mark 1 1', 'F', 1],
    ['mark 1 1; mark 1 1', '-', 0],
    ['doubt 1 1', '?', 0],
    ['doubt 1 1; doubt 1 1', '-', 0],
    ['mark 1 1; doubt 1 1', '?', 0],
    ['doubt 1 1; mark 1 1', 'F', 1],
  ])('Z5: "%s" leaves %s', (script, symbol, marks) => {
    const seen = after(script).observe();
    expect([seen.board[1], seen.stats.marks]).toEqual([`-${symbol}---`, marks]);
  });

  test('Z5: a marked tile does not open, and an open one takes no sign', () => {
    const run = after('mark 3 0; open 4 0');
    const before = run.observe();
    expect(run.act({ type: 'open', x: 3, y: 0 })).toBe(false);
    for (const type of ['open', 'mark', 'doubt'] as const) {
      expect(run.act({ type, x: 4, y: 0 })).toBe(false);
    }
    expect(run.observe()).toEqual(before);
  });

  test('Z5: each covered tile can be opened, marked or doubted', () => {
    const onTile = (x) => ['open', 'mark', 'doubt'].map((type) => ({ type, x, y: 0 }));
    expect(start({ board: '.*' }).legalActions()).toEqual([...onTile(0), ...onTile(1)]);
  });

  test('Z5: a doubtful tile opens, mine or not', () => {
    expect(after('doubt 4 0; open 4 0').observe().board[0]).toBe('----1');
    expect(after('doubt 3 0; open 3 0').status).toBe('lost');
  });

  test('more marks than mines: the counter goes below zero and comes back', () => {
    const left = (script: string) => {
      const { mines, marks } = after(script).observe().stats;
      return mines - marks;
    };
    expect(left('mark 0 0; mark 1 0; mark 2 0')).toBe(-1);
    expect(left('mark 0 0; mark 1 0; mark 2 0; mark 0 0; doubt 1 0')).toBe(1);
  });

  test('each change of sign has its event', () => {
    const run = start({ board });
    const events = eventsOf(run);
    play(run, 'mark 2 1; mark 2 1; doubt 2 1; doubt 2 1');
    const types = ['marked', 'unmarked', 'doubted', 'undoubted'];
    expect(events).toEqual(types.map((type) => ({ type, at: { x: 2, y: 1 } })));
  });

  test('a tile off the board, and a move of another game, are refused', () => {
    const run = start({ board });
    for (const [x, y] of [
      [-1, 1],
      [5, 0],
      [0, 5],
      [0, -1],
    ] as const) {
      expect(run.act({ type: 'open', x, y })).toBe(false);
    }
    expect(run.act({ type: 'pop', x: 0, y: 0 } as never)).toBe(false);
    expect(run.act({ type: 'bomb' } as never)).toBe(false);
    expect(run.observe()).toEqual(start({ board }).observe());
  });
});

describe('the end', () => {
  test('Z6: opening a mine loses, and shows the mines and the wrong marks', () => {
    const run = after('open 0 0; mark 0 3; mark 4 4; doubt 2 2');
    expect(run.observe().detail.ending).toBeNull();
    expect(JSON.stringify(run.observe())).not.toContain('*');
    const before = run.look().detail.tiles;
    const events = eventsOf(run);
    expect(play(run, 'open 3 0').observe()).toMatchObject({
      status: 'lost',
      cause: 'mine',
      score: 0,
      board: ['001*-', '001--', '11?--', '*----', '----F'],
      detail: {
        ending: {
          ground: '001*1' + '00111' + '11000' + '*1000' + '11000',
          burst: [{ x: 3, y: 0 }],
          wrongMarks: [{ x: 4, y: 4 }],
          before,
          bbbvDone: 1,
        },
      },
    });
    expect(events).toEqual([{ type: 'burst', at: { x: 3, y: 0 } }]);
  });

  test('Z6: the last safe tile wins, with no marks; marks alone never do', () => {
    const run = after('open 0 0; open 4 4; open 4 0');
    expect(play(run.clone(), 'mark 3 0; mark 0 3').status).toBe('playing');
    const events = eventsOf(run);
    expect(play(run, 'open 0 4').status).toBe('won');
    expect(events.at(-1)).toEqual({ type: 'swept', at: { x: 0, y: 4 }, points: 8000 });
  });

  test('Z6: a marked safe tile keeps the game going', () => {
    const run = after(`mark 3 3; ${WIN}`);
    expect(run.status).toBe('playing');
    expect(play(run, 'mark 3 3; open 3 3').status).toBe('won');
  });

  test.each([
    [0, 8000],
    [1, 7992],
    [250, 6400],
    [1999, 2667],
    [8_000_000, 0],
  ])('Z9: 2 mines in 25 tiles, won in %i ticks, give %i', (ticks, score) => {
    const run = after(`wait 700; open 0 0; wait ${ticks}; open 4 4; open 4 0; open 0 4; wait 9`);
    expect(run.observe()).toMatchObject({ score, detail: { clock: ticks } });
  });

  test('Z9: the points are rounded down, even a hair short of the next', () => {
    const run = after('open 0 0; wait 630859; open 2 0', { board: '.*.'.padEnd(97, '*') });
    expect(run.score).toBe(154);
  });

  test('Z6: every wrong mark is listed, on the first tile and side by side', () => {
    const { ending } = after('mark 0 0; mark 1 0; open 2 0', { board: '..*' }).look().detail;
    expect(ending.wrongMarks.map(({ x }) => x)).toEqual([0, 1]);
  });

  test.each([
    ['.*', 1],
    ['*.', 1],
    ['..*', 1],
    ['.*..', 2],
  ])('Z6: the fewest opens that clear %s are %i', (row, bbbv) => {
    expect(after('control end lost', { board: row }).look().stats.bbbv).toBe(bbbv);
  });

  test('Z7: the clock starts at the first open, and not at a mark', () => {
    const run = play(start(), 'mark 0 0; wait 500');
    expect(run.look().detail).toMatchObject({ clock: 0, safeStart: 'area' });
    expect(play(run, 'open 5 5; wait 30').look().detail).toMatchObject({
      clock: 30,
      safeStart: null,
    });
  });

  test('3BV follows the mode, and shows only once it is over', () => {
    expect(after('open 0 0').observe().stats).toEqual({ mines: 2, marks: 0 });
    expect(after(WIN).observe().stats.bbbv).toBe(4);
    expect(after('open 3 0', { mode: 'classic' }).observe().stats.bbbv).toBe(3);
  });

  test('every taken action is a click, and no refused one', () => {
    const run = after('mark 3 0; doubt 0 3; open 4 0; chord 4 0');
    run.act({ type: 'open', x: 4, y: 0 });
    expect(run.look().detail.clicks).toBe(4);
  });

  test('a game ended before its deal shows no mines', () => {
    const { detail, stats } = play(start(), 'mark 0 0; control end lost').observe();
    expect(detail.ending).toMatchObject({ ground: '', wrongMarks: [], burst: [] });
    expect(stats.bbbv).toBe(0);
  });
});

describe('chords', () => {
  test('Z8: with as many marks as its number, a tile opens its other neighbours', () => {
    const run = after('open 4 0; mark 3 0; doubt 4 1; chord 4 0');
    expect(run.observe().board.slice(0, 3)).toEqual(['---F1', '---11', '-----']);
  });

  test.each([
    ['too few marks', 'open 4 0'],
    ['a doubt for a mark', 'open 4 0; doubt 3 0'],
    ['too many marks', 'open 4 0; mark 3 0; mark 3 1'],
    ['a covered tile', 'mark 3 0'],
    ['nothing left to open', 'open 4 0; mark 3 0; chord 4 0'],
  ])('Z8: a chord is refused with %s', (_, script) => {
    const run = after(script);
    expect(run.act({ type: 'chord', x: 4, y: 0 })).toBe(false);
    expect(run.legalActions()).not.toContainEqual({ type: 'chord', x: 4, y: 0 });
  });

  test('Z8: a chord on an empty tile opens its diagonals, and they spread', () => {
    const run = after('open 0 0');
    expect(run.legalActions()).toContainEqual({ type: 'chord', x: 1, y: 1 });
    expect(play(run, 'chord 1 1').observe().board.slice(2)).toEqual(['11000', '-1000', '-1000']);
  });

  test('Z8: `open` on a satisfied number never chords', () => {
    expect(after('open 4 0; mark 3 0').act({ type: 'open', x: 4, y: 0 })).toBe(false);
  });

  test('Z8: with wrong marks, a chord bursts every mine that it opens', () => {
    const run = play(start({ board: '*.*\n...' }), 'open 1 0; mark 0 1; mark 2 1');
    const events = eventsOf(run);
    expect(play(run, 'chord 1 0').observe()).toMatchObject({
      status: 'lost',
      board: ['*2*', 'F2F'],
    });
    expect(events).toEqual([
      {
        type: 'opened',
        by: 'chord',
        at: { x: 1, y: 0 },
        tiles: [{ x: 1, y: 1, count: 2, distance: 1 }],
      },
      { type: 'burst', at: { x: 0, y: 0 } },
      { type: 'burst', at: { x: 2, y: 0 } },
    ]);
  });
});

describe('the daily challenge', () => {
  test('opens its first tile and starts the clock, on one board for everyone', () => {
    const run = start({ daily: '2027-03-01' });
    expect(run.look().detail.tiles).toContain('0');
    expect(run.observe()).toMatchObject({ status: 'playing', ranked: true, stats: { mines: 35 } });
    expect(play(run, 'wait 40').look().detail).toMatchObject({
      clock: 40,
      clicks: 1,
      safeStart: null,
    });
    expect(layoutOf(run)).toEqual(layoutOf(start({ daily: '2027-03-01' })));
    expect(layoutOf(run)).not.toEqual(layoutOf(start({ daily: '2027-03-02' })));
  });
});
