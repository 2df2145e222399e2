import { existsSync, readdirSync, readFileSync } from 'node:fs';
import Sqlite from 'libsql';
import { expect, test } from 'vitest';
import { resume } from '../../index.ts';
import { runScoring } from '../../server/testing/runs.ts';
import { ask, onEachDatabase, POSTGRES, submit } from '../../server/testing/servers.ts';
import { recuadro, scratch, serve } from '../testing.ts';

onEachDatabase('the operator', (newDatabase) => {
  test('lists, removes and backs up beside a running server, and restores with the same ids', async () => {
    const [database, empty, path] = [await newDatabase(), await newDatabase(), scratch()];
    const scores = (...args: string[]) =>
      recuadro(['scores', ...args], '', { DATABASE_URL: database });
    const { url } = await serve(['--database', database]);
    const kept = runScoring(200);
    const rude = (await submit(url, 'Rude', runScoring(300))).body.id;
    const ana = (await submit(url, 'Ana 😀', kept)).body.id;
    // More than one batch of a back-up.
    await Promise.all(Array.from({ length: 110 }, () => submit(url, 'Eva', runScoring(100))));

    const listed = await scores('list', 'lumbricina', '--name', 'Rude', '--json');
    expect(JSON.parse(listed.stdout).scores).toMatchObject([
      { id: rude, table: 'original/1', score: 300 },
    ]);
    expect((await scores('list', '--limit', '3')).stdout).toMatch(/^(\d+\t.*\t100\tEva\n){3}$/);
    expect((await scores('remove', String(rude))).code).toBe(0);
    expect(await scores('remove', String(rude))).toMatchObject({ code: 1, stdout: '' });
    expect((await ask(url, `replays/${rude}`)).status).toBe(404);
    const table = (await ask(url, 'scores/lumbricina')).body;
    expect(table.scores[0]).toEqual({ id: ana, name: 'Ana 😀', score: 200 });

    expect((await scores('backup', path('copy'), '--json')).stdout).toBe('{"entries":111}\n');
    expect(readdirSync(path('.'))).toEqual(['copy']);
    expect((await scores('backup', path('copy'))).stderr).toContain('exists already');
    expect((await scores('restore', path('copy'))).stderr).toContain('has scores already');
    expect((await scores('restore', path('copy'), '--database', empty)).code).toBe(0);

    const restored = (await serve(['--database', empty])).url;
    expect((await ask(restored, 'scores/lumbricina')).body).toEqual(table);
    expect((await ask(restored, `replays/${ana}`)).body).toEqual(kept);
    expect(await submit(restored, 'Eva', kept)).toMatchObject({ status: 200, body: { id: ana } });
    expect(await submit(restored, 'Eva', runScoring(200))).toMatchObject({
      status: 201,
      body: { rank: 1 },
    });
  });
});

test('a database of the first version still opens', async () => {
  const path = scratch();
  const first = new Sqlite(path('first.sqlite'));
  first.exec(readFileSync(new URL('../../server/samples/scores-1.sql', import.meta.url), 'utf8'));
  first.close();
  const { url } = await serve(['--database', path('first.sqlite')]);
  expect((await ask(url, 'scores/lumbricina')).body.scores).toEqual([
    { id: 1, name: 'Ana', score: 200 },
  ]);
  const replay = (await ask(url, 'replays/1')).body;
  expect(resume(replay).observe().score).toBe(200);
  expect((await submit(url, 'Eva', replay)).status).toBe(200);
});

test('a mistyped database is not made', async () => {
  const path = scratch();
  const { code, stderr } = await recuadro([
    'scores',
    'backup',
    path('copy'),
    '--database',
    path('typo'),
  ]);
  expect([code, stderr]).toEqual([1, `recuadro: There is no database at ${path('typo')}\n`]);
  expect(existsSync(path('typo')) || existsSync(path('copy'))).toBe(false);
});

test.skipIf(!POSTGRES)('no message shows the password', async () => {
  const url = new URL(POSTGRES!);
  url.password = 'very-secret';
  url.pathname = '/no_such_database';
  const { code, stderr } = await recuadro(['scores', 'list', '--database', url.href]);
  expect([code, stderr]).toEqual([1, expect.stringContaining(`${url.host}/no_such_database`)]);
  expect(stderr).not.toContain('very-secret');
});
