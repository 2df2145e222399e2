import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { resume, start } from '../../index.ts';
import { compiledMain, recuadro, ROOT, scratch } from '../testing.ts';

const PYTHON = ['python3', 'python'].find((name) => spawnSync(name, ['-c', 'f""']).status === 0);
const RESET = { type: 'reset' };

async function talk(args: string[], requests: unknown[]) {
  const lines = requests.map((each) => (typeof each === 'string' ? each : JSON.stringify(each)));
  const { code, stdout, stderr } = await recuadro(['env', ...args], lines.join('\n'));
  expect([code, stderr]).toEqual([0, '']);
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

test('a step acts and then lets time pass, as the library does, up to the cap', async () => {
  const [opening, turned, refused, capped, late, { replay }] = await talk(
    ['lumbricina', '--max-ticks', '160'],
    [
      { type: 'reset', seed: 7, options: { level: 2 } },
      { type: 'step', action: { type: 'move', dir: 'up' } },
      { type: 'step', action: 'bomb', ticks: 5 },
      { type: 'step', action: null, ticks: 1000 },
      { type: 'step' },
      { type: 'replay' },
    ],
  );
  const run = start('lumbricina', { seed: 7, level: 2 });
  run.act({ type: 'assist', reason: 'bot' });
  const standing = () => ({ observation: run.observe(), legalActions: run.legalActions() });
  const goingOn = { reward: 0, terminated: false, truncated: false };
  expect(opening).toEqual({ ...standing(), ...goingOn, info: { seed: 7 } });
  run.act({ type: 'move', dir: 'up' });
  run.advance(10);
  expect(turned).toEqual({ ...standing(), ...goingOn, info: { taken: true } });
  expect(refused).toMatchObject({ observation: { tick: 15 }, info: { taken: false } });
  expect(capped).toMatchObject({
    observation: { tick: 160 },
    terminated: false,
    truncated: true,
    legalActions: [],
  });
  expect(late.error.code).toBe('reset-needed');
  expect(resume(replay).observe()).toEqual(capped.observation);
});

test('the reward is the change in score, and a win terminates', async () => {
  const board = scratch({ board: '######\n#@$ .#\n######' })('board');
  const push = { type: 'step', action: 'move right' };
  const [, first, last] = await talk(['almacenero', '--board', board], [RESET, push, push]);
  expect(first).toMatchObject({ reward: 0, terminated: false, observation: { tick: 0 } });
  // S7: 100000 · 1 box / (100 + 2 steps + 2 · 2 pushes).
  expect(last).toMatchObject({ reward: 943, terminated: true, truncated: false });
});

test('a reset without a seed takes the next one, but a daily challenge keeps its own', async () => {
  const daily = { type: 'reset', options: { daily: '2027-01-01' } };
  const requests = [
    RESET,
    { type: 'reset', seed: null },
    { type: 'reset', seed: 40 },
    RESET,
    daily,
    daily,
  ];
  const seeds = (await talk(['lumbricina', '--seed', '5'], requests)).map(({ info }) => info.seed);
  expect(seeds).toEqual([5, 6, 40, 41, seeds[4], seeds[4]]);
});

test('a bad line is answered with its number, changes nothing, and the game goes on', async () => {
  const bad = [
    ['{"type":', 'invalid-request'],
    ['[]', 'invalid-request'],
    [{ type: 'constructor' }, 'invalid-request'],
    [{ type: 'step', tick: 5 }, 'invalid-request'],
    [{ type: 'step', action: 'jump' }, 'invalid-action'],
    [{ type: 'step', action: 'move up', ticks: -1 }, 'invalid-ticks'],
    [{ type: 'reset', seed: 'x' }, 'invalid-option'],
    [{ type: 'reset', options: { fast: 1 } }, 'unknown-option'],
  ] as const;
  const requests = [
    { type: 'step' },
    '',
    RESET,
    ...bad.map(([line]) => line),
    { type: 'step', ticks: 0 },
  ];
  const [early, opening, ...rest] = await talk(['lumbricina'], requests);
  expect(early.error).toMatchObject({ code: 'reset-needed', line: 1 });
  expect(rest.pop().observation).toEqual(opening.observation);
  expect(rest).toMatchObject(bad.map(([, code], index) => ({ error: { code, line: index + 4 } })));
});

test.skipIf(!PYTHON)('the Python example scores', () => {
  const args = [join(ROOT, 'examples/bot.py'), process.execPath, compiledMain()];
  expect(String(execFileSync(PYTHON!, args))).toMatch(/^(seed \d: \d{4,}\r?\n){3}$/);
});
