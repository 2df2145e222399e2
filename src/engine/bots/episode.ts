import type { Action, Bot, Kit } from '../contract/game.ts';
import { isFinished } from '../contract/state.ts';
import type { Run } from '../run/run.ts';

/** Where a program's run is cut off, since some games never end. */
export interface Limits {
  readonly maxTicks?: number;
  readonly maxSteps?: number;
  readonly maxActions?: number;
}

/** A run that a program plays, in Gymnasium's terms. */
export class Episode<K extends Kit = Kit> {
  readonly run: Run<K>;
  readonly #limits: Limits;
  #steps = 0;

  constructor(run: Run<K>, limits: Limits = {}) {
    this.run = run;
    this.#limits = limits;
    if (!run.assisted) run.act({ type: 'assist', reason: 'bot' });
  }

  get terminated(): boolean {
    return isFinished(this.run);
  }

  get truncated(): boolean {
    const { maxSteps = Infinity, maxActions = Infinity } = this.#limits;
    const isCapped =
      this.#ticksLeft <= 0 || this.#steps >= maxSteps || this.run.actionCount >= maxActions;
    return isCapped && !this.terminated;
  }

  get isOver(): boolean {
    return this.terminated || this.truncated;
  }

  /** The one loop that plays a bot: it yields whenever a step is due, and goes on to each level. */
  *turns(shouldStop?: (run: Run<K>) => boolean): Generator<Run<K>, void, void> {
    const { run } = this;
    while (!this.isOver && !shouldStop?.(run)) {
      if (run.status === 'cleared') run.act({ type: 'next' });
      yield run;
    }
  }

  /** Tries an action, if one is given, and lets time pass. True if the action was taken. */
  step(action: Action<K> | undefined, ticks: number): boolean {
    const taken = this.attempt(action);
    this.letPass(Math.min(ticks, this.#ticksLeft));
    this.#steps++;
    return taken;
  }

  protected attempt(action: Action<K> | undefined): boolean {
    // A test control could win the game at a stroke.
    const isPlay = action !== undefined && action.type !== 'control' && action.type !== 'assist';
    return isPlay && this.run.act(action);
  }

  protected letPass(ticks: number): void {
    this.run.advance(ticks);
  }

  /** One of our bots gets what a player sees, and never the run, whose clone knows the future. */
  play(bot: Bot<K>, shouldStop?: (run: Run<K>) => boolean): Run<K> {
    for (const run of this.turns(shouldStop)) {
      const decision = bot.decide(run.look(), () => run.legalActions());
      if (!decision) break;
      const isInTime = decision.wait <= this.#ticksLeft;
      this.step(undefined, decision.wait);
      const taken = isInTime ? decision.actions.filter((action) => run.act(action)) : [];
      // Time must pass, or a bot that keeps asking for what is refused would never stop.
      if (decision.wait === 0 && taken.length === 0) run.advance(1);
    }
    return this.run;
  }

  get #ticksLeft(): number {
    return (this.#limits.maxTicks ?? Infinity) - this.run.tick;
  }
}

/** Lets a bot play until the run is over, the bot gives up, or `shouldStop` says so. */
export function autoplay<K extends Kit>(
  run: Run<K>,
  bot: Bot<K>,
  shouldStop: (run: Run<K>) => boolean,
): Run<K> {
  return new Episode(run).play(bot, shouldStop);
}
