import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { scratch } from '../../cli/testing.ts';
import { startTestServer } from '../testing/servers.ts';

const SCRIPT = 'console.log("hola");'.repeat(100);

let started: Promise<string> | undefined;

/** Asks with the path exactly as written, which `fetch` would tidy, and unpacks nothing. */
async function request(path: string, headers = {}) {
  started ??= startTestServer({
    appFolder: scratch({
      'secret.txt': 'secret',
      'app/index.html':
        '<meta name="recuadro-scores" content="" /><meta name="recuadro-rooms" content>',
      'app/assets/main-a1b2.js': SCRIPT,
      'app/assets/font-a1b2.woff2': 'font',
      'app/assets/sandbox-a1b2.wasm': SCRIPT,
      'app/sw.js': SCRIPT,
      'app/manifest.webmanifest': '{}',
    })('app'),
  });
  const asked = get(await started, { path, headers });
  const [response] = (await once(asked, 'response')) as [IncomingMessage];
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

test('the page tells the app where the scores are, by a relative address', async () => {
  for (const path of ['/', '/index.html?x=1']) {
    const { body, headers } = await request(path);
    expect(String(body)).toBe(
      '<meta name="recuadro-scores" content="api/v1/" /><meta name="recuadro-rooms" content="api/v1/rooms/">',
    );
    expect(headers['content-type']).toBe('text/html; charset=utf-8');
  }
});

test('only files with a hash in their name are cached without asking', async () => {
  const cacheOf = async (path: string) => (await request(path)).headers['cache-control'];
  expect(await cacheOf('/assets/main-a1b2.js')).toBe('public, max-age=31536000, immutable');
  for (const path of ['/', '/sw.js', '/manifest.webmanifest'])
    expect(await cacheOf(path)).toBe('no-cache');
  for (const path of ['/assets/gone.js', '/api/v1/scores/lumbricina'])
    expect(await cacheOf(path)).toBe('no-store');

  const { etag } = (await request('/sw.js')).headers;
  expect((await request('/sw.js', { 'if-none-match': etag })).status).toBe(304);
  expect((await request('/', { 'if-none-match': etag })).status).toBe(200);
});

test('WebAssembly is compressed too', async () => {
  const { headers, body } = await request('/assets/sandbox-a1b2.wasm', { 'accept-encoding': 'br' });
  expect(headers['content-type']).toBe('application/wasm');
  expect(String(brotliDecompressSync(body))).toBe(SCRIPT);
});

test('text is compressed as the browser allows, and a font is left alone', async () => {
  const script = (accepted: string) => request('/sw.js', { 'accept-encoding': accepted });
  const brotli = await script('gzip, br');
  expect(brotli.headers).toMatchObject({ 'content-encoding': 'br', vary: 'accept-encoding' });
  expect(brotli.headers['content-type']).toMatch(/^text\/javascript/);
  expect(String(brotliDecompressSync(brotli.body))).toBe(SCRIPT);
  expect(String(gunzipSync((await script('br;q=0, gzip;q=0.5')).body))).toBe(SCRIPT);
  expect(String((await script('identity')).body)).toBe(SCRIPT);
  expect(String((await request('/assets/font-a1b2.woff2', { 'accept-encoding': 'br' })).body)).toBe(
    'font',
  );
});

test('the security policy is strict, and nothing in it needs https', async () => {
  const { headers } = await request('/');
  expect(headers['content-security-policy']).toMatch(
    /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval';/,
  );
  expect(headers['x-content-type-options']).toBe('nosniff');
  expect(JSON.stringify(headers)).not.toMatch(
    /(?<!wasm-)unsafe|upgrade-insecure|strict-transport|cross-origin-/,
  );
});

test.for([
  '/../secret.txt',
  '/%2e%2e/secret.txt',
  '/assets/..%2f..%2fsecret.txt',
  '/..\\secret.txt',
  '/assets/',
  '/%00',
  '/%E0%A4%A',
])('%s leads nowhere', async (path) => {
  const { status, body } = await request(path);
  expect(`${status} ${JSON.parse(String(body)).code}`).toMatch(/^404 not-found$|^400 bad-address$/);
});
