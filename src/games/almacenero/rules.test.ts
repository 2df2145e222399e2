import { describe, expect, test } from 'vitest';
import { startRun } from '../../engine/run.ts';
import { eventsOf, rows } from '../testing.ts';
import { almacenero } from './index.ts';
import { LEVELS } from './levels.ts';
import { LEVEL_SOLUTIONS } from './solutions.ts';
import { runOn, walk } from './testing.ts';

const RIGHT = { type: 'move', dir: 'right' } as const;
const UNDO = { type: 'undo' } as const;
const REDO = { type: 'redo' } as const;
const RESTART = { type: 'restart' } as const;

const ROOM = `
  ##########
  #        #
  # @$     #
  #       .#
  ##########`;

/** In `ROOM`: the box passes x = 4 to the right, to the left, and stops on it a third time. */
const THIRD_PASS = 'RRurrdLLulldR';

const TWO_BOXES = `
  ########
  #      #
  #@$. . #
  #  $   #
  #      #
  ########`;

const wearAt = (run: ReturnType<typeof runOn>, x: number, y: number) => {
  const { wear, width } = run.look().detail;
  return wear[y * width + x];
};

describe('S2', () => {
  test('S2: a move is one step, over path, pothole or destination', () => {
    const run = runOn('########\n#@ x. $#\n########');
    const boards = ['r', 'r', 'r', 'r'].map((move) => walk(run, move).observe().board[1]);
    expect(boards).toEqual(['# @x. $#', '#  @. $#', '#  x+ $#', '#  x.@$#']);
    expect(run.look()).toMatchObject({ status: 'playing', stats: { steps: 4, pushes: 0 } });
  });

  test.each([
    ['u', { x: 3, y: 1 }, 'up'],
    ['l', { x: 1, y: 3 }, 'left'],
    ['r', { x: 5, y: 3 }, 'right'],
    ['d', { x: 3, y: 5 }, 'down'],
  ])('S2: %s pushes the box ahead one tile', (move, at, heading) => {
    const run = runOn('.-----.\n-\n---$\n--$@$\n---$\n-\n.-----.');
    const { boxes, ...detail } = walk(run, move).look().detail;
    expect(boxes).toContainEqual({ ...at, delivered: false });
    expect(detail.heading).toBe(heading);
  });

  test.each([
    ['a wall', '#.$ @##'],
    ['a box against a wall', '#. @$#'],
    ['two boxes', '#@$$ ..#'],
    ['the edge of the board', '#.$ @'],
    ['a box at the edge of the board', '#. @$'],
  ])('S2: %s refuses the move, which changes nothing', (_, row) => {
    for (const mode of ['original', 'classic'] as const) {
      const run = runOn(`${row}\n${'-'.repeat(row.length)}`, { mode });
      const before = run.observe();
      expect(run.legalActions()).not.toContainEqual(RIGHT);
      expect(run.act(RIGHT)).toBe(false);
      run.advance(500);
      expect(run.observe()).toEqual({ ...before, tick: 500 });
    }
  });

  test("S2: another game's move is refused", () => {
    const run = runOn(ROOM);
    expect(run.act({ type: 'face', dir: 'right' } as never)).toBe(false);
  });
});

describe('S3', () => {
  test('S3: a box that reaches a destination stays there, and blocks the way', () => {
    const run = walk(runOn(TWO_BOXES), 'R');
    expect(run.act(RIGHT)).toBe(false);
    expect(walk(run, 'ur').act({ type: 'move', dir: 'down' })).toBe(false);
    expect(run.observe().board[2]).toBe('#  * . #');
    expect(run.look().stats).toMatchObject({ delivered: 1, boxes: 2 });
  });

  test('S3: so does a box that is drawn on one', () => {
    expect(runOn('#@* $.#').act(RIGHT)).toBe(false);
  });
});

describe('S4', () => {
  test('S4: each push onto a tile is a pass, and the floor breaks as the third leaves', () => {
    const run = runOn(ROOM);
    const wear = ['R', 'R', 'urrdL', 'L', 'ulldR', 'R'].map((moves) =>
      wearAt(walk(run, moves), 4, 2),
    );
    expect(wear).toEqual(['1', '1', '2', '2', '3', 'x']);
    expect(walk(run, 'u').observe()).toMatchObject({ status: 'playing' });
    expect(run.observe().board[2]).toBe('#   x$   #');
  });

  test('S4: the tile on which a box starts has had no pass, and walking wears nothing', () => {
    expect(wearAt(walk(runOn(ROOM), 'Rlrlrlr'), 3, 2)).toBe('0');
  });

  test('S4: passes add up by whichever box, so the fourth box falls', () => {
    const run = runOn(`
      #################
      #        @      #
      #  $ $ $ $      #
      #               #
      #          .... #
      #################`);
    // Each box goes down into the third row, and along it over x = 9.
    walk(run, 'Dld5R');
    expect(wearAt(run, 9, 3)).toBe('1');
    walk(run, 'uu6l Dld6R uu7l Dld7R');
    expect([8, 9, 12].map((x) => wearAt(run, x, 3))).toEqual(['2', 'x', '3']);
    expect(walk(run, 'uu8l Dld5R').status).toBe('playing');
    expect(walk(run, 'R').look()).toMatchObject({ status: 'lost', cause: 'pothole' });
  });

  test('S4: destinations never wear', () => {
    expect(wearAt(walk(runOn(TWO_BOXES), 'R'), 3, 2)).toBe('0');
  });
});

describe('S5', () => {
  test('S5: a box pushed onto a pothole loses, drawn or worn', () => {
    const lost = { status: 'lost', cause: 'pothole', score: 0 };
    expect(walk(runOn('#@$x.#\n-'), 'R').look()).toMatchObject(lost);
    expect(walk(runOn(ROOM), `${THIRD_PASS}RurrdL`).look()).toMatchObject(lost);
  });

  test.each([
    ['#####\n# $@#\n#  .#\n#####', 'L'],
    ['#####\n#@$ #\n#.  #\n#####', 'R'],
    ['####\n#@.#\n#$ #\n#  #\n####', 'D'],
    ['#####\n#.  #\n#@$ #\n#####', 'R'],
    ['@$-\n.--', 'R'],
  ])('S5: a box pushed into a corner loses: %j', (board, move) => {
    expect(walk(runOn(board), move).look()).toMatchObject({ status: 'lost', cause: 'cornered' });
  });

  test.each([
    ['a corridor', '#######\n#@$  .#\n#######', 'R'],
    ['an upright corridor', '#@#\n#$#\n# #\n# #\n#.#', 'D'],
    ['one wall', '#####\n#.  #\n#@$ #\n#   #\n#####', 'R'],
    ['a wall and a box', '#######\n#@$ $ #\n#.   .#\n#######', 'R'],
    ['a wall and a delivered box', '######\n#@$ *#\n#.   #\n######', 'R'],
    ['a destination in a corner', '#####\n#@$.#\n#.$ #\n#####', 'R'],
    ['a corner that a box starts in', '#####\n#$@ #\n#  .#\n#####', 'r'],
  ])('S5: %s does not lose', (_, board, move) => {
    expect(walk(runOn(board), move).status).toBe('playing');
  });
});

describe('S6', () => {
  test('S6: the last box on a destination clears the level, and no earlier one', () => {
    const run = walk(runOn(TWO_BOXES), 'RdRRdr');
    expect(run.look()).toMatchObject({ status: 'playing', score: 0 });
    expect(walk(run, 'U').status).toBe('won');
  });

  test('S6: a board drawn with every box delivered is won at once', () => {
    expect(runOn('#@*#').look()).toMatchObject({ status: 'won', score: 1000 });
  });

  test('S6: the five levels follow one another, each afresh, and their points add up', () => {
    const run = startRun(almacenero);
    let score = 0;
    LEVEL_SOLUTIONS.forEach((lurd, index) => {
      run.advance(700);
      expect(run.look()).toMatchObject({
        level: index + 1,
        stats: { steps: 0, pushes: 0, seconds: 0 },
      });
      const pushes = lurd.replaceAll(/[a-z]/g, '').length;
      score += Math.floor((100_000 * (index + 2)) / (100 + lurd.length + 2 * pushes));
      expect(walk(run, lurd).look()).toMatchObject({
        status: index < 4 ? 'cleared' : 'won',
        score,
      });
      expect(run.act({ type: 'next' })).toBe(index < 4);
    });
  });
});

describe('S7', () => {
  test.each([
    [0, 1739],
    [99, 1739],
    [100, 1724],
    [8599, 1000],
  ])('S7: 2 boxes, 7 steps, 4 pushes and %i ticks give %i points', (ticks, score) => {
    const run = runOn(TWO_BOXES);
    run.advance(5000);
    walk(run, 'R').act(RIGHT);
    run.advance(ticks);
    expect(walk(run, 'dRRdrU').look()).toMatchObject({ score, stats: { steps: 7, pushes: 4 } });
  });

  test('S7: restart begins the level afresh, clock and counts too, and keeps the campaign', () => {
    const run = walk(startRun(almacenero), LEVEL_SOLUTIONS[0]!);
    run.act({ type: 'next' });
    const fresh = run.observe();
    walk(run, LEVEL_SOLUTIONS[1]!.slice(0, -1)).advance(900);
    expect(run.act(RESTART)).toBe(true);
    run.advance(300);
    expect(run.observe()).toEqual({ ...fresh, tick: 1200 });
    expect(fresh).toMatchObject({ level: 2, ranked: true, assisted: false });
  });

  test('S7: a lost level cannot be restarted', () => {
    const run = walk(runOn('#@$x.#'), 'R');
    expect([run.act(RESTART), run.legalActions()]).toEqual([false, [UNDO]]);
  });
});

describe('S8', () => {
  const classic = (board: string) => runOn(board, { mode: 'classic' });

  test('S8: a delivered box moves on, and no longer counts', () => {
    const run = walk(classic(TWO_BOXES), 'RR');
    expect(run.observe().board[2]).toBe('#  +$. #');
    expect(run.look().stats.delivered).toBe(0);
    expect(walk(run, 'RllddrU').look()).toMatchObject({ status: 'won', score: 1709 });
  });

  test('S8: nothing wears', () => {
    const run = walk(classic(ROOM), `${THIRD_PASS}RurrdL`);
    expect([run.status, wearAt(run, 4, 2)]).toEqual(['playing', '0']);
  });

  test('S8: neither a corner nor a drawn pothole loses', () => {
    expect(walk(classic('#.@$ #'), 'R').status).toBe('playing');
    expect(walk(classic('#@$x.#'), 'RR').status).toBe('won');
  });
});

describe('A6', () => {
  test('A6: undo restores board, wear and counts, and redo brings them back', () => {
    const run = runOn(ROOM);
    const standing = () => ({ ...run.observe(), assisted: undefined });
    const seen = [standing()];
    for (const move of `${THIRD_PASS}RurrdL`) {
      walk(run, move);
      seen.push(standing());
    }
    expect(run.status).toBe('lost');
    for (const before of seen.slice(0, -1).reverse()) {
      expect([run.act(UNDO), standing()]).toEqual([true, before]);
    }
    expect([run.act(UNDO), run.assisted]).toEqual([false, true]);
    for (const after of seen.slice(1)) expect([run.act(REDO), standing()]).toEqual([true, after]);
  });

  test('A6: undo never restores the clock', () => {
    const run = walk(runOn('#@$ .#'), 'R');
    run.advance(1000);
    run.act(UNDO);
    run.advance(400);
    expect(walk(run, 'RR').look()).toMatchObject({ score: 833, stats: { seconds: 14 } });
  });

  test('A6: a restart can be undone, and `next` cannot', () => {
    const run = walk(startRun(almacenero), LEVEL_SOLUTIONS[0]!.slice(0, -1));
    const { board } = run.observe();
    run.act(RESTART);
    run.act(UNDO);
    expect(run.observe().board).toEqual(board);
    walk(run, LEVEL_SOLUTIONS[0]!.slice(-1)).act({ type: 'next' });
    expect(run.act(UNDO)).toBe(false);
    expect(run.observe().board.map((row) => row.trimEnd())).toEqual(rows(LEVELS[1]!));
  });
});

test('events tell what each move did', () => {
  const run = walk(runOn(ROOM), THIRD_PASS);
  const events = eventsOf(run);
  const [left, worn, right] = [3, 4, 5].map((x) => ({ x, y: 2 }));
  walk(run, 'R');
  expect(events).toEqual([
    { type: 'stepped', from: left, to: worn, dir: 'right' },
    { type: 'pushed', box: 0, from: worn, to: right, dir: 'right' },
    { type: 'floor-broke', at: worn },
    { type: 'floor-worn', at: right, passes: 2 },
  ]);
  walk(run, 'urrdL');
  expect(events.at(-1)).toEqual({ type: 'box-lost', box: 0, at: worn, cause: 'pothole' });

  const short = runOn('#@$.#');
  const ending = eventsOf(short);
  short.act(RESTART);
  walk(short, 'R');
  expect(ending.toSpliced(1, 2)).toEqual([
    { type: 'restarted' },
    { type: 'delivered', box: 0, at: { x: 3, y: 0 } },
    { type: 'cleared', points: 970 },
  ]);
});

test('detail tells inside from outside, and gives the clock and the points in reach', () => {
  const run = runOn(' ######\n#+$x #*#\n ######');
  expect(run.look().detail).toEqual({
    width: 8,
    height: 3,
    classic: false,
    ground: '~######~#.   #.#~######~',
    wear: '00000000000x000000000000',
    boxes: [
      { x: 2, y: 1, delivered: false },
      { x: 6, y: 1, delivered: true },
    ],
    porter: { x: 1, y: 1 },
    heading: 'down',
    clock: 0,
    points: 2000,
  });
});
