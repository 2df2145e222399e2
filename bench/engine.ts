// How fast the real-time games tick, and how fast a long replay resumes:
// `npm run bench -- engine [PACKAGE…]`. Each PACKAGE is the folder of another built Recuadro, such
// as an earlier release, measured in turn with ours.
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from '../scripts/lib/build.mjs';
import { createDice, pick } from '../src/engine/board/random.ts';
import { autoplay } from '../src/engine/bots/episode.ts';
import type { Game, Options } from '../src/engine/contract/game.ts';
import { modesOf, rulesetOf } from '../src/engine/contract/ruleset.ts';
import { TICKS_PER_SECOND } from '../src/engine/limits.ts';
import { toReplay } from '../src/engine/run/replay.ts';
import { startRun } from '../src/engine/run/run.ts';
import { findGame, GAMES } from '../src/games/index.ts';
import type { GameId, Replay, resume as Resume, start as Start } from '../src/index.ts';
import { median, printMachine, printTable, timed } from './lib/report.ts';

const TICKS_PER_ACTION = 20;
const TICKS_PER_ROUND = 2_000_000;
const ROUNDS = 15;
const MINUTE = 60 * TICKS_PER_SECOND;

type Library = { start: typeof Start; resume: typeof Resume };
type Batch = (library: Library) => { ticks: number; ms: number };

build();
const others = process.argv.slice(2);
const libraries: Library[] = await Promise.all(
  [fileURLToPath(new URL('..', import.meta.url)), ...others].map(
    (folder) => import(pathToFileURL(resolve(folder, 'dist/node/index.js')).href),
  ),
);

/** Games of random legal actions, chosen beforehand so that only the engine is timed. */
function randomGames(game: Game, level: number): { seed: number; actions: unknown[] }[] {
  const dice = createDice(1);
  return Array.from({ length: 200 }, (_, seed) => {
    const run = startRun(game, { seed, level });
    const actions = [];
    while (run.status === 'playing' && run.tick < 5 * MINUTE) {
      const legal = run.legalActions();
      const action = legal.length > 0 ? pick(dice, legal) : { type: 'stop' as const };
      run.act(action);
      run.advance(TICKS_PER_ACTION);
      actions.push(action);
    }
    return { seed, actions };
  });
}

/** Starting a run is not timed. */
function playAtRandom(game: Game, level: number): Batch {
  const games = randomGames(game, level);
  return ({ start }) => {
    const runs = games.map(({ seed }) => start(game.id as GameId, { seed, level }));
    const ms = timed(() =>
      runs.forEach((run, index) => {
        for (const action of games[index]!.actions) {
          run.act(action as never);
          run.advance(TICKS_PER_ACTION);
        }
      }),
    );
    return { ms, ticks: runs.reduce((sum, run) => sum + run.observe().tick, 0) };
  };
}

/** Resuming includes starting the run and reading its actions. */
async function resumeBotGames(game: Game, level: number): Promise<Batch> {
  const replays: Replay<GameId>[] = [];
  for (let seed = 1; seed <= 5; seed++)
    replays.push(await botGame(game, { seed, level }, 5 * MINUTE));
  const ticks = replays.reduce((sum, { tick }) => sum + tick, 0);
  return ({ resume }) => ({ ticks, ms: timed(() => replays.forEach((replay) => resume(replay))) });
}

/** Millions of playing ticks a second. */
function speedOf(batch: Batch, library: Library): number {
  const total = { ticks: 0, ms: 0 };
  while (total.ticks < TICKS_PER_ROUND) {
    const { ticks, ms } = batch(library);
    total.ticks += ticks;
    total.ms += ms;
  }
  return total.ticks / total.ms / 1000;
}

/** Each library's median. They take turns, so that the machine's slow moments fall on all. */
function inTurns(measure: (library: Library) => number): string {
  const rounds = Array.from({ length: ROUNDS }, () => libraries.map(measure));
  const medians = libraries.map((_, index) => median(rounds.map((round) => round[index]!)));
  return medians.map((figure) => figure.toFixed(1)).join(' | ');
}

async function botGame(game: Game, options: Options, ticks: number): Promise<Replay<GameId>> {
  const bot = (await game.load.bot()).createBot(
    'original',
    'best',
    createDice(1),
    rulesetOf(game).laws,
  );
  const run = autoplay(startRun(game, options), bot, ({ tick }) => tick >= ticks);
  return toReplay(run) as Replay<GameId>;
}

/** Lumbricina goes round for ever, so its bot can play for an hour. */
async function longReplays(): Promise<Replay<GameId>[]> {
  const game = findGame('lumbricina');
  for (let seed = 1; ; seed++) {
    const hour = await botGame(game, { seed }, 60 * MINUTE);
    if (hour.tick >= 60 * MINUTE) return [await botGame(game, { seed }, 6 * MINUTE), hour];
  }
}

printMachine();
if (others.length > 0) console.log(`Each figure: ${['this build', ...others].join(' | ')}\n`);
const speeds = [];
for (const game of GAMES as readonly Game[]) {
  const { realTime, levels } = modesOf(game).original!;
  if (!realTime) continue;
  const batches = [playAtRandom(game, levels), await resumeBotGames(game, levels)];
  const figures = batches.map((batch) => inTurns((library) => speedOf(batch, library)));
  speeds.push([game.id, levels, ...figures]);
}
console.log(`Millions of playing ticks a second; the median of ${ROUNDS} rounds. The goal is 10.`);
printTable(['game', 'level', 'an action every 20 ticks', 'recorded bot games'], speeds);

const resumes = (await longReplays()).map((replay) => {
  const ms = inTurns(({ resume }) => timed(() => resume(replay)));
  return [`${Math.round(replay.tick / MINUTE)} min`, replay.actions.length, ms];
});
console.log('Resuming a replay of Lumbricina. The target for an hour is 300 ms.');
printTable(['length', 'actions', 'ms'], resumes);
