import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { resume } from '../../index.ts';
import { recuadro, ROOT, scratch } from '../testing.ts';

async function summaryOf(...args: string[]) {
  const { code, stdout, stderr } = await recuadro(['bot', ...args, '--json']);
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

const moduleOf = (code: string, name = 'bot.mjs') => scratch({ [name]: code })(name);

test('our bot plays seeds upward, alike on any number of threads, and its replays add up', async () => {
  const folder = scratch()('replays');
  const args = [
    'lumbricina',
    '--seed',
    '8',
    '--games',
    '3',
    '--skill',
    'casual',
    '--max-ticks',
    '2000',
  ];
  const summary = await summaryOf(...args, '--jobs', '2', '--save', folder);
  expect(await summaryOf(...args, '--jobs', '1')).toEqual(summary);

  const files = readdirSync(folder).toSorted();
  expect(files).toEqual(['lumbricina-10.json', 'lumbricina-8.json', 'lumbricina-9.json']);
  const runs = files.map((file) =>
    resume(JSON.parse(readFileSync(join(folder, file), 'utf8'))).observe(),
  );
  expect(runs.every(({ assisted }) => assisted)).toBe(true);
  expect(Math.max(...runs.map(({ tick }) => tick))).toBe(2000);
  const meanScore = runs.reduce((sum, { score }) => sum + score, 0) / 3;
  const lost = runs.filter(({ status }) => status === 'lost').length;
  expect(summary).toMatchObject({ games: 3, won: 0, lost, unfinished: 3 - lost, meanScore });
});

test('our Burbujas bot gets going on a calm board of 100 by 100', async () => {
  let dice = 1;
  const bubble = () => 'rbgyv'[(dice = (dice * 48271) % 2147483647) % 5];
  const row = (y: number) => Array.from({ length: 100 }, () => (y < 90 ? bubble() : '.')).join('');
  const board = scratch({ board: Array.from({ length: 100 }, (_, y) => row(y)).join('\n') });
  const flags = ['--board', board('board'), '--mode', 'calm', '--max-steps', '10'];
  expect((await summaryOf('burbujas', ...flags)).bestScore).toBeGreaterThan(0);
});

test('the TypeScript example scores', async () => {
  const example = join(ROOT, 'examples/bot.ts');
  const { meanScore } = await summaryOf(
    'lumbricina',
    '--bot',
    example,
    '--games',
    '3',
    '--max-ticks',
    '6000',
  );
  expect(meanScore).toBeGreaterThan(1000);
});

test("a user's bot gets plain observations, and a memory and dice that are new for each game", async () => {
  const bot = moduleOf(`export default async (seen, legal, { memory, random }) => {
    if (JSON.stringify(seen) !== JSON.stringify(structuredClone(seen)) || !seen.board) throw new Error('not plain');
    console.log('thinking');
    memory.steps = (memory.steps ?? 0) + 1;
    return memory.steps > 8 ? undefined : legal[Math.floor(random() * legal.length)];
  }`);
  const args = ['block-puzzle', '--bot', bot, '--games', '6'];
  const summary = await summaryOf(...args, '--jobs', '1');
  expect(summary).toMatchObject({ games: 6, won: 0 });
  expect(summary.unfinished).toBeGreaterThan(1);
  expect(await summaryOf(...args, '--jobs', '3')).toEqual(summary);
});

test('wins are counted, a test control wins nothing, and a bot that never ends is cut off', async () => {
  const board = ['--board', scratch({ board: '######\n#@$ .#\n######' })('board'), '--games', '2'];
  const pusher = moduleOf(`export default (): string => 'move right'`, 'bot.ts');
  expect(await summaryOf('almacenero', ...board, '--bot', pusher)).toMatchObject({
    won: 2,
    lost: 0,
  });
  const cheat = moduleOf(`module.exports = () => 'control end won'`, 'bot.cjs');
  expect(await summaryOf('almacenero', ...board, '--bot', cheat)).toMatchObject({
    won: 0,
    unfinished: 2,
  });
});

test.for([
  ['export const decide = () => {}', 'must have a function'],
  ['export default (', 'cannot be loaded'],
  [
    'export default () => { throw new Error("oops") }',
    'seed 0 at tick 0: Error: oops\n.*bot.mjs:1',
  ],
  ['export default () => ({ type: "jump" })', '{"type":"jump"} is no action'],
  ['export default () => process.exit(0)', 'may not call process.exit'],
] as const)('the bot `%s` is reported', async ([code, message]) => {
  const result = await recuadro(['bot', 'lumbricina', '--bot', moduleOf(code)]);
  expect(result).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(message) });
});

test('the seeds may not run out', async () => {
  const { code, stderr } = await recuadro([
    'bot',
    'lumbricina',
    '--seed',
    '4294967295',
    '--games',
    '2',
  ]);
  expect([code, stderr]).toEqual([1, expect.stringContaining('would pass the last seed')]);
});
