import { Console } from 'node:console';
import { join } from 'node:path';
import { createDice, type Dice, seedFromText } from '../../engine/board/random.ts';
import { loadSeatBots } from '../../engine/bots/seats.ts';
import type { Options, Skill } from '../../engine/contract/game.ts';
import type { Status } from '../../engine/contract/state.ts';
import { TICKS_PER_SECOND } from '../../engine/limits.ts';
import { toReplay } from '../../engine/run/replay.ts';
import { findGame } from '../../games/index.ts';
import { checkIsNoInput, writeText } from '../files.ts';
import { CheckedEpisode, type PaceFlags, withSeed } from '../../tournament/episode.ts';
import { loadUserBot, playUserBot } from './user-bot.ts';
import { Stopwatch } from './watchdog.ts';

/** Games on consecutive seeds. */
export interface Series {
  readonly game: string;
  readonly options: Options;
  readonly skill: Skill;
  /** The path of the user's bot; without it, ours plays. */
  readonly module: string | undefined;
  /** The seat of the user's bot. In a match ours take the others. */
  readonly seat: number;
  /** The path that the board in `options` was read from. */
  readonly board: string | undefined;
  readonly pace: PaceFlags;
  readonly save: string | undefined;
  readonly first: number;
  readonly games: number;
}

export interface Result {
  readonly seed: number;
  readonly status: Status;
  readonly score: number;
  /** Of a match, unless it is unfinished or drawn. */
  readonly winner: number | undefined;
  readonly warnings: readonly string[];
}

interface Batch {
  readonly series: Series;
  /** The watchdog's numbers. */
  readonly shared: Float64Array;
}

const writeToStderr = process.stderr.write.bind(process.stderr);

// What a user's bot prints must not mix with the results, and its exit would leave the pool waiting.
globalThis.console = new Console(process.stderr);
process.stdout.write = (...written: unknown[]): boolean => {
  Reflect.apply(writeToStderr, undefined, written);
  // A writer that was told to wait would wait on stdout, which never drains.
  return true;
};
process.exit = (): never => {
  throw new Error('A bot may not call process.exit');
};

export async function work({ series, shared }: Batch): Promise<Result[]> {
  try {
    return await playSeries(series, new Stopwatch(shared));
  } finally {
    // A thread's output waits in a queue, which would be lost with the thread.
    await new Promise((flushed) => writeToStderr('', flushed));
  }
}

async function playSeries(series: Series, watch: Stopwatch): Promise<Result[]> {
  const game = findGame(series.game);
  watch.start();
  const userBot = series.module === undefined ? undefined : await loadUserBot(series.module);
  watch.stop();
  const results: Result[] = [];
  for (let seed = series.first; seed < series.first + series.games; seed++) {
    const file =
      series.save === undefined ? undefined : join(series.save, `${game.id}-${seed}.json`);
    if (file !== undefined) checkIsNoInput(file, { board: series.board, bot: series.module });
    const episode = new CheckedEpisode(game, withSeed(series.options, seed), series.pace);
    // The bot's dice follow from the seed alone, never from the thread or the games before.
    const dice = createDice(seedFromText(`bot ${seed}`));
    if (episode.isMatch) await seatOurBots(episode, series.skill, userBot && series.seat);
    if (userBot) await playUserBot(episode, userBot, series.seat, dice, watch);
    else if (episode.isMatch) playOurMatch(episode, watch);
    else await playOurBot(episode, series.skill, dice, watch);

    const { run, warnings } = episode;
    const { status, score, winner } = run.look();
    results.push({ seed, status, score, winner, warnings: [...warnings] });
    if (file !== undefined) await writeText(file, JSON.stringify(toReplay(run)));
  }
  return results;
}

async function seatOurBots(
  { run, bots }: CheckedEpisode,
  skill: Skill,
  usersSeat: number | undefined,
): Promise<void> {
  const makeBot = await loadSeatBots(run);
  for (let seat = 0; seat < run.seatCount; seat++) {
    if (seat !== usersSeat) bots.set(seat, makeBot(seat, skill));
  }
}

/** Seated bots play as time passes, so a step only has to let it. */
function playOurMatch(episode: CheckedEpisode, watch: Stopwatch): void {
  for (const run of episode.turns()) {
    watch.start(run);
    episode.step(null, TICKS_PER_SECOND);
    watch.stop();
  }
}

async function playOurBot(
  episode: CheckedEpisode,
  skill: Skill,
  dice: Dice,
  watch: Stopwatch,
): Promise<void> {
  const { game, setup } = episode.run;
  const maker = await game.load.bot(setup.mode);
  const bot = maker.createBot(setup.mode, skill, dice, episode.run.ruleset.laws);
  episode.play({
    decide(sight, legalActions) {
      watch.start(episode.run);
      const decision = bot.decide(sight, legalActions);
      watch.stop();
      return decision;
    },
  });
}
