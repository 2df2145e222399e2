import { expect, test } from 'vitest';
import { recuadro, scratch } from '../testing.ts';

const FILE = `Collection: Año

One
5#|#pb.#|5#
Author: Ana
Solution: r

Two
######
#@$$.#
######
`;

test('levels --json gives plain boards, the solutions that win, and problems in words', async () => {
  const path = scratch({ 'set.sok': Buffer.from(FILE, 'latin1') })('set.sok');
  const { code, stdout, stderr } = await recuadro(['levels', path, '--json']);
  expect([code, JSON.parse(stderr).code]).toEqual([0, 'not-utf-8']);
  expect(JSON.parse(stdout)).toEqual({
    title: 'Año',
    levels: [{ title: 'One', author: 'Ana', board: ['#####', '#@$.#', '#####'], solutions: ['R'] }],
    problems: [{ line: 9, message: 'This board has 2 boxes and 1 destination' }],
  });
});

test('levels lists a line a level, and says the problems on stderr', async () => {
  expect(await recuadro(['levels', '-'], FILE)).toEqual({
    code: 0,
    stdout: '   1  One, by Ana  [5x3, 1 box, 1 solution]\nAño: 1 level\n',
    stderr: 'recuadro: This board has 2 boxes and 1 destination (line 9)\n',
  });
});

test('levels fails, naming the cause, when no level loads', async () => {
  const { code, stdout, stderr } = await recuadro(['levels', '-', '--json'], 'XXXXX\nX@*.X\nXXXXX');
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ levels: [], problems: [{ line: 1 }] });
  expect(JSON.parse(stderr)).toMatchObject({ code: 'other-alphabet', line: 1 });
});
