import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { start } from '../../index.ts';
import { compiledMain, recuadro, scratch } from '../testing.ts';

const WAREHOUSE = '######\n#@$ .#\n######';

test('run plays a script from stdin, and verify gives the same from the saved replay', async () => {
  const run = start('lumbricina', { seed: 7, level: 2, mode: 'marathon' });
  run.act({ type: 'move', dir: 'up' });
  run.advance(170);

  const file = scratch()('new/replay.json');
  const flags = ['--seed', '7', '--level', '2', '--mode', 'marathon', '--save', file, '--json'];
  const played = await recuadro(
    ['run', 'lumbricina', ...flags],
    '# a comment\r\nmove up\r\nwait 170',
  );
  expect(JSON.parse(played.stdout)).toEqual(run.observe());
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(run.toReplay());
  expect(await recuadro(['--json', 'verify', file])).toEqual({
    code: 0,
    stdout: played.stdout,
    stderr: '',
  });
});

test('a board of Zapador may be a RAWVF video', async () => {
  const path = scratch({ video: 'Width: 3\nBoard:\n00*\nEvents:\n' });
  const { stdout } = await recuadro(['run', 'zapador', '--board', path('video')], 'open 0 0');
  expect(stdout).toContain('zapador: won');
});

test('run prints the board, and goes on after a refused action', async () => {
  const script = Buffer.from('\ufeffmove right\nmove up\nmove right\n', 'utf16le');
  const path = scratch({ board: WAREHOUSE, script });
  const { code, stdout, stderr } = await recuadro([
    'run',
    'almacenero',
    path('script'),
    '--board',
    path('board'),
  ]);
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /^######\n#  @\*#\n######\n\nalmacenero: won, score \d+, level 1, tick 0, unranked\n/,
  );
  expect(stderr).toMatch(/^recuadro: "move up" is refused .* \(line 2\)\n$/);
});

test('--option can be repeated', async () => {
  const options = ['width=6', 'height=5', 'mines=4'].flatMap((each) => ['--option', each]);
  const { stdout } = await recuadro(['run', 'zapador', '--mode', 'classic', '--json', ...options]);
  expect(JSON.parse(stdout).board.map((row: string) => row.length)).toEqual([6, 6, 6, 6, 6]);
});

test.for([
  [['run', 'lumbricina'], 'wait 1\n\njump', 1, '"jump" is no action.*\\(line 3\\)'],
  [['run', 'lumbricina', '--board', '-'], '#?#', 1, 'line 1, column 2'],
  [['run', 'pong'], '', 1, 'Unknown game "pong"'],
  [['run', 'lumbricina', '--seed', '1.5'], '', 1, 'Option "seed" must be a whole number'],
  [['run', 'lumbricina', '--seed', '1', '--option', 'seed=2'], '', 1, '"seed" is given twice'],
  [['run', 'lumbricina', '--option', 'fast'], '', 2, 'NAME=VALUE'],
  [['run', 'lumbricina', 'no-such-script'], '', 1, 'no-such-script cannot be read'],
  [['verify', '-'], '{"format":1', 1, 'cut short'],
  [['verify', '-'], 6 * 1024 * 1024, 1, 'too large'],
  [['fly'], '', 2, "unknown command 'fly'"],
] as const)('%j is refused', async ([args, input, code, message]) => {
  const result = await recuadro([...args], typeof input === 'number' ? Buffer.alloc(input) : input);
  expect(result).toEqual({
    code,
    stdout: '',
    stderr: expect.stringMatching(`^recuadro: .*${message}.*\n$`),
  });
});

test('verify refuses an edited score, and --json makes the error JSON', async () => {
  const edited = { ...start('lumbricina').toReplay(), result: { status: 'playing', score: 900 } };
  const { code, stderr } = await recuadro(['verify', '-', '--json'], JSON.stringify(edited));
  expect([code, JSON.parse(stderr).code]).toEqual([1, 'replay-mismatch']);
});

test('--version and --help', async () => {
  expect(await recuadro(['--version'])).toEqual({
    code: 0,
    stdout: `${manifest.version}\n`,
    stderr: '',
  });
  expect((await recuadro(['bot', '--help'])).stdout).toMatch(/--seed[^]*--games[^]*--json/);
});

test('a command that needs no server loads none of its packages', () => {
  const path = scratch({
    'hooks.mjs': `export function resolve(name, context, next) {
      if (/^(@hono|hono|libsql|pg|tinypool)/.test(name)) throw new Error('loaded ' + name);
      return next(name, context);
    }`,
    'watch.mjs': `import { register } from 'node:module'; register('./hooks.mjs', import.meta.url);`,
  });
  const watched = ['--import', pathToFileURL(path('watch.mjs')).href, compiledMain()];
  const run = (...args: string[]) =>
    execFileSync(process.execPath, [...watched, ...args], { stdio: 'pipe' });
  expect(String(run('run', 'lumbricina'))).toContain('lumbricina: playing');
  expect(() => run('scores', 'list', '--database', path('none'))).toThrow('loaded tinypool');
});

test('a script with its own set-up is a test: each failed expect is told, and it exits 1', async () => {
  const script = `board\n${WAREHOUSE}\nend\nmove right\nexpect pushes 1\n`;
  expect(await recuadro(['run', 'almacenero'], script)).toMatchObject({ code: 0, stderr: '' });

  const failing = `${script}expect status won\nmove right\nexpect tile 4 1 $`;
  const { code, stdout, stderr } = await recuadro(['run', 'almacenero', '--json'], failing);
  expect([code, JSON.parse(stdout).status]).toEqual([1, 'won']);
  expect(
    stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    {
      code: 'expectation-failed',
      line: 8,
      message: 'Expected status = won, but it is "playing" (line 8)',
    },
    {
      code: 'expectation-failed',
      line: 10,
      message: 'Expected tile 4 1 = "$", but it is "*" (line 10)',
    },
  ]);
});
