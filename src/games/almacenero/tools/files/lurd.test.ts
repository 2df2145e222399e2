import { describe, expect, test } from 'vitest';
import { parseLurd, replayMoves } from './lurd.ts';
import { BENT, readWithBoards } from './testing.ts';

const letters = (text: string) =>
  parseLurd(text)
    .map((dir) => dir[0])
    .join('');

describe('parseLurd', () => {
  test('reads each letter, in either case', () => {
    expect(parseLurd('lUrD')).toEqual(['left', 'up', 'right', 'down']);
  });

  test.each([
    ['3r4U', 'rrruuuu'],
    ['2(3(dr)R)', 'drdrdrrdrdrdrr'],
    ['1\r\n2l u*d', 'llllllllllllud'],
  ])('writes out %j', (text, moves) => {
    expect(letters(text)).toBe(moves);
  });

  test.each([
    ['lu\nrx', { reason: 'unknown-move', subject: 'x', line: 2, column: 2 }],
    ['2(lu', { reason: 'bad-run-length' }],
    ['lu)', { reason: 'bad-run-length' }],
    ['lu3', { reason: 'bad-run-length' }],
    ['0l', { reason: 'bad-run-length' }],
    ['1000000000l', { reason: 'too-many-moves', limit: 1_000_000 }],
    ['1000(1000l)r', { reason: 'too-many-moves' }],
  ])('refuses %j', (text, facts) => {
    expect(() => parseLurd(text)).toThrow(
      expect.objectContaining({ code: 'invalid-file', facts: expect.objectContaining(facts) }),
    );
  });
});

test.each([
  ['rr', { lurd: 'RR', steps: 2, pushes: 2, result: 'won' }],
  ['rrll', { lurd: 'RR', steps: 2, pushes: 2, result: 'won' }],
  ['RL', { lurd: 'Rl', steps: 2, pushes: 1, result: 'unfinished' }],
  ['rdr', { lurd: 'R', steps: 1, pushes: 1, result: 'blocked' }],
])('replayMoves plays %j and finds the pushes itself', (text, replayed) => {
  expect(replayMoves(BENT, parseLurd(text))).toEqual(replayed);
});

describe('move lists in a file', () => {
  test.each([
    ['under a heading with false counts', '%B\n\nSolution 9/9\nrr', ['RR']],
    ['with no heading', '%B\n\nRR\n\n%A', ['RR']],
    ['on the line of the heading', '%B\nSolution (2 moves): R\nR', ['RR']],
    ['in a comment', '%B\n; Solution: RR', ['RR']],
    [
      'several, and one that stops part way',
      '%B\n\nSolution\nRR\n\nSave\nRl\n\nAna\nRlrR',
      ['RR', 'RlrR'],
    ],
    ['with no line between them', '%B\nSolutions\nRlrR\nRR', ['RlrR', 'RR']],
    ['with a count broken across lines', '%B\nSolution\nR1\n0(lr\n)R', [`R${'lr'.repeat(10)}R`]],
    ['with a line that is only a count', '%B\nSolution\nR\n2\n(lr)R', ['RlrlrR']],
    ['played backwards', '%B\nSolution\n[rr]LL', []],
  ])('%s', (_, text, solutions) => {
    const { levels, problems } = readWithBoards(text);
    expect([levels[0]!.solutions, problems]).toEqual([solutions, []]);
  });

  test.each([
    ['RdR', { code: 'blocked-move', move: 2 }],
    ['2(RR', { code: 'bad-moves' }],
    ['1000000000R', { code: 'too-many-moves' }],
  ])('%j is reported, and its level stays', (moves, problem) => {
    expect(readWithBoards(`%B\n\nSolution\n${moves}`)).toMatchObject({
      levels: [{ board: BENT, solutions: [] }],
      problems: [{ line: 7, ...problem }],
    });
  });

  test('S8: they are played in mode classic, where a delivered box moves on', () => {
    const { levels } = readWithBoards('#######\n#@$. .#\n#  $  #\n#     #\n#######\nrrrlldd r u');
    expect(levels[0]!.solutions).toEqual(['RRRllddrU']);
  });
});
