// The built score server in a process of its own, on loopback, with its rate limit off.
// npm run bench -- server [--database postgres://…]   (an empty one: it is filled and left so)
import { mkdtempSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { build } from '../scripts/lib/build.mjs';
import { MAX_REPLAY_TICKS } from '../src/engine/limits.ts';
import { openDatabase } from '../src/server/scores/store/location.ts';
import { runLasting, runScoring } from '../src/server/testing/runs.ts';
import { expectStatus, repeat, send, time } from './server/client.ts';
import { show, withServer } from './server/harness.ts';
import {
  measureLockedTable,
  measureSlowReplays,
  measureStalledUploads,
} from './server/overload.ts';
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

/** Straight into the database, all in one table, with replays of a real size, as a restore does. */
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
    await database.optimize?.();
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

async function measureLastPlace(url: string): Promise<void> {
  const ranks: (number | undefined)[] = [];
  const { median } = await repeat(9, 1, async () => {
    const body = JSON.stringify({ replay: runScoring(100, { mode: 'marathon' }) });
    const answer = await fetch(`${url}api/v1/scores`, { method: 'POST', body });
    ranks.push(((await answer.json()) as { rank?: number }).rank);
  });
  const isRanked = ranks.every((rank = 0) => rank > 1_000_000);
  show('A submission that comes last of a million', `${median.toFixed(0)} ms`, 'ranked', isRanked);
}

async function measureSpeed(url: string): Promise<void> {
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
  await measureLastPlace(url);
}

try {
  build();
  await withServer(location, measureSpeed);
  await measureSlowReplays(location);
  if (process.platform === 'linux') await measureStalledUploads(location);
  else console.log('Stalled uploads are not measured: peak memory is read as Linux tells it');
  if (location.startsWith('postgres')) await measureLockedTable(location);
  console.log(`Load average: ${loadavg()[0]!.toFixed(1)}`);
} finally {
  rmSync(folder, { recursive: true });
}
