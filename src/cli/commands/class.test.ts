import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { handIn, reportOn } from '../../classroom/testing.ts';
import { findGame } from '../../games/index.ts';
import { recuadro, scratch } from '../testing.ts';

const game = findGame('gloton');
const LIST = Buffer.from('Nombre;Apellidos\r\nAna;García\r\nBiel;Núñez\r\n', 'latin1');

async function planned(files = {}) {
  const path = scratch({ 'class.csv': LIST, ...files });
  const flags = ['--url', 'https://example.org/a/', '--save', path('plan.json'), '--faults', '3'];
  const args = ['class', 'plan', 'Glotón', path('class.csv'), ...flags, '--seed', '1'];
  const result = await recuadro([...args, '--json']);
  return { path, args, result, read: () => JSON.parse(readFileSync(path('plan.json'), 'utf8')) };
}

test('a plan gives a link for each student, and is never written over', async () => {
  const { path, args, result, read } = await planned();
  const plan = read();
  const { build } = plan.students[1].releases[0];
  expect(JSON.parse(result.stdout).links[1]).toEqual({
    name: 'Biel Núñez',
    link: `https://example.org/a/#/gloton/class?build=${build}&student=Biel%20N%C3%BA%C3%B1ez`,
  });
  expect(await recuadro(args)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('exists'),
  });
  const onPlan = await recuadro([
    'class',
    'release',
    path('plan.json'),
    '--csv',
    path('plan.json'),
  ]);
  expect([onPlan.code, read()]).toEqual([1, plan]);

  const second = await recuadro(['class', 'release', path('plan.json'), '--fix', '1']);
  expect(second.stdout).toContain(read().students[0].releases[1].build);
  expect(read().students[0].releases.map(({ faults }) => faults.length)).toEqual([3, 2]);
});

test('a folder of hand-ins is graded, and a damaged one is named', async () => {
  const { path, read } = await planned({ 'in/Biel/broken.json': '{"kind":"recuadro-ha' });
  const { build } = read().students[0].releases[0];
  const [fault] = game.builds.faultsIn(build).filter(({ witness }) => witness);
  writeFileSync(path('in/ana.json'), handIn(game, build, [reportOn(game, build, fault)]));
  const args = ['class', 'grade', path('plan.json'), path('in'), '--marks', path('in/marks.csv')];

  const { code, stdout } = await recuadro([...args, '--boards']);
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /^Ana García: found 1 of 3\n {2}Found: G\d.*tick \d+\)\n +with the fault +without it\n/,
  );
  expect(stdout).toMatch(/Biel Núñez: nothing handed in\nNot graded: broken.json: .*damaged\n$/);
  expect(readFileSync(path('in/marks.csv'), 'utf8')).toContain('"Ana García",1,"ana.json",1,3,1,');

  const { students, setAside } = JSON.parse((await recuadro([...args, '--json'])).stdout);
  expect(students[0].reports).toMatchObject([{ verdict: 'found', fault: fault.id }]);
  expect(setAside.map(({ file }) => file)).toEqual(['broken.json']);
});
