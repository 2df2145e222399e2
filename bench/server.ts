// The score server in a process of its own, on loopback, with its rate limit off.
// npm run bench -- server [--database postgres://…]   (an empty one: it is filled and left so)
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { MAX_REPLAY_TICKS } from '../src/engine/limits.ts';
import { openDatabase } from '../src/server/store/location.ts';
import { runLasting, runScoring } from '../src/server/testing/runs.ts';
import { expectStatus, repeat, send, time } from './server/client.ts';
import { oneMinuteReplays } from './server/replays.ts';

const CONNECTIONS = 16;
const SUBMISSIONS = 2000;
const WARM_UP = 300;
const READS = 10_000;
const MEGABYTE = 1024 * 1024;
/** The table that is filled, and a place half way down it. */
const FIRST_PAGE = 'api/v1/scores/lumbricina?mode=marathon';
const DEEP_PAGE = `${FIRST_PAGE}&after=50000-1`;

const folder = mkdtempSync(join(tmpdir(), 'recuadro-bench-'));
const { values } = parseArgs({ options: { database: { type: 'string' } } });
const location = values.database ?? join(folder, 'scores.sqlite');

function show(what: string, figure: string, target: string, isMet: boolean): void {
  console.log(`${what}: ${figure} (${target}: ${isMet ? 'met' : 'MISSED'})`);
  if (!isMet) process.exitCode = 1;
}

/** Straight into the database, all in one table, with replays of a real size. */
async function fill(from: number, to: number): Promise<void> {
  const database = await openDatabase(location);
  try {
    await database.exclusively(async (query) => {
      const isInUse = from === 1 && (await query('select 1 from scores limit 1')).length > 0;
      if (isInUse) throw new Error('This database has scores: give an empty one');
      await query(
        `with recursive n(i) as (select ${from} union all select i + 1 from n where i < ${to})
         insert into scores (game, table_key, score, name, received, fingerprint, replay)
         select 'lumbricina', 'marathon/1', 200 + i % 1000 * 7919 % 1000 * 100, 'Player ' || i,
           '2027-01-01T00:00:00.000Z', 'filler ' || i, $1 from n`,
        [Buffer.alloc(600)],
      );
    });
  } finally {
    await database.close();
  }
}

/** Gives the time of one read alone, at the top of the table and half way down. */
async function measureReads(url: string, stored: string): Promise<number[]> {
  const read = (page: string) => () => expectStatus(200, send(url + page));
  await repeat(READS / 4, CONNECTIONS, read(FIRST_PAGE));
  const { perSecond } = await repeat(READS, CONNECTIONS, read(FIRST_PAGE));
  show(
    `Reads of 20 rows, ${stored} stored`,
    `${perSecond.toFixed(0)} a second`,
    '2000',
    perSecond >= 2000,
  );
  const top = await repeat(1000, 1, read(FIRST_PAGE));
  const deep = await repeat(1000, 1, read(DEEP_PAGE));
  return [top.median, deep.median];
}

async function measureSubmissions(url: string): Promise<void> {
  const replays = await oneMinuteReplays(WARM_UP + SUBMISSIONS);
  const bodies = replays.map((replay) => JSON.stringify({ name: 'Ana', replay }));
  const submit = (index: number) => expectStatus(201, send(`${url}api/v1/scores`, bodies[index]));
  await repeat(WARM_UP, CONNECTIONS, (index) => submit(SUBMISSIONS + index));
  const { perSecond } = await repeat(SUBMISSIONS, CONNECTIONS, submit);
  const seconds = replays.reduce((sum, { tick }) => sum + tick, 0) / replays.length / 100;
  const games = new Set(replays.map(({ game }) => game)).size;
  const what = `Checked submissions (${games} games, ${seconds.toFixed(0)} s of play on average)`;
  show(what, `${perSecond.toFixed(0)} a second`, '200', perSecond >= 200);
}

async function measureHealth(url: string): Promise<void> {
  const sixHours = Buffer.from(
    JSON.stringify({ name: '😀'.repeat(30), replay: runLasting(MAX_REPLAY_TICKS) }),
  );
  const bomb = Buffer.concat(Array<Buffer>(1000).fill(gzipSync(Buffer.alloc(MEGABYTE))));
  const scores = `${url}api/v1/scores`;
  const heavy = Promise.all([
    time(() => expectStatus(201, send(scores, sixHours))),
    expectStatus(413, send(scores, bomb, { 'content-encoding': 'gzip' })),
    expectStatus(413, send(scores, Buffer.alloc(20 * MEGABYTE))),
    expectStatus(422, send(scores, Buffer.alloc(5 * MEGABYTE, '['))),
  ]);
  let slowest = 0;
  do {
    slowest = Math.max(slowest, await time(() => expectStatus(200, send(`${url}healthz`))));
  } while (!(await Promise.race([heavy, sleep(2)])));
  const what = 'Slowest /healthz beside a six-hour replay, a 1 GB bomb, 20 MB and deep JSON';
  show(what, `${slowest.toFixed(1)} ms`, 'under 50 ms', slowest < 50);
  console.log(`The six-hour replay took ${(await heavy)[0].toFixed(0)} ms`);
}

async function measureAll(url: string): Promise<void> {
  await fill(1, 1000);
  const few = await measureReads(url, 'a thousand');
  await measureSubmissions(url);
  await measureHealth(url);
  await fill(1001, 1_000_000);
  const many = await measureReads(url, 'a million');
  ['first page', 'middle page'].forEach((page, i) => {
    const figure = `${few[i]!.toFixed(2)} ms with a thousand, ${many[i]!.toFixed(2)} ms with a million`;
    show(`One read of the ${page}`, figure, 'at most twice', many[i]! <= 2 * few[i]!);
  });
  const last = () => JSON.stringify({ replay: runScoring(100, { mode: 'marathon' }) });
  const { median } = await repeat(9, 1, () =>
    expectStatus(201, send(`${url}api/v1/scores`, last())),
  );
  console.log(`A submission that ranks last of a million: ${median.toFixed(0)} ms`);
  console.log(`Load average: ${loadavg()[0]!.toFixed(1)}`);
}

const main = fileURLToPath(new URL('../src/cli/main.ts', import.meta.url));
const flags = ['--json', '--port', '0', '--rate-limit', '0', '--database', location];
const server = spawn(
  process.execPath,
  ['--import', import.meta.resolve('tsx'), main, 'serve', ...flags],
  {
    stdio: ['ignore', 'pipe', 'inherit'],
  },
);
const closed = once(server, 'close');
try {
  const first = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  if (first.done) throw new Error('The server did not start');
  await measureAll((JSON.parse(first.value) as { url: string }).url);
} finally {
  server.kill();
  await closed;
  rmSync(folder, { recursive: true });
}
