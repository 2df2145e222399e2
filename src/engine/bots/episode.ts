import type { Bot, Kit } from '../contract/game.ts';
import { isFinished } from '../contract/state.ts';
import type { Run } from '../run/run.ts';

/**
 * Lets a bot play until the run is over, the bot gives up, or `shouldStop` says so. The bot gets
 * what a player sees and never the run, whose clone would know the future.
 */
export function autoplay<K extends Kit>(
  run: Run<K>,
  bot: Bot<K>,
  shouldStop: (run: Run<K>) => boolean,
): Run<K> {
  if (!run.assisted) run.act({ type: 'assist', reason: 'bot' });
  while (!isFinished(run) && !shouldStop(run)) {
    if (run.status === 'cleared') run.act({ type: 'next' });
    const decision = bot.decide(run.look(), () => run.legalActions());
    if (!decision) break;
    run.advance(decision.wait);
    const taken = decision.actions.filter((action) => run.act(action));
    // Time must pass, or a bot that keeps asking for what is refused would never stop.
    if (decision.wait === 0 && taken.length === 0) run.advance(1);
  }
  return run;
}
