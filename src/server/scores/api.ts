import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { HttpBindings } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import { MAX_REPLAY_BYTES } from '../../engine/limits.ts';
import { acceptsEncoding } from '../http/app-files.ts';
import { isOwnOrigin } from '../http/origins.ts';
import { clientOf, limitRate } from '../http/rate-limit.ts';
import { Refusal } from '../http/refusal.ts';
import type { Uploads } from '../http/uploads.ts';
import type { Checker } from './checker.ts';
import type { ScoreStore } from './store/store.ts';
import { readStoredReplay, readTable } from './store/scores.ts';
import { formatPlace, readTableQuery } from './table-query.ts';

/** The longest replay, and room for a name. */
const MAX_BODY_BYTES = MAX_REPLAY_BYTES + 8 * 1024;
const READS_PER_SUBMISSION = 10;

export interface Services {
  readonly scores: ScoreStore;
  readonly checker: Checker;
  readonly uploads: Uploads;
  readonly now: () => Date;
  /** Submissions a minute from one address; 0 is no limit. */
  readonly rateLimit: number;
  readonly trustedProxies: number;
}

/** The routes under /api/v1. docs/server.md describes them. */
export function createApi(services: Services): Hono {
  const { rateLimit, trustedProxies } = services;
  const limitSubmissions = limitRate(rateLimit, trustedProxies);
  const limitReads = limitRate(rateLimit * READS_PER_SUBMISSION, trustedProxies);
  return new Hono()
    .post('/scores', limitSubmissions, (context) => submit(context, services))
    .get('/scores/:game', limitReads, (context) => showTable(context, services))
    .get('/replays/:id{[0-9]{1,15}}', limitReads, (context) => showReplay(context, services));
}

async function submit(context: Context, services: Services): Promise<Response> {
  const { uploads, checker, scores, now, trustedProxies } = services;
  // Otherwise any page on the web could post through the browser of someone at home.
  if (isFromAnotherSite(context)) {
    throw new Refusal(403, 'cross-site', 'Scores are not taken from pages of other sites');
  }
  const encoding = context.req.header('content-encoding')?.toLowerCase() ?? 'identity';
  if (!['identity', 'gzip', 'deflate'].includes(encoding)) {
    throw new Refusal(415, 'unknown-encoding', 'The body must be plain, gzip or deflate');
  }
  const sender = { address: clientOf(context, trustedProxies), signal: context.req.raw.signal };
  const submission = {
    body: await uploads.read((context.env as HttpBindings).incoming, MAX_BODY_BYTES),
    isCompressed: encoding !== 'identity',
    maxBytes: MAX_BODY_BYTES,
    today: dayOf(now()),
  };
  const entry = await checker.check(submission, sender);
  const { id, score, isNew } = await scores.add(entry, now());
  const rank = await scores.rank(entry, { id, score });
  return context.json({ id, score, rank }, isNew ? 201 : 200);
}

function isFromAnotherSite(context: Context): boolean {
  const { req } = context;
  const site = req.header('sec-fetch-site');
  if (site !== undefined) return site === 'cross-site';
  // Another site needs a preflight to send this type, and we grant none. So the app gets through
  // a proxy that hides the host.
  if (/^application\/json\s*(;|$)/i.test(req.header('content-type') ?? '')) return false;
  // Over plain http a browser tells only the page's origin. Other programs tell neither.
  return !isOwnOrigin(context);
}

async function showTable(context: Context, { scores }: Services): Promise<Response> {
  const { searchParams } = new URL(context.req.url);
  const { table, limit, after } = readTableQuery(context.req.param('game')!, searchParams);
  // One row more shows whether another page follows.
  const rows = await scores.read((database) => readTable(database, table, limit + 1, after));
  const next = rows.length > limit ? formatPlace(rows[limit - 1]!) : undefined;
  return context.json({ scores: rows.slice(0, limit), next });
}

async function showReplay(context: Context, { scores, now }: Services): Promise<Response> {
  const id = Number(context.req.param('id'));
  const stored = await scores.read((database) => readStoredReplay(database, id));
  if (!stored) throw new Refusal(404, 'not-found', `There is no entry ${id}`);
  if (stored.day !== null && stored.day >= dayOf(now())) {
    throw new Refusal(
      403,
      'day-not-over',
      `The replays of ${stored.day} are shown once it is over, in UTC`,
    );
  }
  const headers = { 'content-type': 'application/json', vary: 'accept-encoding' };
  if (acceptsEncoding(context, 'gzip')) {
    return new Response(stored.replay, { headers: { ...headers, 'content-encoding': 'gzip' } });
  }
  return new Response(await promisify(gunzip)(stored.replay), { headers });
}

function dayOf(moment: Date): string {
  return moment.toISOString().slice(0, 'YYYY-MM-DD'.length);
}
