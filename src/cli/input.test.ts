import { spawn, spawnSync } from 'node:child_process';
import { linkSync, openSync, readFileSync, symlinkSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { start } from '../index.ts';
import { compiledMain, recuadro, scratch } from './testing.ts';

const WAREHOUSE = '######\n#@$ .#\n######';
const SCRIPT = 'move up\nwait 20\n';

const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.for(['script', 'new/../script', 'soft', 'hard'])(
  '--save %s does not overwrite the script',
  async (name) => {
    const path = scratch({ script: SCRIPT, 'new/other': '' });
    symlinkSync(path('script'), path('soft'));
    linkSync(path('script'), path('hard'));
    const save = `${path('')}/${name}`;
    const { code, stderr } = await recuadro(['run', 'lumbricina', path('script'), '--save', save]);
    expect([code, stderr]).toEqual([1, expect.stringContaining('is the script')]);
    expect(readFileSync(path(name), 'utf8')).toBe(SCRIPT);
  },
);

test('--save spares a script on stdin and a board, but replaces an earlier replay', async () => {
  const path = scratch({ script: SCRIPT, 'almacenero-0.json': WAREHOUSE, earlier: '{}' });
  const args = [compiledMain(), 'run', 'lumbricina', '--save', path('script')];
  const piped = spawnSync(process.execPath, args, { stdio: [openSync(path('script'), 'r')] });
  expect([piped.status, readFileSync(path('script'), 'utf8')]).toEqual([1, SCRIPT]);

  const board = path('almacenero-0.json');
  for (const [command, save] of [
    ['run', board],
    ['bot', path('')],
  ]) {
    const { stderr } = await recuadro([command, 'almacenero', '--board', board, '--save', save]);
    expect(stderr).toContain('is the board');
  }
  expect(readFileSync(board, 'utf8')).toBe(WAREHOUSE);

  await recuadro(['run', 'lumbricina', path('script'), '--save', path('earlier')]);
  expect(JSON.parse(readFileSync(path('earlier'), 'utf8')).tick).toBe(20);
});

test.for([
  ['UTF-8', (text: string) => Buffer.from(text), ''],
  ['UTF-16', utf16, '\ufeff'],
  ['UTF-16 without a mark', utf16, ''],
  ['big-endian UTF-16', (text: string) => utf16(text).swap16(), '\ufeff'],
] as const)('env answers each line of %s on a live pipe', async ([, encode, mark]) => {
  const child = spawn(process.execPath, [compiledMain(), 'env', 'lumbricina']);
  onTestFinished(() => void child.kill());
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function ask(text: string) {
    const bytes = encode(text);
    child.stdin.write(bytes.subarray(0, 1));
    await pause(20);
    child.stdin.write(bytes.subarray(1));
    return JSON.parse((await answers.next()).value);
  }
  expect((await ask(`${mark}{"type":"reset","seed":7}\r\n`)).info).toEqual({ seed: 7 });
  expect((await ask('\r\n{"type":"step","action":"move up"}\r\n')).info).toEqual({ taken: true });
  expect((await ask('ñ\n')).error).toMatchObject({ line: 4, message: '"ñ" is not JSON' });
});

test('verify reads a replay in big-endian UTF-16', async () => {
  const replay = utf16(`\ufeff${JSON.stringify(start('gloton').toReplay())}`).swap16();
  expect((await recuadro(['verify', '-'], replay)).stdout).toContain('gloton: playing');
});

test.for(['levels', 'solve'])('%s says when titles may be wrong', async (command) => {
  const text = `${WAREHOUSE}\nTitle: Café\n`;
  const doubtful = await recuadro([command, '-'], Buffer.from(text, 'latin1'));
  expect(doubtful).toMatchObject({ code: 0, stderr: expect.stringContaining('may be wrong') });
  expect(await recuadro([command, '-'], text)).toMatchObject({ code: 0, stderr: '' });
});

test.for([
  ['Glotón', 'Move Up; WAIT 30', 'gloton', 'move up; wait 30'],
  ['Block Puzzle|--mode|Tray', 'Place 0 0 1', 'block-puzzle|--mode|tray', 'place 0 0 1'],
  [
    'ZAPADOR|--mode|Classic|--option|FirstOpen=Tile|--option|Seed=3',
    'Open 1 1',
    'zapador|--mode|classic|--option|firstOpen=tile|--seed|3',
    'open 1 1',
  ],
])('run %s gives the exact replay', async ([typed, typedScript, exact, exactScript]) => {
  const path = scratch();
  const played = await recuadro(['run', ...typed.split('|'), '--save', path('typed')], typedScript);
  expect(played).toMatchObject({ code: 0, stderr: '' });
  await recuadro(['run', ...exact.split('|'), '--save', path('exact')], exactScript);
  expect(readFileSync(path('typed'), 'utf8')).toBe(readFileSync(path('exact'), 'utf8'));
});

test('the other commands take names in any case too, but a replay must be exact', async () => {
  const bot = await recuadro(['bot', 'Gloton', '--skill', 'Casual', '--max-ticks', '10']);
  expect(bot.stdout).toMatch(/^gloton: seed 0/);
  expect((await recuadro(['solve', '-', '--mode', 'Original'], WAREHOUSE)).stdout).toContain('RR');
  expect((await recuadro(['solve', '-', '--mode', 'Easy'], WAREHOUSE)).code).toBe(2);
  const requests = '{"type":"reset"}\n{"type":"step","action":"Move Up"}';
  expect((await recuadro(['env', 'Lumbricina'], requests)).stdout).toContain('"taken":true');

  const edited = { ...start('lumbricina').toReplay(), actions: [[0, 'Move Up']] };
  expect((await recuadro(['verify', '-'], JSON.stringify(edited))).stderr).toContain('no action');
});
