import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { Skill } from '../../engine/contract/game.ts';
import { rulesetOf } from '../../engine/contract/ruleset.ts';
import { MAX_SEATS } from '../../engine/party/match.ts';
import { settleOptions } from '../../engine/run/setup.ts';
import { findGame } from '../../games/index.ts';
import { Failure } from '../../server/failure.ts';
import type { Result, Series, work } from '../bots/bot-worker.ts';
import type { PaceFlags } from '../../tournament/episode.ts';
import { summariseGames, summariseMatches } from '../bots/summary.ts';
import { watched } from '../bots/watchdog.ts';
import {
  checkSeeds,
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
import { commandFor } from '../tournament/entries.ts';

const MAX_GAMES = 1_000_000;
const SKILLS: readonly Skill[] = ['casual', 'good', 'best'];

/** Small batches keep the bar moving and the threads level; large ones save messages. */
const BATCHES_PER_JOB = 50;
const LARGEST_BATCH = 50;

interface BotFlags extends GameFlags, PaceFlags {
  readonly games: number;
  readonly bot?: string;
  readonly seat?: number;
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
    .option('--bot <module>', 'your bot: a JavaScript or TypeScript module, or a program')
    .option(
      '--seat <number>',
      "your bot's seat in a match, from 0 (default: 0)",
      wholeNumber(0, MAX_SEATS - 1),
    )
    .addOption(skill.default('best'))
    .addOption(jobsFlag())
    .option(
      '--time-limit <seconds>',
      'fail if one answer takes longer (default: no limit, or 2 for a program)',
      seconds,
    )
    .option('--save <folder>', "write each game's replay there, as GAME-SEED.json");
  withPaceFlags(command).action(letBotPlay);
}

async function letBotPlay(id: string, flags: BotFlags, command: Command): Promise<void> {
  const game = findGame(id);
  const options = await optionsFromFlags(game, flags);
  const seats = rulesetOf(game, options).seatCount?.(settleOptions(game, options)) ?? 1;
  checkSeating(flags, seats, command);
  const { games, skill, seat = 0, ticks, maxTicks, maxSteps, board, save } = flags;
  const first = options.seed ?? 0;
  checkSeeds(first, games);
  const module = flags.bot === undefined ? undefined : resolve(flags.bot);
  const pace = { ticks, maxTicks, maxSteps };
  const series = { game: game.id, options, skill, module, seat, board, pace, save, first, games };
  const program = module === undefined ? undefined : await commandFor(module);
  const results = await (program
    ? (await import('../bots/program-series.ts')).playProgram(program, series, flags, command)
    : playAll(series, flags, command));

  const players = Array.from({ length: seats }, (_, each) =>
    module && each === seat ? 'yours' : skill,
  );
  const { data, lines } = seats > 1 ? summariseMatches(results, players) : summariseGames(results);
  report(command, { game: game.id, ...data }, [
    `${game.id}: ${games === 1 ? `seed ${first}` : `${games} games, seeds ${first} to ${first + games - 1}`}`,
    ...lines,
  ]);
}

/** Only in a match does a user's bot meet ours, and have a seat to choose. */
function checkSeating({ bot, seat }: BotFlags, seats: number, command: Command): void {
  if (seats === 1 && bot !== undefined && command.getOptionValueSource('skill') === 'cli') {
    command.error("option '--skill <skill>' cannot be used with option '--bot <module>'");
  }
  if (seat === undefined) return;
  if (seats === 1 || bot === undefined) {
    command.error("option '--seat <number>' needs '--bot <module>' and '--mode party'");
  }
  if (seat >= seats) {
    const message = `There is no seat ${seat}: a match of ${seats} players has seats 0 to ${seats - 1}`;
    throw new Failure('invalid-option', message);
  }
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
