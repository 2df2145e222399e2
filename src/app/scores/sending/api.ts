import * as v from 'valibot';
import type { Setup } from '../../../engine/contract/game.ts';
import { readReplay, type Replay } from '../../../engine/run/replay.ts';
import { queryOf } from '../../shell/routes.ts';
import { SCORES_API } from '../shared/server.ts';

const TIMEOUT_MS = 20_000;
const PAGE_SIZE = 10;

const TableSchema = v.object({
  scores: v.array(
    v.object({ id: v.union([v.string(), v.number()]), name: v.string(), score: v.number() }),
  ),
  next: v.optional(v.string()),
});

const ReceiptSchema = v.object({ score: v.number(), rank: v.optional(v.number()) });

/** They blame the score itself. Any other, such as all that load causes, may pass. */
const FINAL_STATUSES = [400, 413, 422];

export type SharedPage = v.InferOutput<typeof TableSchema>;
export type SharedScore = SharedPage['scores'][number];

/**
 * `sent` has no rank if the server could not count it in time.
 * `later`: the server is away or busy, and may ask to be left alone for some seconds.
 */
export type Delivery =
  | { readonly outcome: 'sent'; readonly rank?: number }
  | { readonly outcome: 'refused' }
  | { readonly outcome: 'later'; readonly seconds: number };

/** The server's answer; none when it cannot be reached. */
async function call(path: string, init?: RequestInit): Promise<Response | undefined> {
  if (!SCORES_API || !navigator.onLine) return undefined;
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  return fetch(SCORES_API + path, { ...init, signal }).catch(() => undefined);
}

async function read<T>(
  response: Response | undefined,
  parse: (body: unknown) => T,
): Promise<T | undefined> {
  try {
    return response?.ok ? parse(await response.json()) : undefined;
  } catch {
    // A captive portal or a proxy answered in the server's place.
    return undefined;
  }
}

/** The first page of the set-up's shared table, or the one `after`; none while the server is away. */
export async function fetchTable(
  gameId: string,
  setup: Setup,
  after?: string,
): Promise<SharedPage | undefined> {
  const { seed: _seed, rules, daily, ...options } = setup;
  const table = daily === undefined ? options : { day: daily };
  const query = queryOf({ ...table, rules, limit: PAGE_SIZE, after });
  return read(await call(`scores/${gameId}?${query}`), (body) => v.parse(TableSchema, body));
}

export async function fetchReplay(id: SharedScore['id']): Promise<Replay | undefined> {
  return read(await call(`replays/${encodeURIComponent(id)}`), readReplay);
}

export async function postScore(name: string, replay: Replay): Promise<Delivery> {
  const headers = { 'Content-Type': 'application/json' };
  const response = await call('scores', {
    method: 'POST',
    headers,
    body: JSON.stringify({ name, replay }),
  });
  if (response && FINAL_STATUSES.includes(response.status)) return { outcome: 'refused' };
  const receipt = await read(response, (body) => v.parse(ReceiptSchema, body));
  if (receipt) return { outcome: 'sent', rank: receipt.rank };
  return { outcome: 'later', seconds: Number(response?.headers.get('Retry-After')) || 0 };
}
