import { expect, test } from 'vitest';
import { recuadro, scratch } from '../testing.ts';

/** The second is lost at once; the third is lost only where a delivered box stays put. */
const FILE = `One
#######
#@ $ .#
#######

Two
######
#.@$ #
######

Three
#########
#     ###
#@$ $ ..#
#     ###
#########
`;

const recordsOf = (stdout: string) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const ms = expect.any(Number);

test('solve --json gives a line a level, in order, in mode classic', async () => {
  const path = scratch({ 'set.sok': FILE })('set.sok');
  const { code, stdout, stderr } = await recuadro([
    'solve',
    path,
    '--json',
    '--optimal',
    '--jobs',
    '2',
  ]);
  expect([code, stderr]).toEqual([0, '']);
  expect(recordsOf(stdout)).toEqual([
    { level: 1, result: 'solved', lurd: 'rRR', pushes: 2, ms },
    { level: 2, result: 'unsolvable', lurd: null, pushes: null, ms },
    { level: 3, result: 'solved', lurd: expect.stringMatching(/^[lurdR]+$/), pushes: 7, ms },
  ]);
});

test('--level counts from 1, and --mode chooses the rules', async () => {
  const { stdout } = await recuadro(['solve', '-', '--level', '3', '--mode', 'original'], FILE);
  expect(stdout).toMatch(/^Level 3, \d+ ms: unsolvable\n$/);
});

test('out of time, it says gave-up and not unsolvable', async () => {
  const flags = ['--level', '3', '--time-limit', '0.000000001', '--json'];
  const { code, stdout } = await recuadro(['solve', '-', ...flags], FILE);
  expect(code).toBe(0);
  expect(recordsOf(stdout)).toEqual([
    { level: 3, result: 'gave-up', lurd: null, pushes: null, ms },
  ]);
});

test.each([
  [['--level', '4'], FILE, 1, 'There is no level 4: the last in the file is 3'],
  [['--time-limit', '0'], FILE, 2, 'a number of seconds above 0'],
  [[], 'Dear all,\n', 1, 'No Sokoban board was found'],
])('solve %j says what is wrong', async (flags, input, exitCode, message) => {
  const { code, stdout, stderr } = await recuadro(['solve', '-', ...flags], input);
  expect([code, stdout]).toEqual([exitCode, '']);
  expect(stderr).toContain(message);
});
