import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { CONNECTIONS } from '../../src/server/scores/store/postgres.ts';
import {
  from,
  namedConnections,
  nthAddress,
  peakMegabytes,
  slowReplay,
  stallUploads,
  whileLocked,
} from '../../src/server/testing/load.ts';
import { runScoring } from '../../src/server/testing/runs.ts';
import { expectStatus, send, time } from './client.ts';
import { show, withServer } from './harness.ts';

const HONEST = '192.0.2.1';
const HOSTILE = '192.0.2.2';
const UPLOADS = 400;
const SLOW_REPLAYS = 30;
const POLLERS = 20;
const LOCKED_MS = 60_000;

function timeHonestScore(url: string): Promise<number> {
  const body = JSON.stringify({ name: 'Ana', replay: runScoring(100) });
  return time(() => expectStatus(201, send(`${url}api/v1/scores`, body, from(HONEST))));
}

export async function measureStalledUploads(database: string): Promise<void> {
  const sources = {
    'one address': () => HOSTILE,
    'as many addresses': nthAddress,
    "the honest player's address": () => HONEST,
  };
  for (const [source, addressOf] of Object.entries(sources)) {
    await withServer(database, async (url, pid) => {
      const addresses = Array.from({ length: UPLOADS }, (_, index) => addressOf(index));
      const stalling = stallUploads(url, addresses);
      const whileArriving = await timeHonestScore(url);
      const { hangUp } = await stalling;
      const afterwards = await timeHonestScore(url);
      const peak = peakMegabytes(pid);
      hangUp();
      const times = `${whileArriving.toFixed(0)} ms as they arrive, ${afterwards.toFixed(0)} ms after`;
      const figure = `${peak.toFixed(0)} MB at most; a score is taken in ${times}`;
      show(`${UPLOADS} stalled uploads from ${source}`, figure, 'under 300 MB', peak < 300);
    });
  }
}

export function measureSlowReplays(database: string): Promise<void> {
  const body = gzipSync(JSON.stringify({ replay: slowReplay() }));
  const headers = { ...from(HOSTILE), 'content-encoding': 'gzip' };
  return withServer(database, async (url) => {
    for (let i = 0; i < SLOW_REPLAYS; i++) {
      // The server is stopped with most of them waiting.
      send(`${url}api/v1/scores`, body, headers).catch(() => {});
    }
    let slowest = 0;
    for (let i = 0; i < 10; i++) {
      await sleep(500);
      slowest = Math.max(slowest, await timeHonestScore(url));
    }
    const what = `Slowest of 10 scores behind ${SLOW_REPLAYS} slow replays from another address`;
    show(what, `${slowest.toFixed(0)} ms`, 'within 2 s', slowest <= 2000);
  });
}

export function measureLockedTable(postgres: string): Promise<void> {
  const name = randomUUID();
  return withServer(namedConnections(postgres, name), async (url) => {
    const until = Date.now() + LOCKED_MS;
    async function poll(): Promise<void> {
      while (Date.now() < until) await expectStatus(503, send(`${url}api/v1/scores/lumbricina`));
    }
    const pollAll = (): Promise<unknown> => Promise.all(Array.from({ length: POLLERS }, poll));
    const most = await whileLocked(postgres, name, pollAll);
    await timeHonestScore(url);
    const what = `Most connections, with the table locked for a minute and ${POLLERS} clients asking`;
    show(what, String(most), `the pool's ${CONNECTIONS}`, most <= CONNECTIONS);
  });
}
