import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { MAX_REPLAY_ACTIONS, MAX_REPLAY_BYTES } from '../../engine/limits.ts';
import { start } from '../../index.ts';

/** The header with which a test stands in for a trusted proxy. */
export const from = (address: string) => ({ 'x-forwarded-for': address });

/** Addresses that count apart, from the range kept for documentation. */
export const nthAddress = (index: number) => `2001:db8:${index.toString(16)}::1`;

/** Uploads of 5 MB that stop before their last byte. Resolves when the rest has been sent. */
export async function stallUploads(url: string, addresses: string[]) {
  const body = Buffer.alloc(MAX_REPLAY_BYTES, ' ');
  /** The status of each one that has ended, or `cut`. */
  const outcomes: (number | 'cut')[] = [];
  const uploads = addresses.map((address) => {
    const headers = {
      ...from(address),
      'content-length': body.length + 1,
      connection: 'keep-alive',
    };
    return request(`${url}api/v1/scores`, { method: 'POST', agent: false, headers });
  });
  const sent = uploads.map((upload) => {
    const outcome = new Promise<number | 'cut'>((resolve) => {
      upload.on('response', ({ statusCode }) => resolve(statusCode!));
      upload.on('error', () => resolve('cut'));
    });
    void outcome.then((each) => outcomes.push(each));
    return Promise.race([outcome, new Promise((resolve) => upload.write(body, resolve))]);
  });
  await Promise.all(sent);
  return { outcomes, hangUp: () => uploads.forEach((upload) => upload.destroy()) };
}

/** As many steps and restarts as a replay may have. It takes seconds to play, and never ends. */
export function slowReplay() {
  const run = start('almacenero', { seed: 1 });
  run.act(run.legalActions()[0]!);
  run.act({ type: 'restart' });
  const replay = run.toReplay();
  const actions = Array.from({ length: MAX_REPLAY_ACTIONS }, (_, i) => replay.actions[i % 2]);
  return { ...replay, actions };
}

/** The most memory that a process has ever held. Linux only. */
export function peakMegabytes(pid: number) {
  const [, kilobytes] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))!;
  return (Number(kilobytes) * 1024) / 1_000_000;
}

/** The same database, for a server whose connections can be told from all others. */
export function namedConnections(database: string, name: string) {
  const url = new URL(database);
  url.searchParams.set('application_name', name);
  return url.href;
}

/** Locks the table during some work, and gives the most connections that had this name at once. */
export async function whileLocked(database: string, name: string, work: () => Promise<unknown>) {
  const client = new pg.Client(database);
  await client.connect();
  try {
    await client.query('begin; lock table scores');
    const done = work().then(() => true);
    let most = 0;
    do {
      await client.query('select pg_stat_clear_snapshot()');
      const sql = 'select from pg_stat_activity where application_name = $1';
      most = Math.max(most, (await client.query(sql, [name])).rowCount!);
    } while (!(await Promise.race([done, sleep(50)])));
    return most;
  } finally {
    await client.end();
  }
}
