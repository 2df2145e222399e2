import { describe, expect, test } from 'vitest';
import { startRun } from '../../../engine/run/run.ts';
import { eventsOf, rows } from '../../testing.ts';
import { almacenero } from '../index.ts';
import { ROOM, runOn, THIRD_PASS, TWO_BOXES, walk, wearAt } from '../testing/play.ts';
import { LEVEL_SOLUTIONS } from '../testing/solutions.ts';
import { LEVELS } from './levels.ts';

const RIGHT = { type: 'move', dir: 'right' } as const;
const UNDO = { type: 'undo' } as const;
const REDO = { type: 'redo' } as const;
const RESTART = { type: 'restart' } as const;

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

  test('S7: a box is worth 100000, however many there are', () => {
    // With 199 boxes and one push, the last digit of the worth shows in the points.
    const delivered = `${'*'.repeat(99)}\n`.repeat(2);
    expect(walk(runOn(`${delivered}@$.`), 'R').score).toBe(Math.floor((100_000 * 199) / 103));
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
    passesToBreak: 3,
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
