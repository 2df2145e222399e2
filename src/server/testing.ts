import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, describe } from 'vitest';
import decide from '../../examples/bot.ts';
import { start, type Options, type Run } from '../index.ts';
import { startServer, type ServerSettings } from './server.ts';

/** An address at which the tests may make and drop schemas of their own. */
export const POSTGRES = process.env.RECUADRO_TEST_POSTGRES;

const cleanUps: (() => unknown)[] = [];

afterAll(async () => {
  for (const cleanUp of cleanUps.toReversed()) await cleanUp();
});

export function newSqlite() {
  const folder = mkdtempSync(join(tmpdir(), 'recuadro-'));
  cleanUps.push(() => rmSync(folder, { recursive: true, force: true }));
  return Promise.resolve(join(folder, 'scores.sqlite'));
}

export async function newPostgres() {
  const schema = `test_${randomUUID().replaceAll('-', '')}`;
  const client = new pg.Client(POSTGRES);
  await client.connect();
  await client.query(`create schema ${schema}`);
  cleanUps.push(() => client.query(`drop schema ${schema} cascade`).finally(() => client.end()));
  const url = new URL(POSTGRES!);
  url.searchParams.set('options', `-c search_path=${schema}`);
  return url.href;
}

/** One suite for each kind of database. It is given a way to get an empty one. */
export function onEachDatabase(title: string, suite: (newDatabase: () => Promise<string>) => void) {
  describe(`${title}, on SQLite`, () => suite(newSqlite));
  describe.skipIf(!POSTGRES)(`${title}, on PostgreSQL`, () => suite(newPostgres));
}

/** A server in this process, until the file's tests end. Gives its address. */
export async function startTestServer(settings: Partial<ServerSettings>) {
  const defaults = { host: '127.0.0.1', port: 0, rateLimit: 0, trustedProxies: 0, log() {} };
  const server = await startServer({ ...defaults, database: ':memory:', ...settings });
  cleanUps.push(() => server.close());
  return `http://127.0.0.1:${server.address.port}/`;
}

/** Asks a route under /api/v1. */
export async function ask(url: string, path: string, init?: RequestInit) {
  const response = await fetch(`${url}api/v1/${path}`, init);
  const retryAfter = response.headers.get('retry-after');
  return { status: response.status, retryAfter, body: JSON.parse(await response.text()) };
}

export function submit(url: string, name: unknown, replay: unknown, headers = {}) {
  return ask(url, 'scores', { method: 'POST', headers, body: JSON.stringify({ name, replay }) });
}

export function refusal(status: number, code: string) {
  return { status, body: { code } };
}

/** Lumbricina, played until it has so many points. */
export function playUpTo(score: number, options: Options<'lumbricina'>) {
  const run = start('lumbricina', options);
  while (run.observe().score < score && run.observe().status !== 'lost') {
    run.act({ type: 'next' });
    const { action, ticks } = decide(run.observe());
    if (action) run.act(action);
    run.advance(ticks);
  }
  return run;
}

/** Lets the worm run into whatever lies ahead. */
export function finish(run: Run<'lumbricina'>) {
  while (run.observe().status !== 'lost') {
    run.act({ type: 'next' });
    run.advance(1000);
  }
  return run.toReplay();
}

let nextSeed = 0;

/** A finished run with exactly this score, never the same one twice. */
export function runScoring(score: number, options: Options<'lumbricina'> = {}) {
  for (;;) {
    const replay = finish(playUpTo(score, { ...options, seed: nextSeed++ }));
    if (replay.result!.score === score) return replay;
  }
}

/** A worm that eats one pill and then chases its tail, to die just before this tick. */
export function runLasting(ticks: number) {
  const clockwise = { up: 'right', right: 'down', down: 'left', left: 'up' } as const;
  for (;;) {
    const run = playUpTo(100, { seed: nextSeed++, mode: 'marathon' });
    const seen = run.observe();
    let { heading, progress } = seen.detail;
    for (let tick = seen.tick; tick < ticks - 500; heading = clockwise[heading]) {
      const untilNextStep = Math.ceil((100 - progress) / seen.stats.speed);
      run.act({ type: 'move', dir: clockwise[heading] });
      run.advance(untilNextStep);
      tick += untilNextStep;
      progress += untilNextStep * seen.stats.speed - 100;
    }
    if (run.observe().status === 'playing') return finish(run);
  }
}
