import { once } from 'node:events';
import { renameSync } from 'node:fs';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import Sqlite from 'libsql';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { recuadro, scratch, serve } from '../cli/testing.ts';
import { runScoring } from './testing/runs.ts';
import {
  ask,
  newPostgres,
  newSqlite,
  onEachDatabase,
  POSTGRES,
  refusal,
  startTestServer,
  submit,
} from './testing/servers.ts';

const AWAY = { ...refusal(503, 'database-away'), retryAfter: '5' };

async function wholeTable(url: string, after = ''): Promise<unknown[]> {
  const { scores, next } = (await ask(url, `scores/lumbricina?limit=100${after}`)).body;
  return next ? [...scores, ...(await wholeTable(url, `&after=${next}`))] : scores;
}

onEachDatabase('servers', (newDatabase) => {
  test('two that start at once on an empty database share its tables', async () => {
    const database = await newDatabase();
    const servers = await Promise.all([
      serve(['--database', database]),
      serve([], { DATABASE_URL: database }),
    ]);
    for (let i = 0; i < 10; i++) {
      const replay = runScoring(100);
      const [one, other] = await Promise.all(servers.map(({ url }) => submit(url, 'Ana', replay)));
      expect(one!.status + other!.status).toBe(201 + 200);
      expect(one!.body).toEqual(other!.body);
    }
    for (const server of servers) {
      expect(await wholeTable(server.url)).toHaveLength(10);
      expect(server.log()).not.toMatch(/away/);
    }
  });

  test('killed under load 20 times, a server loses no acknowledged score', async () => {
    const database = await newDatabase();
    const acknowledged: unknown[] = [];
    for (let round = 0; round < 20; round++) {
      const server = await serve(['--database', database]);
      const killAt = acknowledged.length + 3 + (round % 5);
      async function keepSending() {
        for (;;) {
          const answer = await submit(server.url, `round ${round}`, runScoring(100)).catch(
            () => {},
          );
          if (!answer) return;
          expect(answer.status).toBe(201);
          acknowledged.push({ id: answer.body.id, name: `round ${round}`, score: 100 });
          if (acknowledged.length === killAt) await server.stop('SIGKILL');
        }
      }
      await Promise.all(Array.from({ length: 6 }, keepSending));
      expect(acknowledged.length).toBeGreaterThanOrEqual(killAt);
    }
    const { url } = await serve(['--database', database]);
    expect(await wholeTable(url)).toEqual(expect.arrayContaining(acknowledged));
  }, 300_000);
});

async function serveGames(database: string) {
  const log: string[] = [];
  const appFolder = scratch({ 'index.html': 'the games' })('.');
  return {
    url: await startTestServer({ database, appFolder, log: (line) => log.push(line) }),
    log,
  };
}

async function expectAway(url: string) {
  const answers = [
    submit(url, 'Ana', runScoring(100)),
    ask(url, 'scores/lumbricina'),
    ask(url, 'replays/1'),
  ];
  expect(await Promise.all(answers)).toMatchObject([AWAY, AWAY, AWAY]);
  expect(await (await fetch(url)).text()).toBe('the games');
  expect(await (await fetch(`${url}healthz`)).json()).toEqual({ status: 'ok', database: 'away' });
}

async function expectToStore(url: string, rows: number) {
  expect((await submit(url, 'Ana', runScoring(100))).status).toBe(201);
  expect(await wholeTable(url)).toHaveLength(rows);
}

test('with its SQLite file moved or locked, a server says 503, and recovers', async () => {
  const file = await newSqlite();
  const { url, log } = await serveGames(file);
  await expectToStore(url, 1);
  // Windows lets nobody move a file that is open.
  if (process.platform !== 'win32') {
    renameSync(file, `${file}.moved`);
    await expectAway(url);
    renameSync(`${file}.moved`, file);
    expect(log).toEqual([expect.stringContaining('is away: its file was moved')]);
  }
  await expectToStore(url, 2);

  const other = new Sqlite(file);
  other.exec('begin immediate');
  expect(await submit(url, 'Ana', runScoring(100))).toMatchObject(AWAY);
  expect(await wholeTable(url)).toHaveLength(2);
  other.exec('rollback');
  other.close();
  await expectToStore(url, 3);
});

/** Makes every new row fail, as on a full disk. Gives the way to mend that. */
async function refuseRows(database: string) {
  if (!database.startsWith('postgres')) {
    const sqlite = new Sqlite(database);
    sqlite.exec(`create trigger full_disk before insert on scores
      begin select raise(fail, 'database or disk is full'); end`);
    return async () => {
      sqlite.exec('drop trigger full_disk');
      sqlite.close();
    };
  }
  const client = new pg.Client(database);
  await client.connect();
  await client.query('alter table scores add constraint full_disk check (false) not valid');
  return async () => {
    await client.query('alter table scores drop constraint full_disk');
    await client.end();
  };
}

onEachDatabase('a full disk', (newDatabase) => {
  test('shows in /healthz until a score is stored, and denies no score that is there', async () => {
    const database = await newDatabase();
    const { url, log } = await serveGames(database);
    const health = async () => (await (await fetch(`${url}healthz`)).json()).database;
    const kept = runScoring(200);
    const first = await submit(url, 'Ana', kept);

    const makeRoom = await refuseRows(database);
    expect(await submit(url, 'Eva', runScoring(100))).toMatchObject(AWAY);
    expect(await wholeTable(url)).toHaveLength(1);
    expect(await health()).toBe('away');
    expect(await submit(url, 'Ana', kept)).toEqual({ ...first, status: 200 });
    expect(await health()).toBe('away');

    await makeRoom();
    await expectToStore(url, 2);
    expect(await health()).toBe('ok');
    expect(log).toEqual([expect.stringContaining('full'), expect.stringContaining('is back')]);
  });
});

test('with no binary of libsql, the cause and the way out are named', async () => {
  // With this, libsql looks for a binary of its developers', which is not there.
  const noBinary = { LIBSQL_JS_DEV: '1' };
  const file = scratch({ 'scores.sqlite': '' })('scores.sqlite');
  const cause = /libsql has no binary that loads on .* postgres:/;
  const { url, log } = await serve(['--database', file], noBinary);
  await expect.poll(log).toMatch(cause);
  expect(await (await fetch(`${url}healthz`)).json()).toEqual({
    status: 'ok',
    database: 'unsupported',
  });
  expect(await submit(url, 'Ana', runScoring(100))).toMatchObject(AWAY);
  const listed = await recuadro(['scores', 'list', '--database', file], '', noBinary);
  expect(listed).toMatchObject({ code: 1, stderr: expect.stringMatching(cause) });
});

/** A way to the test database that can be cut, or left open and silent. */
async function lineTo(database: string) {
  const url = new URL(database);
  const target = { host: url.hostname, port: Number(url.port || 5432) };
  const sockets = new Set<Socket>();
  let state = 'cut';
  const relay = createServer((near) => {
    sockets.add(near.on('error', () => {}));
    if (state === 'cut') near.destroy();
    if (state !== 'open') return;
    const far = connect(target).on('error', () => {});
    sockets.add(far);
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  url.host = `127.0.0.1:${(relay.address() as AddressInfo).port}`;

  function set(next: 'open' | 'cut' | 'silent') {
    state = next;
    for (const socket of sockets) {
      if (next === 'silent') socket.unpipe();
      else socket.destroy();
    }
  }

  onTestFinished(() => {
    set('cut');
    relay.close();
  });
  return { url: url.href, set };
}

test.skipIf(!POSTGRES)(
  'with PostgreSQL away at the start, cut off or silent, a server says 503, and recovers',
  async () => {
    const line = await lineTo(await newPostgres());
    const { url, log } = await serveGames(line.url);
    let rows = 0;
    for (const trouble of ['cut', 'cut', 'silent'] as const) {
      line.set(trouble);
      await expectAway(url);
      line.set('open');
      // The first try may still meet a connection that died unnoticed.
      await expect
        .poll(async () => (await ask(url, 'scores/lumbricina')).status, { timeout: 30_000 })
        .toBe(200);
      await expectToStore(url, ++rows);
    }
    expect(log.map((entry) => /is (away|back)/.exec(entry)?.[1]).join()).toBe(
      'away,back,away,back,away,back',
    );
  },
);
