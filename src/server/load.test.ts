import { randomUUID } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { serve } from '../cli/testing.ts';
import {
  from,
  namedConnections,
  nthAddress,
  peakMegabytes,
  slowReplay,
  stallUploads,
  whileLocked,
} from './testing/load.ts';
import { runScoring } from './testing/runs.ts';
import {
  ask,
  newPostgres,
  newSqlite,
  POSTGRES,
  refusal,
  startTestServer,
  submit,
} from './testing/servers.ts';

const HONEST = '192.0.2.1';
const HOSTILE = '192.0.2.2';
const BUSY = { ...refusal(503, 'busy'), retryAfter: '5' };
const SLOW = gzipSync(JSON.stringify({ replay: slowReplay() }));

const serveBehindProxy = async () => serve(['--database', await newSqlite(), '--trust-proxy', '1']);

function submitSlow(url: string, address: string, signal?: AbortSignal) {
  const headers = { ...from(address), 'content-encoding': 'gzip' };
  return ask(url, 'scores', { method: 'POST', headers, body: SLOW, signal });
}

test('400 stalled uploads hold little memory, and keep out no score, even from their address', async () => {
  const { url, pid } = await serveBehindProxy();
  const addresses = Array.from({ length: 400 }, (_, i) => (i % 2 ? nthAddress(i) : HONEST));
  const { outcomes, hangUp } = await stallUploads(url, addresses);
  onTestFinished(hangUp);
  await expect.poll(() => outcomes.length, { timeout: 30_000 }).toBeGreaterThan(390);
  expect(outcomes).toContain(503);
  expect(outcomes.filter((each) => each !== 503 && each !== 'cut')).toEqual([]);

  expect((await submit(url, 'Ana', runScoring(100), from(HONEST))).status).toBe(201);
  const large = { ...runScoring(100), note: ' '.repeat(4_000_000) };
  expect((await submit(url, 'Eva', large, from(HONEST))).status).toBe(201);
  if (process.platform === 'linux') expect(peakMegabytes(pid)).toBeLessThan(300);
});

test('a score is checked ahead of the slow replays of another address', async () => {
  const { url } = await serveBehindProxy();
  let answered = 0;
  // The server is stopped with most of them waiting.
  const sendSlow = () =>
    submitSlow(url, HOSTILE).then(
      () => answered++,
      () => {},
    );
  void Promise.all(Array.from({ length: 12 }, sendSlow));
  await fetch(`${url}healthz`);
  expect((await submit(url, 'Ana', runScoring(100), from(HONEST))).status).toBe(201);
  expect(answered).toBeLessThan(4);
});

test.for([{ maxWaiting: 2 }, { maxWaitingBytes: 2.5 * SLOW.length }])(
  'with a queue full by %o, the address that filled it is the one told to come back',
  async (room) => {
    const checkLimits = { threads: 1, ...room };
    const url = await startTestServer({ trustedProxies: 1, checkLimits });
    const leave = new AbortController();
    const answers: unknown[] = [];
    const sendSlow = () =>
      submitSlow(url, HOSTILE, leave.signal).then(
        (answer) => answers.push(answer),
        () => {},
      );
    // One is played, two wait, and the fourth shows that they do.
    await Promise.race(Array.from({ length: 4 }, sendSlow));
    const padded = { ...runScoring(100), note: ' '.repeat(SLOW.length) };
    const honest = submit(url, 'Ana', padded, from(HONEST));
    await expect.poll(() => answers, { timeout: 30_000 }).toMatchObject([BUSY, BUSY]);
    leave.abort();
    expect((await honest).status).toBe(201);
  },
);

test('a replay out of time is refused for good only if it had the processor', async () => {
  const url = await startTestServer({ checkLimits: { threads: 1, milliseconds: 20 } });
  const usage = vi.spyOn(process, 'cpuUsage').mockReturnValue({ user: 19_000, system: 0 });
  onTestFinished(() => usage.mockRestore());
  expect(await submitSlow(url, HONEST)).toMatchObject(refusal(422, 'too-slow'));
  usage.mockReturnValue({ user: 2000, system: 0 });
  expect(await submitSlow(url, HONEST)).toMatchObject(BUSY);
});

test.skipIf(!POSTGRES)(
  'a locked table takes no more connections than the pool has, and stores no refused score',
  async () => {
    const [database, name] = [await newPostgres(), randomUUID()];
    const { url } = await serve(['--database', namedConnections(database, name)]);
    const away = refusal(503, 'database-away');
    const mostConnections = await whileLocked(database, name, async () => {
      const reads = Array.from({ length: 20 }, () => ask(url, 'scores/lumbricina'));
      expect(await Promise.all(reads)).toMatchObject(Array(20).fill(away));
      expect(await submit(url, 'Ana', runScoring(100))).toMatchObject(away);
    });
    expect(mostConnections).toBe(10);
    expect((await ask(url, 'scores/lumbricina')).body).toEqual({ scores: [] });
  },
);

test.skipIf(!POSTGRES)('a score whose rank takes too long is acknowledged without it', async () => {
  const database = await newPostgres();
  const { url } = await serve(['--database', database]);
  const client = new pg.Client(database);
  await client.connect();
  onTestFinished(() => client.end());
  // Rows go in at once, and take a minute to count.
  await client.query(`alter table scores rename to kept;
    create view scores as select * from kept where (select true from pg_sleep(60))`);
  const { status, body } = await submit(url, 'Ana', runScoring(100));
  expect([status, body]).toEqual([201, { id: 1, score: 100 }]);
  expect((await client.query('select name from kept')).rows).toEqual([{ name: 'Ana' }]);
});
