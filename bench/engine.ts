// How fast the real-time games tick, and how fast a long replay resumes.
import { createDice, pick } from '../src/engine/board/random.ts';
import { autoplay } from '../src/engine/bots/episode.ts';
import type { Game, Options } from '../src/engine/contract/game.ts';
import { modesOf, rulesetOf } from '../src/engine/contract/ruleset.ts';
import { TICKS_PER_SECOND } from '../src/engine/limits.ts';
import { toReplay } from '../src/engine/run/replay.ts';
import { startRun } from '../src/engine/run/run.ts';
import { findGame, GAMES } from '../src/games/index.ts';
import { resume, start, type GameId, type Replay } from '../src/index.ts';
import { median, printMachine, printTable, timed } from './lib/report.ts';

const TICKS_PER_ACTION = 20;
const TICKS_PER_ROUND = 2_000_000;
const ROUNDS = 5;
const MINUTE = 60 * TICKS_PER_SECOND;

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

/** Millions of playing ticks a second, through the public library. Starting a run is not timed. */
function randomSpeed(game: Game, level: number): number {
  const games = randomGames(game, level);
  return speedOf(() => {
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
  });
}

/** The same for `resume` of the bot's games, which includes starting and reading the actions. */
async function recordedSpeed(game: Game, level: number): Promise<number> {
  const replays: Replay<GameId>[] = [];
  for (let seed = 1; seed <= 5; seed++)
    replays.push(await botGame(game, { seed, level }, 5 * MINUTE));
  const ticks = replays.reduce((sum, { tick }) => sum + tick, 0);
  return speedOf(() => ({ ticks, ms: timed(() => replays.forEach((replay) => resume(replay))) }));
}

function speedOf(batch: () => { ticks: number; ms: number }): number {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const total = { ticks: 0, ms: 0 };
    while (total.ticks < TICKS_PER_ROUND) {
      const { ticks, ms } = batch();
      total.ticks += ticks;
      total.ms += ms;
    }
    return total.ticks / total.ms / 1000;
  });
  return median(rounds);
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
const speeds = [];
for (const game of GAMES as readonly Game[]) {
  const { realTime, levels } = modesOf(game).original!;
  if (!realTime) continue;
  const figures = [randomSpeed(game, levels), await recordedSpeed(game, levels)];
  speeds.push([game.id, levels, ...figures.map((speed) => speed.toFixed(1))]);
}
console.log(`Millions of playing ticks a second; the median of ${ROUNDS} rounds. The target is 3.`);
printTable(['game', 'level', 'an action every 20 ticks', 'recorded bot games'], speeds);

const resumes = (await longReplays()).map((replay) => {
  const ms = median(Array.from({ length: 9 }, () => timed(() => resume(replay))));
  return [`${Math.round(replay.tick / MINUTE)} min`, replay.actions.length, ms.toFixed(1)];
});
console.log('Resuming a replay of Lumbricina; the median of 9. The target for an hour is 300 ms.');
printTable(['length', 'actions', 'ms'], resumes);
