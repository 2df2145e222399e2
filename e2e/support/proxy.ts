import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from './hosts.ts';

/** Debian keeps it off an ordinary user's path. */
export const NGINX = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
  .map((folder) => join(folder, 'nginx'))
  .find((path) => existsSync(path));

const MANUAL = new URL('../../docs/hosting.md', import.meta.url);
const TEMPORARY_FILES = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

/** The manual's own recipe, with nothing changed but its ports. */
function configuration(port: number, servers: readonly string[]) {
  const [, recipe] = /```nginx\n(.*?)```/s.exec(readFileSync(MANUAL, 'utf8'))!;
  const site = recipe!
    .replace('listen 80;', `listen 127.0.0.1:${port};`)
    .replace(/127\.0\.0\.1:808([12]);/g, (_, nth) => `${new URL(servers[nth - 1]!).host};`);
  const places = TEMPORARY_FILES.map((kind) => `${kind}_temp_path ${kind};`).join(' ');
  return `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log off; ${places} ${site} }`;
}

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Two built servers behind nginx. `url` is the arcade's; each of `servers` can be killed. */
export async function startProxiedServers() {
  const servers = await Promise.all([1, 2].map(() => startServer(['--trust-proxy', '1'])));
  const folder = mkdtempSync(join(tmpdir(), 'recuadro-nginx-'));
  const port = await freePort();
  const file = join(folder, 'nginx.conf');
  writeFileSync(
    file,
    configuration(
      port,
      servers.map(({ url }) => url),
    ),
  );
  const log = join(folder, 'error.log');
  const nginx = spawn(NGINX!, ['-p', folder, '-c', file, '-e', log], { stdio: 'inherit' });
  const closed = once(nginx, 'close');

  async function stop() {
    nginx.kill('SIGKILL');
    await Promise.all([closed, ...servers.map((server) => server.stop())]);
    rmSync(folder, { recursive: true, force: true });
  }

  const url = `http://127.0.0.1:${port}/games/`;
  while (nginx.exitCode === null) {
    if (await fetch(`${url}healthz`).catch(() => undefined)) return { url, servers, stop };
    await sleep(50);
  }
  await stop();
  throw new Error('nginx did not start: see above');
}
