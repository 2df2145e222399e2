import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { MAIN } from '../../scripts/lib/build.mjs';

/** Runs the built server in a process of its own, for as long as `work` takes. */
export async function withServer(
  database: string,
  work: (url: string, pid: number) => Promise<void>,
): Promise<void> {
  // Trusting a proxy lets the benchmark send from any address.
  const flags = ['--json', '--port', '0', '--rate-limit', '0', '--trust-proxy', '1'];
  const server = spawn(process.execPath, [MAIN, 'serve', ...flags, '--database', database], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(server, 'close');
  try {
    const first = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    if (first.done) throw new Error('The server did not start');
    await work((JSON.parse(first.value) as { url: string }).url, server.pid!);
  } finally {
    server.kill('SIGKILL');
    await closed;
  }
}

/** Prints a figure beside its target. A miss fails the benchmark. */
export function show(what: string, figure: string, target: string, isMet: boolean): void {
  console.log(`${what}: ${figure} (${target}: ${isMet ? 'met' : 'MISSED'})`);
  if (!isMet) process.exitCode = 1;
}
