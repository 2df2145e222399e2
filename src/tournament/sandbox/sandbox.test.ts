import { expect, test } from 'vitest';
import { createDice, randomBelow, seedFromText } from '../../engine/board/random.ts';
import { findGame } from '../../games/index.ts';
import { BotGame } from '../play.ts';
import { sandboxed } from './sandbox.ts';

async function play(source: string, seed = 0, id = 'lumbricina') {
  const table = { game: findGame(id), options: { seed }, pace: { maxTicks: 30_000 } };
  return (await BotGame.start({ ...table, players: [sandboxed(source)] })).finish();
}

/** The body is on line 3. */
const bot = (body: string) =>
  `// A bot\nexport default function decide(observation, legalActions, kept) {\n${body}\n}`;

test.each([
  ['an endless loop', bot('for (let i = 0; ; ) i = Math.abs(i);'), 'too-much-work', 3],
  ['a loop that catches', bot('for (;;) try { for (;;); } catch {}'), 'too-much-work'],
  ['a loop of promises', bot('for (;;) new Promise(() => { for (;;); });'), 'too-much-work'],
  ['a hopeless pattern', bot('/(a+)+$/.test("a".repeat(60) + "b");'), 'too-much-work', 3],
  ['a hog', bot('for (const a = []; ; ) a.push(Array(1e5).fill(0));'), 'out-of-memory', 3],
  ['a hog that catches', bot('try { new Uint8Array(1e8); } catch {}'), 'out-of-memory'],
  ['endless recursion', bot('return 1 + decide();'), 'too-deep', 3],
  ['deep native recursion', bot('JSON.parse("[".repeat(1e5));'), 'too-deep'],
  ['a syntax error', bot('return (;'), 'syntax-error', 3],
  ['an error, in a file with CRLF', bot('kept.a.b;').replaceAll('\n', '\r\n'), 'crashed', 3],
  ['a thrown text', bot('throw "no";'), 'crashed'],
  ['fetch', bot('fetch("/");'), 'forbidden', 3],
  ['indexedDB', bot('indexedDB.open("a");'), 'forbidden', 3],
  ['the clock', bot('Date.now();'), 'forbidden', 3],
  ['an import', `\nimport 'node:fs';\n${bot('')}`, 'forbidden', 2],
  ['a late import', bot('return import("node:fs");'), 'forbidden', 3],
  ['a number for an answer', bot('return 7;'), 'bad-answer'],
  ['a function for an answer', bot('return decide;'), 'bad-answer'],
  ['ticks that are no number', bot('return { ticks: NaN };'), 'bad-answer'],
  ['a promise that never settles', bot('return new Promise(() => {});'), 'no-answer'],
  ['no default export', 'function decide() {}', 'no-function'],
] as [string, string, string, number?][])('%s stops the bot', async (_, source, code, line) => {
  const { failure } = await play(source);
  expect(failure).toMatchObject({ code, seat: 0, tick: 0, ...(line && { line }) });
});

test.each([
  'export default () => "move up";',
  'await 0; export default async () => ({ action: { type: "move", dir: "up" } });',
  '\ufeffmodule.exports = () => structuredClone({ action: "move up", ticks: undefined });',
  'export default ({ tick }) => ({ action: tick ? undefined : "move up" });',
])('%s plays', async (source) => {
  const { failure, run } = await play(source);
  expect(failure).toBeUndefined();
  expect(run.look()).toMatchObject({ status: 'lost', detail: { heading: 'up' } });
});

test('a fill of the largest usual board may recurse', async () => {
  const source = bot('const down = (n) => (n ? 1 + down(n - 1) : 0); down(30 * 16);');
  expect((await play(source)).failure).toBeUndefined();
});

test('`random` is the one that `bot` gives, and Math.random follows from the seed', async () => {
  const source = bot('console.log(kept.random()); console.log(Math.random());');
  const texts = async (seed: number) => (await play(source, seed)).log.map(({ text }) => text);
  const [first, again, other] = [await texts(7), await texts(7), await texts(8)];
  const dice = createDice(seedFromText('bot 7'));
  const next = () => String(randomBelow(dice, 2 ** 32) / 2 ** 32);
  expect([first[0], first[2]]).toEqual([next(), next()]);
  expect(again).toEqual(first);
  expect(other[1]).not.toBe(first[1]);
});

test('the log is kept with its ticks, and cut', async () => {
  const source = bot('for (let i = 0; i < 1500; i++) console.log({ i }, "x".repeat(i));');
  const { log, failure } = await play(source);
  expect(failure).toBeUndefined();
  expect(log).toHaveLength(2000);
  expect(log[1501]).toEqual({ tick: 10, seat: 0, text: '{"i":1} x' });
  expect(log[1499]!.text).toHaveLength(1001);
});

test('doing nothing gives up a game in which nothing moves', async () => {
  const { isOver, run } = await play(bot(''), 0, 'almacenero');
  expect([isOver, run.status, run.tick]).toEqual([true, 'playing', 0]);
});
