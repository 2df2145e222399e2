import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { afterAll, onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Whoever runs the tests may have a database or a port of their own. */
const ENV = { ...process.env, DATABASE_URL: '', PORT: '' };

let built: string | undefined;

afterAll(() => built && rmSync(built, { recursive: true, force: true }));

/** The command line, compiled once for each test file: from source it starts five times slower. */
export function compiledMain() {
  if (built === undefined) {
    built = mkdtempSync(join(tmpdir(), 'recuadro-built-'));
    copyFileSync(join(ROOT, 'package.json'), join(built, 'package.json'));
    symlinkSync(join(ROOT, 'node_modules'), join(built, 'node_modules'), 'junction');
    const flags = ['--noCheck', '--declaration', 'false', '--outDir', join(built, 'dist/node')];
    const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
    execFileSync(process.execPath, [tsc, '-p', join(ROOT, 'tsconfig.node.json'), ...flags]);
  }
  return join(built, 'dist/node/cli/main.js');
}

/** Runs `recuadro ARGS` in a process of its own, as a user does. */
export function recuadro(args: string[], input: string | Buffer = '', env = {}) {
  return new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) => {
    const options = { maxBuffer: Infinity, env: { ...ENV, ...env } };
    const child = execFile(
      process.execPath,
      [compiledMain(), ...args],
      options,
      (_, stdout, stderr) => resolve({ code: child.exitCode, stdout, stderr }),
    );
    // A command that fails early does not read its input.
    child.stdin!.on('error', () => {}).end(input);
  });
}

/** Runs `recuadro serve ARGS` on a free port until the test ends. */
export async function serve(args: string[], env = {}) {
  const command = [compiledMain(), 'serve', '--json', ...args];
  const child = spawn(process.execPath, command, { env: { ...ENV, PORT: '0', ...env } });
  const closed = once(child, 'close');
  let log = '';
  child.stderr.on('data', (text) => (log += text));

  async function stop(signal: NodeJS.Signals) {
    child.kill(signal);
    return (await closed)[0] as number | null;
  }

  onTestFinished(async () => {
    await stop('SIGKILL');
  });
  for await (const line of createInterface(child.stdout)) {
    const told = JSON.parse(line) as { url: string; networkUrls: string[]; database: string };
    return { ...told, pid: child.pid!, stop, log: () => log };
  }
  await closed;
  throw new Error(`The server did not start: ${log}`);
}

/** A folder that goes when the test ends, with the files given. It gives their paths by name. */
export function scratch(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'recuadro-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return (name: string) => join(folder, name);
}
