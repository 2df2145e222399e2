import { describe, expect, test } from 'vitest';
import { ROOM, runOn, THIRD_PASS, TWO_BOXES, walk, wearAt } from '../testing/play.ts';

const RIGHT = { type: 'move', dir: 'right' } as const;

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
