import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

/** What Node needs to run the command line from its source. */
export const FROM_SOURCE = ['--import', 'tsx', fileURLToPath(new URL('main.ts', import.meta.url))];

/** Runs `recuadro ARGS` in a process of its own, as a user does. */
export function recuadro(args: string[], input: string | Buffer = '') {
  return new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) => {
    const options = { maxBuffer: Infinity, env: { ...process.env, DATABASE_URL: '' } };
    const child = execFile(
      process.execPath,
      [...FROM_SOURCE, ...args],
      options,
      (_, stdout, stderr) => resolve({ code: child.exitCode, stdout, stderr }),
    );
    // A command that fails early does not read its input.
    child.stdin!.on('error', () => {}).end(input);
  });
}

/** A folder that goes when the test ends, with the files given. It gives their paths by name. */
export function scratch(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'recuadro-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return (name: string) => join(folder, name);
}
