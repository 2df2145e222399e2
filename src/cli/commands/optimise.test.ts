import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { compiledMain, recuadro, scratch } from '../testing.ts';

/** With a long solution and a longer one; with none; and with none to find. */
const FILE = `#######
#     #
#@ $ .#
#######

Solution
urdludrRR

Solution
udrRR

#####
#@$.#
#####

######
#.@$ #
######
`;

test('optimise --json gives a line a level, solving those that have no solution', async () => {
  const { code, stdout, stderr } = await recuadro(['optimise', '-', '--json'], FILE);
  expect([code, stderr]).toEqual([0, '']);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { level: 1, lurd: 'rRR', moves: 3, pushes: 2 },
    { level: 2, lurd: 'R', moves: 1, pushes: 1 },
    { level: 3, lurd: null, moves: null, pushes: null },
  ]);
});

test("it starts from the file's best solution, and tells the counts before and after", async () => {
  const { stdout } = await recuadro(['optimise', '-', '--level', '1', '--by', 'Pushes'], FILE);
  expect(stdout).toBe('Level 1: moves 5 → 3, pushes 2 → 2, the best possible rRR\n');
});

test('Ctrl-C prints the best so far, and begins no more levels', async () => {
  const rows = ['@', '-$'.repeat(12), '', '', '-.'.repeat(12), ''];
  const wall = '#'.repeat(28);
  const hall = [wall, ...rows.map((row) => `#${row.padEnd(26, '-')}#`), wall].join('\n');
  const solution = `rDDD${'uuurrDDD'.repeat(11)}`;
  const text = `#####\n#@$.#\n#####\n\n${hall}\n\nSolution\nrl${solution}\n\n${hall}\n`;
  const path = scratch({ 'set.sok': text })('set.sok');
  const flags = ['--json', '--jobs', '1', '--time-limit', '600'];
  const child = spawn(process.execPath, [compiledMain(), 'optimise', path, ...flags]);
  const closed = once(child, 'close');
  const records = [];
  for await (const line of createInterface(child.stdout)) {
    if (records.push(JSON.parse(line)) === 1) child.kill('SIGINT');
  }
  expect((await closed)[0]).toBe(130);
  expect(records.map(({ level }) => level)).toEqual([1, 2]);
  expect(records[1].moves).toBeLessThanOrEqual(solution.length);
});
