import { groupAt } from '../../games/burbujas/rules/board.ts';
import type { Burbujas, Group } from '../../games/burbujas/rules/types.ts';
import type { BoardContext } from '../../stage/board.ts';
import { words } from './words/play.ts';

/** The hint of `calm`: asking for it, and the group that it points to. */
export class Adviser {
  group: Group | undefined;
  readonly #context: BoardContext<Burbujas>;
  #asking = new AbortController();

  constructor(context: BoardContext<Burbujas>) {
    this.#context = context;
  }

  async ask(): Promise<void> {
    const context = this.#context;
    if (context.setup.mode !== 'calm') return;
    this.forget();
    const { signal } = this.#asking;
    const { hints } = words();
    context.say(hints.thinking);
    const advice = await context.ask(null, { signal });
    if (signal.aborted) return;
    if (!advice) return context.say();
    const at = advice.verdict === 'unsolvable' ? null : advice.at;
    if (at) {
      this.group = groupAt(context.laws, context.look().detail, at);
      context.cursor.value = at;
    }
    context.say(
      advice.verdict === 'solvable' ? hints.solvable(advice.pops) : hints[advice.verdict],
    );
    context.redraw();
  }

  /** Drops the answer, and any that is on its way. */
  forget(): void {
    this.#asking.abort();
    this.#asking = new AbortController();
    this.group = undefined;
    this.#context.say();
  }
}
