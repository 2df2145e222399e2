import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { Skill } from '../../engine/contract/game.ts';
import { MAX_SEED } from '../../engine/limits.ts';
import { findGame } from '../../games/index.ts';
import { Failure } from '../../server/failure.ts';
import type { Result, Series, work } from '../bots/bot-worker.ts';
import type { PaceFlags } from '../bots/episode.ts';
import { watched } from '../bots/watchdog.ts';
import {
  choiceFlag,
  type GameFlags,
  jobsFlag,
  optionsFromFlags,
  seconds,
  wholeNumber,
  withGameFlags,
  withPaceFlags,
} from '../flags.ts';
import { fieldWarner, report, warn } from '../output.ts';
import { startProgress } from '../progress.ts';

const MAX_GAMES = 1_000_000;
const SKILLS: readonly Skill[] = ['casual', 'good', 'best'];

/** Small batches keep the bar moving and the threads level; large ones save messages. */
const BATCHES_PER_JOB = 50;
const LARGEST_BATCH = 50;

interface BotFlags extends GameFlags, PaceFlags {
  readonly games: number;
  readonly bot?: string;
  readonly skill: Skill;
  readonly jobs: number;
  readonly save?: string;
  readonly timeLimit?: number;
}

export function addBotCommand(program: Command): void {
  const skill = choiceFlag('--skill <skill>', 'how well our bot plays', SKILLS);
  const command = withGameFlags(program.command('bot'))
    .description('let our bot or yours play, on seeds from --seed upward')
    .option('--games <number>', 'how many games to play', wholeNumber(1, MAX_GAMES), 1)
    .option('--bot <module>', 'your bot: a JavaScript or TypeScript file')
    .addOption(skill.default('best').conflicts('bot'))
    .addOption(jobsFlag())
    .option(
      '--time-limit <seconds>',
      'fail if one answer takes longer (default: no limit)',
      seconds,
    )
    .option('--save <folder>', "write each game's replay there, as GAME-SEED.json");
  withPaceFlags(command).action(letBotPlay);
}

async function letBotPlay(id: string, flags: BotFlags, command: Command): Promise<void> {
  const game = findGame(id);
  const options = await optionsFromFlags(game, flags);
  const { games, skill, ticks, maxTicks, maxSteps, board, save } = flags;
  const first = options.seed ?? 0;
  if (first + games - 1 > MAX_SEED) {
    const message = `${games} games from seed ${first} would pass the last seed, ${MAX_SEED}`;
    throw new Failure('invalid-option', message);
  }
  const module = flags.bot === undefined ? undefined : resolve(flags.bot);
  const pace = { ticks, maxTicks, maxSteps };
  const series = { game: game.id, options, skill, module, board, pace, save, first, games };
  const summary = summarise(await playAll(series, flags, command));

  const share = ((100 * summary.won) / games).toFixed(1);
  report(command, { game: game.id, ...summary }, [
    `${game.id}: ${games === 1 ? `seed ${first}` : `${games} games, seeds ${first} to ${first + games - 1}`}`,
    `won ${summary.won} (${share} %), lost ${summary.lost}, unfinished ${summary.unfinished}`,
    `mean score ${summary.meanScore.toFixed(1)}, best ${summary.bestScore} on seed ${summary.bestSeed}`,
  ]);
}

async function playAll(series: Series, flags: BotFlags, command: Command): Promise<Result[]> {
  const { createPool } = await import('../../server/threads/pool.ts');
  const worker = new URL('../bots/bot-worker.ts', import.meta.url);
  const pool = createPool<typeof work>(worker, Math.min(flags.jobs, series.games));
  const progress = startProgress(series.games, 'games');
  const size = Math.min(LARGEST_BATCH, Math.ceil(series.games / (pool.size * BATCHES_PER_JOB)));
  const batches: Result[][] = [];
  const warnOfField = fieldWarner(command);
  let handedOut = 0;

  function onSlow(message: string): void {
    progress.clear();
    warn(command, { code: 'slow-bot', message });
  }

  async function play(part: Series): Promise<Result[]> {
    const watch = { limit: flags.timeLimit, onSlow };
    const results = await watched((shared) => pool.run({ series: part, shared }), watch);
    for (const warning of results.flatMap(({ warnings }) => warnings)) {
      progress.clear();
      warnOfField(warning);
    }
    return results;
  }

  async function keepThreadBusy(): Promise<void> {
    while (handedOut * size < series.games) {
      const index = handedOut++;
      const games = Math.min(size, series.games - index * size);
      batches[index] = await play({ ...series, first: series.first + index * size, games });
      progress.add(games);
    }
  }

  try {
    await Promise.all(Array.from({ length: pool.size }, keepThreadBusy));
    return batches.flat();
  } finally {
    handedOut = Infinity;
    progress.stop();
    await pool.close();
  }
}

interface Summary {
  readonly games: number;
  readonly won: number;
  readonly lost: number;
  readonly unfinished: number;
  readonly meanScore: number;
  readonly bestScore: number;
  readonly bestSeed: number;
}

/** The results come in the order of their seeds, so even the rounding is the same on any cores. */
function summarise(results: readonly Result[]): Summary {
  const games = results.length;
  const won = results.filter(({ status }) => status === 'won').length;
  const lost = results.filter(({ status }) => status === 'lost').length;
  const best = results.reduce((leader, result) => (result.score > leader.score ? result : leader));
  return {
    games,
    won,
    lost,
    unfinished: games - won - lost,
    meanScore: results.reduce((sum, { score }) => sum + score, 0) / games,
    bestScore: best.score,
    bestSeed: best.seed,
  };
}
