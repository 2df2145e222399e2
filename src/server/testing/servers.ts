import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, describe } from 'vitest';
import { startServer, type ServerSettings } from '../server.ts';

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
  // On a crowded machine, a thread can take longer than the real limit to compile its source.
  const checkLimits = { milliseconds: 100_000, ...settings.checkLimits };
  const server = await startServer({ ...defaults, database: ':memory:', ...settings, checkLimits });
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
