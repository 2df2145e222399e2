import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { resume } from '../index.ts';
import { recuadro, scratch } from './testing.ts';

/** Whoever steps right as the girl gets a melon. With seed 0 that is seat 1 first. */
const ARENA = 'C4#W#11111';

function matchOn(files: Record<string, string> = {}) {
  const path = scratch({ 'arena.txt': ARENA, ...files });
  return { path, flags: ['caputxeta', '--mode', 'party', '--board', path('arena.txt')] };
}

async function jsonLinesOf(args: string[], input = '') {
  const { code, stdout, stderr } = await recuadro([...args, '--json'], input);
  expect([code, stderr]).toEqual([0, '']);
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

const talk = (flags: string[], requests: object[]) =>
  jsonLinesOf(['env', ...flags], requests.map((each) => JSON.stringify(each)).join('\n'));

test('run plays a script with seats and prints the winner, and verify prints the same', async () => {
  const { path, flags } = matchOn();
  const script = '@1 move right; @2 move up; wait 5000; next; wait 5000';
  const { stdout, stderr } = await recuadro(['run', ...flags, '--save', path('m.json')], script);
  expect(stdout).toMatch(
    /seat 0: wins 0, score 0\nseat 1: wins 1, score 100\nseat 1 wins the match\n$/,
  );
  expect(stderr).toContain('"@2 move up" is refused');
  expect((await recuadro(['verify', path('m.json')])).stdout).toBe(stdout);
});

test('run takes the options players and wins, and says when a match is drawn', async () => {
  const args = ['run', ...matchOn().flags, '--option', 'players=3', '--option', 'wins=2'];
  const { stdout } = await recuadro(args, Array(6).fill('wait 5000').join('; next; '));
  expect(stdout).toMatch(/seat 2: wins 2, score 0\nthe match is drawn\n$/);
});

test.each(['lumbricina', 'bombardero', 'caputxeta'])(
  'our bots take every seat of %s, alike on any number of threads, and their replays add up',
  async (game) => {
    const path = scratch();
    const match = ['--mode', 'party', '--option', 'players=3', '--option', 'wins=1'];
    const args = ['bot', game, ...match, '--games', '2', '--skill', 'casual'];
    const [summary] = await jsonLinesOf([...args, '--jobs', '2', '--save', path('')]);
    expect(await jsonLinesOf([...args, '--jobs', '1'])).toEqual([summary]);
    const replays = [0, 1].map((seed) =>
      JSON.parse(readFileSync(path(`${game}-${seed}.json`), 'utf8')),
    );
    const winners = replays.map((replay) => resume(replay).observe().winner);
    const count = (seat?: number) => winners.filter((winner) => winner === seat).length;
    expect(summary).toEqual({
      game,
      games: 2,
      winsBySeat: [0, 1, 2].map(count),
      drawn: count(),
      unfinished: 0,
    });
    for (const start of ['move', '@1 move', '@2 move']) {
      expect(replays[0].actions.some(([, text]) => text.startsWith(start))).toBe(true);
    }
  },
);

test("a user's bot plays the seat that it is given, against ours", async () => {
  const bot = `export default (seen, legal, { seat }) => {
    if (seat !== 1 || legal.some((action) => action.seat !== 1)) throw new Error('Not my seat');
    return { action: 'move left', ticks: 1000 };
  };`;
  const { path, flags } = matchOn({ 'bot.mjs': bot });
  const seated = ['--bot', path('bot.mjs'), '--seat', '1', '--skill', 'good', '--save', path('')];
  const { stdout } = await recuadro(['bot', ...flags, ...seated]);
  expect(stdout).toContain(
    'seat 0 (good): won 1 (100.0 %)\nseat 1 (yours): won 0 (0.0 %)\ndrawn 0',
  );
  const { actions } = JSON.parse(readFileSync(path('caputxeta-0.json'), 'utf8'));
  const its = actions.map(([, text]) => text).filter((text) => text.startsWith('@1'));
  expect(new Set(its)).toEqual(new Set(['@1 move left']));
});

test.each([
  [['--mode', 'party', '--bot', 'BOT', '--seat', '2'], 1, 'has seats 0 to 1'],
  [['--mode', 'party', '--bot', 'BOT', '--seat', '1'], 1, 'The action for seat 1 names seat 0'],
  [['--mode', 'party', '--seat', '1'], 2, "needs '--bot <module>'"],
  [['--bot', 'BOT', '--seat', '0'], 2, "and '--mode party'"],
  [['--bot', 'BOT', '--skill', 'good'], 2, "'--skill <skill>' cannot be used with"],
])('bot %j fails with %i: %s', async (flags, exitCode, message) => {
  const bot = scratch({ 'bot.mjs': "export default () => '@0 move up';" })('bot.mjs');
  const args = flags.map((flag) => (flag === 'BOT' ? bot : flag));
  const { code, stderr } = await recuadro(['bot', 'caputxeta', ...args]);
  expect([code, stderr]).toEqual([exitCode, expect.stringContaining(message)]);
});

test('env steps with an action for each seat, and rewards the seat that takes a win', async () => {
  const [opening, first, second, last] = await talk(matchOn().flags, [
    { type: 'reset' },
    { type: 'step', actions: [{ type: 'bomb', seat: 0 }, 'move right'], ticks: 5000 },
    { type: 'step', actions: ['next', { type: 'next', seat: 1 }] },
    { type: 'step', ticks: 5000 },
  ]);
  expect(opening.rewards).toEqual([0, 0]);
  expect(opening.legalActions.map((own) => own.map(({ seat }) => seat))).toEqual([
    [0, 0, 0, 0],
    [1, 1, 1, 1],
  ]);
  expect(first).toMatchObject({
    rewards: [0, 0],
    terminated: false,
    info: { taken: [false, true] },
  });
  expect(first.legalActions).toEqual([0, 1].map((seat) => [{ type: 'next', seat }]));
  expect(second).toMatchObject({ observation: { level: 2 }, info: { taken: [true, true] } });
  expect(last).toMatchObject({ rewards: [0, 1], terminated: true, legalActions: [[], []] });
  expect(last.observation.winner).toBe(1);
});

test('a bad step of a match changes nothing, and a solo game takes no list of actions', async () => {
  const [, ...answers] = await talk(
    ['caputxeta'],
    [
      { type: 'reset', options: { mode: 'party' } },
      { type: 'step', action: 'move up' },
      { type: 'step', actions: ['move up'] },
      { type: 'step', actions: ['move up', 'fly'] },
      { type: 'step', actions: ['move up', '@0 move up'] },
      { type: 'step', actions: ['move up', null], ticks: -1 },
      { type: 'replay' },
      { type: 'reset' },
      { type: 'step', actions: ['move up'] },
    ],
  );
  expect(answers.map(({ error }) => error?.code)).toEqual([
    'invalid-request',
    'invalid-request',
    'invalid-action',
    'invalid-action',
    'invalid-ticks',
    undefined,
    undefined,
    'invalid-request',
  ]);
  expect(answers[5].replay).toMatchObject({ tick: 0, actions: [[0, 'assist bot']] });
});
