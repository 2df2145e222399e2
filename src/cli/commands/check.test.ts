import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { compiledMain, recuadro, ROOT, scratch } from '../testing.ts';

/** The interpreter itself: the name on the path may be a script, which is slow to start. */
const PYTHON = ['python3', 'python']
  .map((name) => spawnSync(name, ['-c', 'import sys; print(f"{sys.executable}")']))
  .find(({ status }) => status === 0)
  ?.stdout.toString()
  .trim();
const lacksPython = !PYTHON && !process.env.CI;
if (lacksPython) console.warn('There is no python3, so `check` is not tried on Python programs.');

const CORRECT = readFileSync(join(ROOT, 'src/cli/check/testing/almacenero.py'), 'utf8');

const MISTAKES = [
  ['S2', 'a box is pushed into another', ' or beyond in boxes:', ':'],
  ['S3', 'a destination is never disabled', 'if ahead in destinations:', 'if False:'],
  ['S4', 'the floor breaks after four boxes', '== 3:', '== 4:'],
  ['S5', 'a corner takes three walls', 'walls_beside >= 2', 'walls_beside >= 3'],
  ['S6', 'one box delivered wins', 'elif all(', 'elif any('],
];

/** `-S` halves Python's start, which is most of a case. */
function checkPython(source: string, flags: string[]) {
  const file = scratch({ 'game.py': source })('game.py');
  return recuadro(['check', 'almacenero', ...flags, '--', PYTHON ?? 'python3', '-S', file]);
}

const failedIn = (stdout: string) => JSON.parse(stdout).rules.filter(({ passed }) => !passed);

describe.skipIf(lacksPython)('an Almacenero in Python', () => {
  test('passes if it follows the original specification', async () => {
    const { code, stdout } = await checkPython(CORRECT, ['--json']);
    const rules = ['S2', 'S3', 'S4', 'S5', 'S6'].map((rule) => ({ rule, passed: true }));
    expect(JSON.parse(stdout)).toMatchObject({ rules });
    expect(code).toBe(0);
  });

  test.each(MISTAKES)('fails %s alone if %s', async (rule, _, right, wrong) => {
    const { code, stdout } = await checkPython(CORRECT.replace(right, wrong), ['--json']);
    expect([code, failedIn(stdout).map((failed) => failed.rule)]).toEqual([1, [rule]]);
  });

  test('the starter answers, and is shown its shortest failing cases with both boards', async () => {
    const starter = readFileSync(join(ROOT, 'examples/starter.py'), 'utf8');
    const { code, stdout } = await checkPython(starter, []);
    expect(code).toBe(1);
    expect(stdout).toMatch(/^S2 +FAIL +walking and pushing$/m);
    expect(stdout).toMatch(/^#@\$\. #\n# {4}#\n#{6}\n\nmove right\n--- answers$/m);
    expect(stdout).toMatch(/^# @\* {3}# +#@\$\. {3}# +<$/m);
    expect(stdout).toMatch(/^won +playing$/m);
  });
});

const node = (source: string) => ['--', process.execPath, '-e', source];

test('a crash fails its case, with the end of stderr, and flags after -- are the program’s', async () => {
  const crash = node('console.error("\\x1b[2Jbad", process.argv[1]); process.exit(3)');
  const { code, stdout } = await recuadro(['check', 'block puzzle', ...crash, '--', '--json']);
  expect(code).toBe(1);
  expect(stdout).toContain('The program crashed, with the exit code 3.');
  expect(stdout).toContain('--- the end of its stderr\n\ufffd[2Jbad --json');
});

test('endless output fails its case', async () => {
  const flood = node('setInterval(() => console.log("#".repeat(9999)))');
  const { stdout } = await recuadro(['check', 'block-puzzle', '--time-limit', '100', ...flood]);
  expect(stdout).toContain('printed far more than a board');
  expect(stdout.length).toBeLessThan(10_000);
});

describe.skipIf(process.platform === 'win32')('a program that hangs', () => {
  /** A shell with a child of its own, which notes each child's id. */
  function hanging() {
    const file = scratch()('ids');
    const ids = () => (existsSync(file) ? (readFileSync(file, 'utf8').match(/\d+/g) ?? []) : []);
    return { ids, command: ['--', 'sh', '-c', 'sleep 100 & echo $! >> "$0"; wait', file] };
  }

  function isAlive(id: string) {
    try {
      process.kill(Number(id), 0);
      // In a container an orphan may never be reaped, and it is dead all the same.
      return process.platform !== 'linux' || !/\) Z/.test(readFileSync(`/proc/${id}/stat`, 'utf8'));
    } catch {
      return false;
    }
  }

  const expectAllToEnd = (ids: string[]) =>
    vi.waitFor(() => expect(ids.filter(isAlive)).toEqual([]), 30_000);

  test('fails each rule at one time limit, and its children end with it', async () => {
    const { ids, command } = hanging();
    const flags = ['--json', '--time-limit', '0.5', '--jobs', '1'];
    const { stdout } = await recuadro(['check', 'block-puzzle', ...flags, ...command]);
    const problems = failedIn(stdout).map(({ failure }) => failure.problem);
    expect(problems).toEqual(Array(3).fill(expect.stringContaining('did not end within 0.5 s')));
    expect(ids().length).toBeOneOf([1, 2, 3]);
    await expectAllToEnd(ids());
  });

  test('ends when the check is interrupted', async () => {
    const { ids, command } = hanging();
    const flags = ['--time-limit', '100', '--jobs', '1'];
    const check = spawn(process.execPath, [
      compiledMain(),
      'check',
      'zapador',
      ...flags,
      ...command,
    ]);
    await vi.waitFor(() => expect(ids().filter(isAlive)).toHaveLength(1), 60_000);
    check.kill('SIGINT');
    expect((await once(check, 'close'))[0]).toBe(130);
    await expectAllToEnd(ids());
  });
});

test.each([
  [['almacenero', '--', 'python3 game.py'], 1, 'Cannot start "python3 game.py": there is no such'],
  [['gloton', '--', 'python3'], 1, 'There is no check for gloton'],
  [['almacenero'], 2, 'Say what starts your program'],
])('check %j is one error', async (args, exitCode, message) => {
  const { code, stdout, stderr } = await recuadro(['check', ...args]);
  expect([code, stdout]).toEqual([exitCode, '']);
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(message)]);
});

test('--cases prints the cases, and ours only with --decisions', async () => {
  const args = ['check', 'zapador', '--cases', '--games', '0'];
  const { cases } = JSON.parse((await recuadro([...args, '--json'])).stdout);
  expect(cases.filter(({ decision }) => decision)).toEqual([]);
  expect(cases.find(({ title }) => title === 'A mine can be marked')).toMatchObject({
    rule: 'Z5',
    input: '.*.*.\n.....\n.....\n.....\n..*..\n\nmark 1 0\n',
    expected: '-F---\n-----\n-----\n-----\n-----\n\nplaying\n',
  });
  expect((await recuadro([...args, '--decisions'])).stdout).toContain('=== Z8†: A chord');
});
