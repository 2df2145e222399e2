import { createDice } from '../../engine/board/random.ts';
import { autoplay } from '../../engine/bots/episode.ts';
import { BotSeats, loadSeatBots } from '../../engine/bots/seats.ts';
import type { Options, Setup, Sight, WorkMeter } from '../../engine/contract/game.ts';
import { rulesetOf } from '../../engine/contract/ruleset.ts';
import { isFinished } from '../../engine/contract/state.ts';
import { TICKS_PER_SECOND } from '../../engine/limits.ts';
import { type Replay, toReplay } from '../../engine/run/replay.ts';
import { type Run, startRun } from '../../engine/run/run.ts';
import type { Stretch } from '../../stage/view.ts';
import { serve } from '../../stage/worker/serve.ts';
import { loadGame } from './games.ts';
import { findMoment, lookalikeOf } from './moment.ts';

/** A bot that never loses is shown for this long, and no bot keeps the player waiting longer. */
const LONGEST_SHOW_TICKS = 15 * 60 * TICKS_PER_SECOND;
const LONGEST_THOUGHT_MS = 2500;

/** Our best bot in every seat, a second at a time. */
async function playMatch(run: Run, meter: WorkMeter): Promise<Run> {
  const makeBot = await loadSeatBots(run);
  const bots = new BotSeats();
  for (let seat = 0; seat < run.seatCount; seat++) bots.set(seat, makeBot(seat, 'best'));
  const began = meter.now();
  for (
    let spent = 0;
    spent < 1 && !isFinished(run);
    spent = (meter.now() - began) / LONGEST_THOUGHT_MS
  ) {
    meter.report(spent);
    run.act({ type: 'next' });
    bots.advance(run, TICKS_PER_SECOND);
  }
  return run;
}

/** The long work that the page keys to its worker. Inputs and results are plain data. */
export const JOBS = {
  async advise(
    input: { setup: Setup; sight: Sight; question: unknown },
    meter: WorkMeter,
  ): Promise<unknown> {
    const game = await loadGame(input.sight.game, input.setup);
    const adviser = await game.load.hint?.(input.setup.mode);
    return adviser?.advise(input.sight, input.question, meter, rulesetOf(game, input.setup));
  },

  async playStretch(
    input: { game: string; setup: Setup; stretch: Stretch },
    meter: WorkMeter,
  ): Promise<Sight> {
    const game = await loadGame(input.game, input.setup);
    return findMoment(startRun(game, lookalikeOf(input.setup)), input.stretch, meter);
  },

  async playBot(input: { game: string; options: Options }, meter: WorkMeter): Promise<Replay> {
    const game = await loadGame(input.game, input.options);
    const run = startRun(game, input.options);
    if (run.seatCount > 1) return toReplay(await playMatch(run, meter));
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
