import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { unpack } from '../../app/sharing/packing.ts';
import { compiledMain, recuadro, ROOT, scratch } from '../testing.ts';

const RANDOM = `export default (observation, legalActions, { random }) => ({
  action: legalActions[Math.floor(random() * legalActions.length)],
  ticks: 5 + Math.floor(random() * 20),
});`;
const onUnix = test.skipIf(process.platform === 'win32');
const hasPython = spawnSync('python3', ['-V']).status === 0;
const read = (path: string) => readFileSync(path, 'utf8');
const linesOf = (text: string) => text.trim().split('\n');

async function hold(game: string, at: (name: string) => string, ...flags: string[]) {
  const args = ['tournament', game, at('.'), '--save', at('out'), '--json', ...flags];
  const { code, stdout, stderr } = await recuadro(args);
  expect(code, stderr).toBe(0);
  const warnings = stderr ? linesOf(stderr).map((line) => JSON.parse(line)) : [];
  return { ranking: JSON.parse(stdout).ranking, warnings };
}

function replaysIn(folder: string) {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).toSorted();
  return files.filter((file) => file.endsWith('.json')).map((file) => read(join(folder, file)));
}

test.each([
  ['block-puzzle', []],
  ['lumbricina', []],
  ['zapador', ['--max-steps', '20']],
])('an entry plays %s as under `bot`, on any number of threads', async (game, own) => {
  const at = scratch({ 'ana.mjs': RANDOM });
  const flags = ['--games', '3', '--seed', '4', '--max-ticks', '1000', ...own];
  await recuadro(['bot', game, '--bot', at('ana.mjs'), '--save', at('trusted'), ...flags]);
  expect(replaysIn(at('trusted'))).toHaveLength(3);
  for (const jobs of ['1', '3']) {
    await hold(game, at, ...flags, '--jobs', jobs, '--save', at(jobs));
    expect(replaysIn(at(jobs))).toEqual(replaysIn(at('trusted')));
  }
});

test('a class’s folder is ranked, with its failures and stray files told of', async () => {
  const at = scratch({
    'Ana & Co.js': Buffer.from(`\ufeff${RANDOM.replaceAll('\n', '\r\n')}`, 'utf16le'),
    'broken.js': '\ufeff// Mine\r\nexport default () => fetch("/");',
    'notes.txt': 'Marks',
    '._broken.js': '\0',
  });
  const { ranking, warnings } = await hold('block-puzzle', at, '--games', '2');
  expect(ranking).toEqual([
    { name: 'Ana & Co', meanScore: expect.any(Number), won: 0, failed: 0 },
    { name: 'broken', meanScore: 0, won: 0, failed: 2 },
  ]);
  expect(warnings).toMatchObject([{ code: 'not-a-bot' }, { code: 'forbidden', line: 2 }]);
  const replays = replaysIn(at('out'));
  const [first, second] = replays.map((replay) => JSON.parse(replay).result.score);
  expect(ranking[0].meanScore).toBe((first + second) / 2);
  expect(linesOf(read(at('out/ranking.csv')))[1]).toContain(`"Ana & Co",${ranking[0].meanScore},`);
  const page = read(at('out/index.html'));
  expect(page).toContain('<summary>Ana &#38; Co</summary>');
  const linked = Array.from(page.matchAll(/replay=([^"]+)"/g), ([, packed]) => unpack(packed!));
  expect(linked).toEqual(replays);
});

test('in a party each pair plays from both seats', async () => {
  const at = scratch({
    'calm.js': 'export default () => null;',
    'rash.js': 'export default () => "bomb";',
    'wrong.js': 'export default () => 7;',
  });
  const flags = ['--mode', 'party', '--option', 'wins=1', '--games', '1'];
  expect((await hold('bombardero', at, ...flags)).ranking).toEqual([
    { name: 'calm', meanScore: 1, won: 4, failed: 0 },
    { name: 'rash', meanScore: 0.5, won: 2, failed: 0 },
    { name: 'wrong', meanScore: 0, won: 0, failed: 4 },
  ]);
});

test('a folder with too few bots is refused', async () => {
  const at = scratch({ 'ana.js': RANDOM });
  const { code, stderr } = await recuadro(['tournament', 'bombardero', at('.'), '--mode=party']);
  expect([code, stderr]).toEqual([1, expect.stringContaining('Matches need two bots')]);
});

onUnix('programs play by lines, and each that goes wrong loses alone', async () => {
  const at = scratch({
    good: '#!/bin/sh\nwhile read line; do printf "move up\\r\\n"; done',
    'same.js': 'export default () => "move up";',
    'crash.sh': 'echo oops >&2; exit 3',
    'chatty.sh': 'echo hello; cat >/dev/null',
    'flood.sh': 'yes | tr -d "\\n"',
  });
  chmodSync(at('good'), 0o755);
  const { warnings } = await hold('lumbricina', at, '--games', '1', '--time-limit', '60');
  expect(warnings).toMatchObject([
    { code: 'bad-answer', message: expect.stringMatching(/^chatty .*"hello"/) },
    { code: 'crashed', message: expect.stringMatching(/^crash .*exit code 3: oops/) },
    { code: 'bad-answer', message: expect.stringMatching(/^flood /) },
  ]);
  expect(replaysIn(at('out/replays/good'))).toEqual(replaysIn(at('out/replays/same')));
});

/** It never answers, and starts a process whose id it writes beside itself. */
const SLEEPER = 'sleep 600 & echo $! >"$0.tmp"; mv "$0.tmp" "$0.pid"; wait';

function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    // In a container nothing may collect a dead orphan.
    return !existsSync('/proc/self') || !/\) Z /.test(read(`/proc/${pid}/stat`));
  } catch {
    return false;
  }
}

onUnix('a program is killed with what it started, past its time limit or on Ctrl+C', async () => {
  const [late, stopped] = [scratch({ 'a.sh': SLEEPER }), scratch({ 'a.sh': SLEEPER })];
  const { warnings } = await hold('lumbricina', late, '--games', '1', '--time-limit', '0.1');
  expect(warnings).toMatchObject([{ code: 'too-slow' }]);

  const flags = ['--games=1', '--time-limit=600', `--save=${stopped('out')}`];
  const args = [compiledMain(), 'tournament', 'lumbricina', stopped('.'), ...flags];
  const child = spawn(process.execPath, args);
  await expect.poll(() => existsSync(stopped('a.sh.pid')), { timeout: 60_000 }).toBe(true);
  child.kill('SIGINT');
  await once(child, 'close');
  for (const at of [late, stopped]) {
    const pid = Number(read(at('a.sh.pid')));
    await expect.poll(() => isRunning(pid), { timeout: 10_000 }).toBe(false);
  }
});

test.skipIf(!hasPython)('`bot` takes the example program', async () => {
  const flags = ['--max-ticks', '2000', '--time-limit', '60', '--json', '--bot'];
  const example = await recuadro(['bot', 'lumbricina', ...flags, join(ROOT, 'examples/entry.py')]);
  expect(JSON.parse(example.stdout).meanScore).toBeGreaterThan(0);
});

onUnix('`bot` seats a program in a match, and fails when it does', async () => {
  const flags = ['--time-limit', '60', '--json', '--bot'];
  const at = scratch({ 'a.sh': 'read line; echo "$line" | grep -o \'"seat":.}$\' >&2' });
  const party = ['bot', 'bombardero', '--mode', 'party', '--seat', '1'];
  const { code, stderr } = await recuadro([...party, ...flags, at('a.sh')]);
  expect(code).toBe(1);
  expect(linesOf(stderr)).toEqual(['"seat":1}', expect.stringContaining('"bot-failed"')]);
});
