import { once } from 'node:events';
import { createServer, get, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { brotliDecompressSync, gunzipSync, gzipSync } from 'node:zlib';

export interface Fetched {
  readonly path: string;
  /** The body's bytes with gzip at level 9, as a static host might send it. */
  readonly gzipped: number;
  /** The body's bytes as our server sent it. */
  readonly sent: number;
}

const QUIET_MS = 1000;

function decode(body: Buffer, encoding?: string): Buffer {
  if (encoding === 'br') return brotliDecompressSync(body);
  return encoding === 'gzip' ? gunzipSync(body) : body;
}

/** Stands between a browser and the server, and so misses nothing that a page or a worker fetches. */
export async function startCounter(serverUrl: string) {
  const fetched: Fetched[] = [];
  let lastAt = performance.now();
  const proxy = createServer(({ url: path = '/', headers }, response) => {
    lastAt = performance.now();
    const pass = async (answer: IncomingMessage): Promise<void> => {
      const body = await buffer(answer);
      const plain = decode(body, answer.headers['content-encoding']);
      const gzipped = plain.length && gzipSync(plain, { level: 9 }).length;
      fetched.push({ path, gzipped, sent: body.length });
      lastAt = performance.now();
      response.writeHead(answer.statusCode!, answer.headers).end(body);
    };
    get(serverUrl, { path, headers }, (answer) => void pass(answer));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/`,
    /** All that was fetched since the last call, once a second has gone by with no request. */
    async take(): Promise<Fetched[]> {
      do await sleep(QUIET_MS);
      while (performance.now() - lastAt < QUIET_MS);
      return fetched.splice(0);
    },
    stop() {
      proxy.close();
      proxy.closeAllConnections();
    },
  };
}

export type Counter = Awaited<ReturnType<typeof startCounter>>;
