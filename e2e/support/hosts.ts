import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, relative, sep } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { getMimeType } from 'hono/utils/mime';

/** The tests' browser takes this name to be 127.0.0.1, but does not trust it as it does that. */
export const HOME_NETWORK = 'arcade.test';

const DIST = process.env.RECUADRO_E2E_DIST ?? fileURLToPath(new URL('../../dist', import.meta.url));

/** `recuadro serve`, as built, on a free port and an empty database. */
export async function startServer(moreFlags: readonly string[] = []) {
  const folder = mkdtempSync(join(tmpdir(), 'recuadro-e2e-'));
  const flags = [
    '--json',
    '--port',
    '0',
    '--database',
    join(folder, 'scores.sqlite'),
    ...moreFlags,
  ];
  const child = spawn(process.execPath, [join(DIST, 'node/cli/main.js'), 'serve', ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');

  async function stop(signal: NodeJS.Signals = 'SIGKILL') {
    child.kill(signal);
    await closed;
    rmSync(folder, { recursive: true, force: true });
  }

  for await (const line of createInterface(child.stdout)) {
    return { url: (JSON.parse(line) as { url: string }).url, stop };
  }
  await stop();
  throw new Error(`The server in ${DIST} did not start. Has it been built?`);
}

/** The built app's files, by their path within it. */
export function readBuild(app = join(DIST, 'app')) {
  const paths = readdirSync(app, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map<string, Buffer>(
    paths.map((path) => [relative(app, path).replaceAll(sep, '/'), readFileSync(path)]),
  );
}

/** A host that knows nothing of Recuadro, with the build in a sub-folder. */
export async function startStaticHost() {
  const folder = '/some/folder/';
  let files = readBuild();
  const server = createServer((request, response) => {
    const [path = ''] = request.url!.split('?');
    const name = path.slice(folder.length) || 'index.html';
    const file = path.startsWith(folder) ? files.get(name) : undefined;
    const headers = { 'content-type': getMimeType(name) ?? '', 'cache-control': 'no-store' };
    response.writeHead(file ? 200 : 404, headers).end(file);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${folder}`,
    /** Serves these files in place of the ones before. */
    publish(build: Map<string, Buffer>) {
      files = build;
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
