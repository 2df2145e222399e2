import { gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, test } from 'vitest';
import { serve } from '../cli/testing.ts';
import { runLasting, runScoring } from './testing/runs.ts';
import { ask, refusal, submit } from './testing/servers.ts';

const SIX_HOURS = 2_160_000;
const MEGABYTE = 1024 * 1024;

const serveWith = async (...flags: string[]) =>
  (await serve(['--database', ':memory:', ...flags])).url;

describe('large submissions', () => {
  let sixHours: ReturnType<typeof runLasting>;

  beforeAll(() => {
    sixHours = runLasting(SIX_HOURS);
  });

  test('a six-hour replay is taken, and a body too large, packed or not, is refused', async () => {
    const url = await serveWith();
    const post = (body: BodyInit, encoding = 'identity') => {
      const init = {
        method: 'POST',
        body,
        duplex: 'half',
        headers: { 'content-encoding': encoding },
      };
      return ask(url, 'scores', init);
    };
    expect(sixHours.tick).toBeGreaterThan(SIX_HOURS - 1000);
    const packed = gzipSync(JSON.stringify({ name: 'Ana', replay: sixHours }));
    expect((await post(packed, 'gzip')).status).toBe(201);

    const tooLarge = refusal(413, 'too-large');
    const bomb = Buffer.concat(Array(1000).fill(gzipSync(Buffer.alloc(MEGABYTE, ' '))));
    expect(await post(bomb, 'gzip')).toMatchObject(tooLarge);
    expect(await post(' '.repeat(6 * MEGABYTE))).toMatchObject(tooLarge);
    expect(await post(new Blob([' '.repeat(6 * MEGABYTE)]).stream())).toMatchObject(tooLarge);

    const invalid = refusal(422, 'invalid');
    expect(await post(packed.subarray(0, 100), 'gzip')).toMatchObject(invalid);
    for (const body of ['', '{"replay":', 'null', '{}', '['.repeat(MEGABYTE)]) {
      expect(await post(body)).toMatchObject(invalid);
    }
    expect(await post('{}', 'br')).toMatchObject(refusal(415, 'unknown-encoding'));
    expect(await (await fetch(`${url}healthz`)).json()).toEqual({ status: 'ok', database: 'ok' });
  });
});

test('a page of another site cannot post, over https or http; programs and proxies can', async () => {
  const url = await serveWith();
  const post = (headers: object) => submit(url, 'Ana', runScoring(100), headers);
  const other = 'http://other.example';
  for (const headers of [
    { 'sec-fetch-site': 'cross-site' },
    { origin: other },
    { origin: 'null' },
    { origin: 'http://127.0.0.1:1' },
    { origin: other, 'content-type': 'text/plain; application/json' },
  ]) {
    expect(await post(headers)).toMatchObject(refusal(403, 'cross-site'));
  }
  const proxy = 'http://school.example';
  for (const headers of [
    {},
    { origin: new URL(url).origin },
    { origin: proxy, 'sec-fetch-site': 'same-origin' },
    { origin: proxy, 'content-type': 'application/json' },
    { origin: proxy, 'x-forwarded-host': 'school.example' },
  ]) {
    expect((await post(headers)).status).toBe(201);
  }
  // Another site could send JSON only if this were granted.
  const headers = { origin: other, 'access-control-request-method': 'POST' };
  const preflight = await fetch(`${url}api/v1/scores`, { method: 'OPTIONS', headers });
  expect([preflight.ok, preflight.headers.get('access-control-allow-origin')]).toEqual([
    false,
    null,
  ]);
});

describe('rate limits', () => {
  async function statusesFrom(url: string, addresses: string[]) {
    const statuses = [];
    for (const address of addresses) {
      statuses.push((await submit(url, '', {}, { 'x-forwarded-for': address })).status);
    }
    return statuses;
  }

  test('a class of 40 behind one address, each with five scores at once, meets none', async () => {
    const url = await serveWith();
    async function pupil() {
      const sent = await submit(url, 'Ana', runScoring(100));
      return [sent.status, (await ask(url, 'scores/lumbricina')).status];
    }
    expect(await Promise.all(Array.from({ length: 200 }, pupil))).toEqual(
      Array(200).fill([201, 200]),
    );
  });

  test('past the limit comes 429, whatever address is claimed; games and health go on', async () => {
    const url = await serveWith('--rate-limit', '1');
    expect(await statusesFrom(url, ['192.0.2.1', '192.0.2.2'])).toEqual([422, 429]);
    expect(await submit(url, '', {})).toMatchObject({
      ...refusal(429, 'rate-limited'),
      retryAfter: '60',
    });
    const reads = await Promise.all(
      Array.from({ length: 11 }, () => ask(url, 'scores/lumbricina')),
    );
    expect(reads.filter(({ status }) => status === 200)).toHaveLength(10);
    expect((await fetch(`${url}healthz`)).status).toBe(200);
  });

  test('behind a trusted proxy, only the address that the proxy added counts', async () => {
    const url = await serveWith('--rate-limit', '1', '--trust-proxy', '1');
    const four = ['192.0.2.1', '192.0.2.2', '192.0.2.3, 192.0.2.1:4000', '::ffff:192.0.2.2'];
    expect(await statusesFrom(url, four)).toEqual([422, 422, 429, 429]);
    const six = ['2001:db8::1', '2001:db8:0:1::1', '[2001:0db8:0:0:5:6:7:8]:4000'];
    expect(await statusesFrom(url, six)).toEqual([422, 422, 429]);
  });
});
