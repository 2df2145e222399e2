import { expect, test } from 'vitest';
import { startRun } from '../../../engine/run/run.ts';
import { openSquares, play, pointsWith, rows, sidesWith, symmetryOf } from '../../testing.ts';
import { gloton } from '../index.ts';
import { check, template } from '../tools/inspector.ts';
import { notation } from './board.ts';
import { LEVELS } from './levels.ts';

const PATHS = '._oPT';
const boards = LEVELS.map((level) => rows(level.board));
const each = test.each(boards.map((board, index) => ({ board, level: index + 1 })));
const warnings = (text: string) => check(notation.parse(text));

test('G1: two mazes, higher than wide; the second is larger and has more food', () => {
  expect(boards.map((board) => `${board[0]!.length}×${board.length}`)).toEqual(['19×21', '23×27']);
  const [first, second] = boards.map((board) => pointsWith(board, '.').length);
  expect(second).toBeGreaterThan(first!);
});

each('G1: maze $level has its lair in the centre, opening upward, and tunnels', ({ board }) => {
  const x = (board[0]!.length - 1) / 2;
  expect(board[(board.length - 1) / 2]![x]).toBe('L');
  const openings = pointsWith(board, '=');
  expect(openings).toMatchObject([{ x }]);
  const { y } = openings[0]!;
  expect([board[y - 1]![x], board[y + 1]![x]]).toEqual(['.', 'L']);
  expect(pointsWith(board, 'L').filter((at) => sidesWith(board, PATHS, at) > 0)).toEqual([]);
  expect(board.filter((row) => /^T.*T$/.test(row))).toHaveLength(2);
});

each('G2: in maze $level he starts in the centre column, below the lair', ({ board }) => {
  const { x, y } = pointsWith(board, 'P')[0]!;
  expect(x).toBe((board[0]!.length - 1) / 2);
  expect(y).toBeGreaterThan(pointsWith(board, 'L').at(-1)!.y);
});

each('G5: maze $level has food on every path, and a special one near each corner', ({ board }) => {
  expect(pointsWith(board, '_')).toEqual([]);
  const edge = (at: number, size: number) =>
    ['start', 'middle', 'middle', 'middle', 'end'][Math.floor((5 * at) / size)];
  const corners = pointsWith(board, 'o').map(
    ({ x, y }) => `${edge(x, board[0]!.length)} ${edge(y, board.length)}`,
  );
  expect(corners).toEqual(['start start', 'end start', 'start end', 'end end']);
});

each('maze $level is symmetric and sound, with no dead end or open square', ({ board }) => {
  expect(symmetryOf(board).mirror).toBe(true);
  expect(warnings(board.join('\n'))).toEqual([]);
  expect(openSquares(board, PATHS)).toEqual([]);
  expect(pointsWith(board, '.oP').filter((at) => sidesWith(board, PATHS, at) < 2)).toEqual([]);
});

each('G3: in maze $level all four ghosts get out and roam', ({ level }) => {
  const run = play(startRun(gloton, { level }), 'control lives 9');
  const out = new Set<number>();
  while (out.size < 4 && run.tick < 3000) {
    for (const { id, phase, moving } of play(run, 'wait 20').look().detail.ghosts) {
      if (phase === 'roaming' && moving) out.add(id);
    }
  }
  expect(out.size).toBe(4);
});

test('the inspector passes its template, and points at what is unwise', () => {
  expect(warnings(template())).toEqual([]);
  expect(warnings('###\n#P#\n###')).toEqual([{ code: 'no-food' }, { code: 'no-ghosts' }]);
  expect(warnings('#######\nTP#.#L#\n#_#####')).toEqual([
    { code: 'unreachable-food', at: { x: 3, y: 1 } },
    { code: 'stuck-ghost', at: { x: 5, y: 1 } },
    { code: 'unpaired-tunnel', at: { x: 0, y: 1 } },
    { code: 'open-border', at: { x: 1, y: 2 } },
  ]);
  expect(warnings('########\nTTPT.GTT\n########')).toEqual([
    { code: 'unpaired-tunnel', at: { x: 3, y: 1 } },
  ]);
});
