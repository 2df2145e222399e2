// Zapador's dealer beside Simon Tatham's Mines, its hints, and its bot.
// npm run bench -- mines [deal] [hint] [bot] [--games 10000] [--first-seed 1]
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { parseArgs } from 'node:util';
import { createDice, randomBelow } from '../src/engine/board/random.ts';
import { autoplay } from '../src/engine/bots/episode.ts';
import type { Options } from '../src/engine/contract/game.ts';
import { type Run, startRun } from '../src/engine/run/run.ts';
import { zapador } from '../src/games/zapador/index.ts';
import type { Zapador } from '../src/games/zapador/rules/types.ts';
import { createBot } from '../src/games/zapador/tools/bot.ts';
import { advise } from '../src/games/zapador/tools/hint.ts';

interface Deal {
  readonly options: Options<Zapador>;
  readonly boards: number;
  /** How many boards sgt-mines deals, and how many times faster than it we mean to be. */
  readonly rival?: { readonly boards: number; readonly times: number };
}

const LARGEST = { mode: 'classic', width: 100, height: 100 } as const;
const EXPERT = { mode: 'classic', level: 3, firstOpen: 'tile' } as const;

const DEALS: readonly Deal[] = [
  ...[1, 2, 3, 4].map((level) => ({
    options: { level },
    boards: 500,
    rival: { boards: 100, times: 1 },
  })),
  { options: { size: 32, percent: 35 }, boards: 300, rival: { boards: 10, times: 10 } },
  { options: { ...LARGEST, mines: 3500 }, boards: 20 },
];

const SLOWEST_DEAL_MS = 100;
const LEAST_WIN_PERCENT = 40.3;
const SLOWEST_GAME_MS = 10;

/**
 * Milliseconds of this thread's work. The wall clock also counts other programs and the CPU clock
 * also counts the collector's threads, so the lesser of the two is the nearer.
 */
function timed(work: () => void): number {
  const cpu = process.cpuUsage();
  const began = performance.now();
  work();
  const wall = performance.now() - began;
  const { user, system } = process.cpuUsage(cpu);
  return user + system > 0 ? Math.min(wall, (user + system) / 1000) : wall;
}

const mean = (times: number[]): number => times.reduce((a, b) => a + b, 0) / times.length;
const rounded = (value: number): number => Number(value.toPrecision(3));

function verdict(met: boolean): string {
  if (!met) process.exitCode = 1;
  return met ? 'met' : 'MISSED';
}

/** In the form that sgt-mines takes. */
function shapeOf(options: Options<Zapador>): string {
  const { detail, stats } = startRun(zapador, options).look();
  return `${detail.width}x${detail.height}n${stats.mines}`;
}

/** The whole first `open`, on a random tile: the deal, the numbers and the opening. */
function timeDeal(options: Options<Zapador>, seed: number): number {
  const run = startRun(zapador, { ...options, seed });
  const { width, height } = run.look().detail;
  const dice = createDice(~seed);
  const first = { x: randomBelow(dice, width), y: randomBelow(dice, height) };
  return timed(() => run.act({ type: 'open', ...first }));
}

function findRival(): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/games'];
  return folders.map((folder) => join(folder, 'sgt-mines')).find((path) => existsSync(path));
}

/** Its own figures: the CPU time of each deal. */
function timeRival(program: string, shape: string, boards: number): number {
  const args = ['--generate', String(boards), '--time-generation', shape];
  const lines = execFileSync(program, args, { encoding: 'utf8' }).trim().split('\n');
  return mean(lines.map((line) => 1000 * Number(line.split(': ').at(-1))));
}

function benchDeals(): void {
  const program = findRival();
  if (!program) console.log('sgt-mines is not installed (Debian: sgt-puzzles): no comparison.');
  const cold = timeDeal({ size: 32, percent: 35 }, 0);
  console.log(`The very first deal, 32x32n358, before any code is warm: ${rounded(cold)} ms`);
  const rows = DEALS.map(({ options, boards, rival }) => {
    const shape = shapeOf(options);
    const times = Array.from({ length: boards }, (_, seed) => timeDeal(options, seed + 1));
    const theirs = program && rival ? timeRival(program, shape, rival.boards) : undefined;
    const quickEnough = theirs === undefined || theirs >= mean(times) * rival!.times;
    const row = {
      boards,
      'mean ms': rounded(mean(times)),
      'worst ms': rounded(Math.max(...times)),
      ...(theirs && {
        'sgt-mines ms': rounded(theirs),
        'times faster': rounded(theirs / mean(times)),
      }),
      target: verdict(quickEnough && Math.max(...times) <= SLOWEST_DEAL_MS),
    };
    return [shape, row];
  });
  console.table(Object.fromEntries(rows));
}

/** A position far harder than play leads to: a share of the safe tiles opened all over the board. */
function scattered(options: Options<Zapador>, seed: number): Run<Zapador> {
  const run = startRun(zapador, { ...options, seed, deal: 'random' });
  run.act({ type: 'open', x: 0, y: 0 });
  const ended = run.clone();
  ended.act({ type: 'control', name: 'end', value: 'lost' });
  const dice = createDice(~seed);
  ended.observe().board.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (row[x] !== '*' && randomBelow(dice, 50) < seed) run.act({ type: 'open', x, y });
    }
  });
  return run;
}

/** Takes every safe step that the bot finds, and stops before its first guess. */
function stuck(run: Run<Zapador>): Run<Zapador> {
  const bot = createBot('classic', 'best', createDice(0));
  for (;;) {
    const actions = bot.decide(run.look(), () => [])?.actions ?? [];
    if (actions.length < 2 && advise(run.look(), { type: 'step' }).type !== 'safe') return run;
    for (const action of actions) run.act(action);
  }
}

function benchHints(): void {
  const boards: Options<Zapador>[] = [
    { level: 4 },
    { size: 32, percent: 35 },
    { ...LARGEST, mines: 3500 },
  ];
  const rows = boards.map((options) => {
    const runs = Array.from({ length: 20 }, (_, i) => scattered(options, i + 1));
    const sights = runs.flatMap((run) => [run.look(), stuck(run).look()]);
    let tooHard = 0;
    const times = sights.flatMap((sight) =>
      (['step', 'chances'] as const).map((type) =>
        timed(() => (tooHard += Number(advise(sight, { type }).type === 'too-hard'))),
      ),
    );
    const figures = { 'mean ms': rounded(mean(times)), 'worst ms': rounded(Math.max(...times)) };
    return [shapeOf(options), { hints: times.length, 'too hard': tooHard, ...figures }];
  });
  console.log('Hints, with 2 to 40 % of the safe tiles opened at random:');
  console.table(Object.fromEntries(rows));
}

function benchBot(games: number, firstSeed: number): void {
  let wins = 0;
  const time = timed(() => {
    for (let seed = firstSeed; seed < firstSeed + games; seed++) {
      const bot = createBot('classic', 'best', createDice(~seed));
      const run = autoplay(startRun(zapador, { ...EXPERT, seed }), bot, () => false);
      if (run.status === 'won') wins++;
    }
  });
  const percent = (100 * wins) / games;
  const error = Math.sqrt((percent * (100 - percent)) / games);
  console.log(`The bot on ${shapeOf(EXPERT)}, seeds ${firstSeed} to ${firstSeed + games - 1}:`);
  console.log(
    `  wins ${percent.toFixed(2)} % ± ${error.toFixed(2)} (at least ${LEAST_WIN_PERCENT}: ${verdict(percent >= LEAST_WIN_PERCENT)})`,
  );
  console.log(
    `  ${rounded(time / games)} ms a game (under ${SLOWEST_GAME_MS}: ${verdict(time / games < SLOWEST_GAME_MS)})`,
  );
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '10000' },
    'first-seed': { type: 'string', default: '1' },
  },
});
const parts = new Map([
  ['deal', benchDeals],
  ['hint', benchHints],
  ['bot', () => benchBot(Number(values.games), Number(values['first-seed']))],
]);
const wanted = positionals.length > 0 ? positionals : [...parts.keys()];
const counts = /^[1-9]\d*$/.test(values.games) && /^\d+$/.test(values['first-seed']);
if (counts && wanted.every((name) => parts.has(name))) {
  for (const name of wanted) parts.get(name)!();
} else {
  console.error('Usage: npm run bench -- mines [deal] [hint] [bot] [--games N] [--first-seed N]');
  process.exitCode = 2;
}
