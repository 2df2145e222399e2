import { describe, expect, test } from 'vitest';
import { startRun } from '../../../../engine/run/run.ts';
import { thrownBy } from '../../../../engine/testing.ts';
import { play, pointsWith, rows, startOn, symmetryOf } from '../../../testing.ts';
import { party } from '../index.ts';
import { causesIn, staged, step, wormIn } from '../testing/play.ts';
import { check } from '../tools/inspector.ts';
import { ARENAS } from './arenas.ts';
import { notation } from './board.ts';

const groundOf = (run) => run.look().detail.ground;

test('P5: eight different arenas come in turn, and then the first again', () => {
  const run = startRun(party, { level: 8 });
  const grounds = ARENAS.map((_, index) => groundOf(startRun(party, { level: index + 1 })));
  expect(new Set(grounds).size).toBe(8);
  expect(groundOf(play(run, 'wait 1000; next'))).toBe(grounds[0]);
});

describe.each(ARENAS.map((text, index) => ({ text, level: index + 1 })))(
  'arena $level',
  ({ text }) => {
    const board = rows(text);

    test('P5: it is nearly square, at most 19 tiles wide, and sound', () => {
      expect(board[0].length).toBeLessThanOrEqual(19);
      expect(Math.abs(board.length - board[0].length)).toBeLessThanOrEqual(2);
      expect(check(notation.parse(text))).toEqual([]);
    });

    test.each(['#', 'X', '1234'])('P3: its %s mirror both ways', (symbols) => {
      const only = board.map((row) => row.replace(/./g, (s) => (symbols.includes(s) ? '#' : '.')));
      expect(symmetryOf(only)).toEqual({ mirror: true, halfTurn: true });
    });

    test('P3: the first two starts are opposite', () => {
      const [one, two] = pointsWith(board, '12');
      expect([one.x + two.x, one.y + two.y]).toEqual([board[0].length - 1, board.length - 1]);
    });

    test('P5: whole worms set off clockwise, and are safe for half a second', () => {
      const run = staged(text, Array.from({ length: 4 }));
      const worms = run.look().detail.worms;
      expect(worms.map(({ heading }) => heading)).toEqual(['right', 'left', 'down', 'up']);
      expect(worms.map(({ body }) => body.length)).toEqual([3, 3, 3, 3]);
      expect(causesIn(play(run, 'wait 50')).filter(Boolean)).toEqual([]);
    });
  },
);

describe('a custom board', () => {
  const BOARD = '1.....3\n.......\n.......\n4.....2';

  test("P5: it is every round's arena, and the seats move on to the next start", () => {
    const run = startOn(party, BOARD, { seed: 1 });
    const first = [groundOf(run), wormIn(run, 0).body];
    play(run, 'wait 1000; next');
    expect([groundOf(run), wormIn(run, 1).body]).toEqual(first);
  });

  test('P5: a worm with no room behind it starts short, and grows to three', () => {
    const run = staged(BOARD);
    expect([wormIn(run).body.length, wormIn(step(run, 2)).body.length]).toEqual([1, 3]);
  });

  test.each([
    ['1.3\n4..', 'board-missing-symbol', '2'],
    ['1.3\n412', 'board-repeated-symbol', '1'],
    ['1b3\n4g2', 'board-repeated-symbol', 'g'],
    ['1rrr3\n4rr.2', 'board-repeated-symbol', 'r'],
    ['1k3\n4.2', 'board-unknown-symbol', 'k'],
    ['1o3\n4.2', 'board-unknown-symbol', 'o'],
  ])('P5: %j is refused as %s', (board, code, subject) => {
    expect(thrownBy(() => startOn(party, board))).toMatchObject({ code, facts: { subject } });
  });

  test('P3: the editor warns of a blocked start, and of tiles unlike those opposite', () => {
    const drawing = notation.parse(ARENAS[0].replace('1.', '1X'));
    expect(check(drawing)).toEqual([
      { code: 'blocked-start', at: { x: 4, y: 4 } },
      { code: 'uneven', at: { x: 5, y: 4 } },
      { code: 'uneven', at: { x: 13, y: 14 } },
    ]);
  });
});
