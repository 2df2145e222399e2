import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { start } from '../index.ts';
import { compiledMain, recuadro, scratch } from './testing.ts';

const moduleOf = (code: string) => scratch({ 'bot.mjs': code })('bot.mjs');
const linesOf = (text: string) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

test('a repeated flag is warned of, and the last counts', async () => {
  const bots = ['--bot', 'missing.mjs', '--bot', moduleOf('export default () => {}')];
  const options = ['--option', 'seed=1', '--option', 'level=2'];
  const { code, stderr } = await recuadro(['bot', 'zapador', ...bots, ...options, '--json']);
  expect([code, linesOf(stderr)]).toEqual([
    0,
    [{ code: 'repeated-flag', message: '--bot is given 2 times, and only the last counts' }],
  ]);
});

test("each unknown field of a bot's answers is warned of once", async () => {
  const bot = moduleOf(
    `export default () => ({ action: { type: 'move', dir: 'up', fast: true }, tick: 500 })`,
  );
  const { code, stderr } = await recuadro(['bot', 'lumbricina', '--bot', bot, '--games', '4']);
  expect([code, stderr]).toEqual([0, expect.stringMatching(/^.*"tick".*\n.*"fast".*\n$/)]);
});

test('env warns once of an unknown field in an action, and takes the action', async () => {
  const step = '{"type":"step","action":{"type":"move","dir":"up","ticks":50}}';
  const requests = ['{"type":"reset"}', step, step].join('\n');
  const { stdout, stderr } = await recuadro(['env', 'lumbricina', '--json'], requests);
  expect(linesOf(stdout)[1].info).toEqual({ taken: true });
  expect(linesOf(stderr)).toEqual([
    { code: 'unknown-field', line: 2, message: expect.stringContaining('"ticks"') },
  ]);
});

test('all that a bot prints goes to stderr', async () => {
  const bot = moduleOf(`export default () => {
    for (let i = 0; i < 100; i++) { process.stdout.write('a'); console.log('b'); }
  }`);
  const { stdout, stderr } = await recuadro(['bot', 'zapador', '--bot', bot, '--json']);
  expect(JSON.parse(stdout).games).toBe(1);
  expect(stderr).toBe('ab\n'.repeat(100));
});

test.for([
  ['export default ({ tick }) => { while (tick === 30); }', 'answered on seed 4 at tick 30'],
  ['export default () => new Promise(() => {})', 'answered on seed 4 at tick 0'],
  ['for (;;);', 'loaded'],
])('--time-limit ends the bot `%s`', async ([code, task]) => {
  const flags = ['--bot', moduleOf(code), '--seed', '4', '--time-limit', '1.5'];
  expect(await recuadro(['bot', 'lumbricina', ...flags])).toEqual({
    code: 1,
    stdout: '',
    stderr: `recuadro: The bot has not ${task} within the time limit of 1.5 s\n`,
  });
});

test('without a time limit, a bot that does not answer is named, and waited for', async () => {
  const bot = moduleOf('export default ({ tick }) => tick === 20 ? new Promise(() => {}) : null');
  const child = spawn(process.execPath, [compiledMain(), 'bot', 'lumbricina', '--bot', bot]);
  onTestFinished(() => void child.kill());
  const { value } = await createInterface(child.stderr)[Symbol.asyncIterator]().next();
  expect(value).toMatch(/seed 0 at tick 20 .*--time-limit/);
  expect(child.exitCode).toBeNull();
});

test('run and verify show their progress on a terminal', async () => {
  // Each look at this clock finds it a second later, so any work is slow.
  const terminal = moduleOf(`process.stderr.isTTY = true;
    let now = 0;
    performance.now = () => (now += 1000);`);
  const env = { NODE_OPTIONS: `--import ${pathToFileURL(terminal).href}` };
  const played = await recuadro(['run', 'gloton'], 'wait 300', env);
  expect(played.stderr).toMatch(/ 100\/300 ticks.* 300\/300 ticks/s);

  const run = start('lumbricina');
  run.act({ type: 'move', dir: 'up' });
  run.advance(50);
  const verified = await recuadro(['verify', '-'], JSON.stringify(run.toReplay()), env);
  expect(verified.stderr).toMatch(/ 41\/100 %.* 80\/100 %/s);
});
