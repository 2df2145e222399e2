import { join } from 'node:path';
import { expect, test } from 'vitest';
import { resume } from '../../index.ts';
import { recuadro, ROOT, scratch } from '../testing.ts';

const EXAMPLES = join(ROOT, 'examples/suite');
const jsonOf = async (args, input?) =>
  JSON.parse((await recuadro([...args, '--json'], input)).stdout);

test('faults gives each fault with its code and its witness, if it has one', async () => {
  const faults = await jsonOf(['faults', 'Lumbricina']);
  const white = faults.find(({ id }) => id === 'white-gives-points');
  expect(white).toEqual({
    id: 'white-gives-points',
    rule: 'L7',
    title: 'The white pill gives 100 points',
    build: white.witness.options.build,
    witness: expect.objectContaining({ game: 'lumbricina', format: 2 }),
  });
  expect(resume(white.witness).observe().score).toBe(100);
  expect(faults.filter(({ witness }) => witness === null).map(({ id }) => id)).toEqual([
    'orange-never-comes',
    'score-frozen',
    'three-high-scores',
    'high-scores-not-kept',
  ]);
});

test('faults prints a table, in the language asked for', async () => {
  const { stdout } = await recuadro(['faults', 'lumbricina', '--language', 'es']);
  expect(stdout).toMatch(/^white-gives-points +L7 +2 +k\w+ +La pastilla blanca da 100 puntos$/m);
  expect((await recuadro(['faults', 'lumbricina', '--language', 'fr'])).code).toBe(2);
  expect((await recuadro(['faults', 'pong'])).code).toBe(1);
});

test('run, bot and env take --build', async () => {
  const { build } = (await jsonOf(['faults', 'zapador'])).find(({ id }) => id === 'regular-has-30');
  const flags = ['zapador', '--level', '2', '--build', build];
  const seen = { ranked: false, stats: { mines: 30 } };
  expect(await jsonOf(['run', ...flags])).toMatchObject(seen);
  expect((await jsonOf(['env', ...flags], '{"type":"reset"}')).observation).toMatchObject(seen);
  const at = scratch();
  await recuadro(['bot', ...flags, '--save', at('games')]);
  expect(await jsonOf(['verify', at('games/zapador-0.json')])).toMatchObject(seen);

  const { code, stderr } = await recuadro(['run', 'gloton', '--build', build]);
  expect([code, stderr]).toEqual([1, expect.stringContaining('the code of a build of gloton')]);
});

test('class suite says which tests catch which faults, and which do not count', async () => {
  const at = scratch({ 'more/wrong.txt': 'expect length 4', 'more/.hidden': 'x' });
  const args = ['class', 'suite', 'lumbricina', EXAMPLES, at('more'), join(EXAMPLES, 'red.txt')];
  const { caught, total, faults, tests } = await jsonOf(args);
  const catchers = faults.flatMap(({ id, caughtBy }) => caughtBy.map((file) => [id, file]));
  expect(catchers).toEqual([
    ['no-fifth-layout', join(EXAMPLES, 'fifth-layout.txt')],
    ['red-does-not-grow', join(EXAMPLES, 'red.txt')],
    ['gold-grows', join(EXAMPLES, 'gold.txt')],
    ['black-does-nothing', join(EXAMPLES, 'black.txt')],
  ]);
  expect([caught, total, tests.length]).toEqual([4, faults.length, 5]);
  expect(tests.filter(({ problem }) => problem).map(({ file }) => file)).toEqual([
    at('more/wrong.txt'),
  ]);

  const { code, stdout } = await recuadro(args);
  expect(code).toBe(0);
  expect(stdout).toContain('wrong.txt does not count. It fails on the true game');
  expect(stdout).toContain(`4 of ${total} faults caught; 4 of 5 tests count`);
});

test('class suite fails on a path that is not there, or that holds no test', async () => {
  const at = scratch({ 'empty/.hidden': '' });
  for (const path of [at('missing'), at('empty')]) {
    const { code, stderr } = await recuadro(['class', 'suite', 'lumbricina', path]);
    expect([code, stderr]).toEqual([1, expect.stringContaining(path)]);
  }
});
