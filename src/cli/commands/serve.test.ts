import { existsSync, readFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import Sqlite from 'libsql';
import { expect, test } from 'vitest';
import { recuadro, scratch, serve } from '../testing.ts';

test('with no set-up it listens on loopback, keeps scores in the data folder, and stops cleanly', async () => {
  const path = scratch();
  const server = await serve([], { XDG_DATA_HOME: path('data') });
  expect(server).toMatchObject({ networkUrls: [], database: path('data/recuadro/scores.sqlite') });
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect((await fetch(`${server.url}api/v1/scores/lumbricina`)).status).toBe(200);
  expect(existsSync(server.database)).toBe(true);

  const { port } = new URL(server.url);
  const second = await recuadro(['serve', '--database', ':memory:'], '', { PORT: port });
  expect(second).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`Port ${port} is already in use`),
  });
  // Windows has no gentle signal to send.
  if (process.platform !== 'win32') expect(await server.stop('SIGTERM')).toBe(0);
});

test('--host gives the addresses for phones', async () => {
  const { url, networkUrls } = await serve(['--host', '--database', ':memory:']);
  const outer = Object.values(networkInterfaces())
    .flat()
    .filter((each) => each?.family === 'IPv4' && !each.internal);
  expect(networkUrls).toEqual(outer.map((each) => `http://${each!.address}:${new URL(url).port}/`));
  expect((await fetch(`${url}healthz`)).status).toBe(200);
});

test('a database that can never do is refused by name and left as it was', async () => {
  const path = scratch({ 'notes.txt': 'These are my notes. '.repeat(20) });
  const newer = new Sqlite(path('newer.sqlite'));
  newer.exec(
    'create table recuadro_version (version integer); insert into recuadro_version values (99)',
  );
  newer.close();

  for (const [name, reason] of [
    ['notes.txt', 'is not an SQLite database'],
    ['newer.sqlite', 'needs a newer Recuadro'],
  ] as const) {
    const before = readFileSync(path(name));
    const { code, stderr } = await recuadro(['serve', '--port', '0', '--database', path(name)]);
    expect([code, stderr]).toEqual([1, expect.stringContaining(`${path(name)} ${reason}`)]);
    expect(readFileSync(path(name)).equals(before)).toBe(true);
  }
  const { code, stderr } = await recuadro(['serve', '--database', 'mysql://ana:secret@/scores']);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/not mysql:\/\/\n$/)]);
});
