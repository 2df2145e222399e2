import { Console } from 'node:console';
import { join } from 'node:path';
import { autoplay } from '../engine/autoplay.ts';
import type { Bot, Options, Skill } from '../engine/contract.ts';
import { createDice, seedFromText, type Dice } from '../engine/random.ts';
import { toReplay } from '../engine/replay.ts';
import type { Status } from '../engine/state.ts';
import { findGame } from '../games/index.ts';
import { Episode, withSeed, type Pace } from './episode.ts';
import { writeText } from './files.ts';
import { loadUserBot, playUserBot } from './user-bot.ts';

/** Games on consecutive seeds. */
export interface Series {
  readonly game: string;
  readonly options: Options;
  readonly skill: Skill;
  /** The path of the user's bot; without it, ours plays. */
  readonly module: string | undefined;
  readonly pace: Pace;
  readonly save: string | undefined;
  readonly first: number;
  readonly games: number;
}

export interface Result {
  readonly seed: number;
  readonly status: Status;
  readonly score: number;
}

// What a user's bot logs must not mix with the results, and its exit would leave the pool waiting.
globalThis.console = new Console(process.stderr);
process.exit = (): never => {
  throw new Error('A bot may not call process.exit');
};

export async function work(series: Series): Promise<Result[]> {
  const game = findGame(series.game);
  const userBot = series.module === undefined ? undefined : await loadUserBot(series.module);
  const results: Result[] = [];
  for (let seed = series.first; seed < series.first + series.games; seed++) {
    const episode = new Episode(game, withSeed(series.options, seed), series.pace);
    // The bot's dice follow from the seed alone, never from the thread or the games before.
    const dice = createDice(seedFromText(`bot ${seed}`));
    await (userBot ? playUserBot(episode, userBot, dice) : playOurBot(episode, series.skill, dice));

    const { run } = episode;
    results.push({ seed, status: run.status, score: run.score });
    if (series.save === undefined) continue;
    await writeText(join(series.save, `${game.id}-${seed}.json`), JSON.stringify(toReplay(run)));
  }
  return results;
}

async function playOurBot(episode: Episode, skill: Skill, dice: Dice): Promise<void> {
  const { game, setup } = episode.run;
  const maker = await game.load.bot();
  const bot = maker.createBot(setup.mode, skill, dice);
  const capped: Bot = {
    decide(sight, legalActions) {
      episode.countStep();
      const decision = bot.decide(sight, legalActions);
      const fits = !decision || decision.wait <= episode.ticksLeft;
      return fits ? decision : { wait: episode.ticksLeft, actions: [] };
    },
  };
  autoplay(episode.run, capped, () => episode.truncated);
}
