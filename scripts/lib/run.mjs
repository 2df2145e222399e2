import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Set-up talks on stderr, so that stdout holds only what was asked for, as in `npm pack --json`. */
export const ASIDE = { stdio: ['ignore', process.stderr, process.stderr] };

/** Runs a program, with no shell, and tells whether it succeeded. */
export function run([program, ...args], options = {}) {
  const { status, signal } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (signal === 'SIGINT') process.kill(process.pid, signal);
  return status === 0;
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}

export function readJson(path) {
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch {
    return undefined;
  }
}

/** The command of an installed package. The links in node_modules/.bin need a shell on Windows. */
export function tool(packageName, command = packageName) {
  const folder = join(ROOT, 'node_modules', packageName);
  const { bin } = readJson(join(folder, 'package.json'));
  return [process.execPath, join(folder, typeof bin === 'string' ? bin : bin[command])];
}

/** The npm that started this script, else the one on the path. */
export function npm() {
  const script = process.env.npm_execpath ?? '';
  if (script.endsWith('npm-cli.js')) return [process.execPath, script];
  return process.platform === 'win32' ? ['cmd', '/d', '/c', 'npm'] : ['npm'];
}
