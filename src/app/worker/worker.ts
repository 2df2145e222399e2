import { createDice } from '../../engine/board/random.ts';
import { autoplay } from '../../engine/bots/episode.ts';
import type { Options, Setup, Sight, WorkMeter } from '../../engine/contract/game.ts';
import { rulesetOf } from '../../engine/contract/ruleset.ts';
import { TICKS_PER_SECOND } from '../../engine/limits.ts';
import { type Replay, toReplay } from '../../engine/run/replay.ts';
import { startRun } from '../../engine/run/run.ts';
import { findGame } from '../../games/index.ts';
import { serve } from '../../stage/worker/serve.ts';

/** A bot that never loses is shown for this long, and no bot keeps the player waiting longer. */
const LONGEST_SHOW_TICKS = 15 * 60 * TICKS_PER_SECOND;
const LONGEST_THOUGHT_MS = 2500;

/** The long work that the page keys to its worker. Inputs and results are plain data. */
export const JOBS = {
  async advise(
    input: { setup: Setup; sight: Sight; question: unknown },
    meter: WorkMeter,
  ): Promise<unknown> {
    const game = findGame(input.sight.game);
    const adviser = await game.load.hint?.(input.setup.mode);
    return adviser?.advise(input.sight, input.question, meter, rulesetOf(game, input.setup));
  },

  async playBot(input: { game: string; options: Options }, meter: WorkMeter): Promise<Replay> {
    const game = findGame(input.game);
    const run = startRun(game, input.options);
    const maker = await game.load.bot(run.setup.mode);
    const bot = maker.createBot(run.setup.mode, 'best', createDice(1), run.ruleset.laws);
    const began = meter.now();
    autoplay(run, bot, () => {
      const spent = (meter.now() - began) / LONGEST_THOUGHT_MS;
      meter.report(spent);
      return spent >= 1 || run.tick >= LONGEST_SHOW_TICKS;
    });
    return toReplay(run);
  },
};

serve(JOBS);
