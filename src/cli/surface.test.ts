import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { recuadro, ROOT, scratch } from './testing.ts';

// What is pinned here is promised for good: it may be added to, and never taken from.

const SAMPLES = join(ROOT, 'src/cli/samples');
const sample = (name: string) => readFileSync(join(SAMPLES, name), 'utf8');

/** A command as it was once run among the samples, whose paths begin with `./`. */
interface Exchange {
  readonly command: string;
  readonly stdin?: string;
  readonly code?: number;
  /** Our bots and catalogues may improve, so what comes of them keeps only its fields and types. */
  readonly varies?: boolean;
  /** Each line of JSON. */
  readonly prints: unknown[];
  readonly writes?: Record<string, string>;
}

const FLAGS: Record<string, string> = JSON.parse(sample('flags.json'));
const EXCHANGES: Exchange[] = JSON.parse(sample('exchanges.json'));

/** A list stands for its first item. */
function shapeOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.slice(0, 1).map(shapeOf);
  if (typeof value !== 'object' || value === null) return typeof value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, shapeOf(each)]));
}

test.each(Object.entries(FLAGS))('`%s` takes its flags', async (command, flags) => {
  const { stdout } = await recuadro([...command.split(' '), '--help']);
  expect(stdout).toMatch(new RegExp(`^Usage: recuadro ${command}[ |]`));
  const offered = stdout.match(/(?<=^ {2}(-\w, )?)--[\w-]+/gm);
  expect(offered).toEqual(expect.arrayContaining(flags.split(' ')));
});

for (const { command, stdin, code = 0, varies, prints, writes = {} } of EXCHANGES) {
  test(`\`${command}\` answers as it did`, async () => {
    const path = scratch();
    cpSync(SAMPLES, path('.'), { recursive: true });
    const args = command.split(' ').map((arg) => (arg.startsWith('./') ? path(arg) : arg));
    const result = await recuadro(['--json', ...args], stdin && sample(stdin));
    expect(result.code, result.stderr).toBe(code);
    const lines = result.stdout.trim().split('\n');
    const printed = lines.map((line) => JSON.parse(line));
    if (varies) expect(shapeOf(printed)).toMatchObject(shapeOf(prints) as object);
    else expect(printed).toMatchObject(prints);
    for (const [name, text] of Object.entries(writes)) {
      expect(readFileSync(path(name), 'utf8'), name).toBe(text);
    }
  });
}
