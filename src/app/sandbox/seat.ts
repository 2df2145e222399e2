import type { Action } from '../../engine/contract/game.ts';
import type { Run } from '../../engine/run/run.ts';
import { optionsOf } from '../../engine/run/setup.ts';
import { explain, notify } from '../shell/notices.tsx';
import { openSandbox, type SandboxCall, unlessSilent } from './client.ts';
import { describeTrouble, sandboxWords } from './words.ts';

interface Sitting {
  readonly seat: number;
  readonly name: string;
  /** None if the bot is no longer kept. */
  readonly source: string | undefined;
}

/** A pupil's bot in a seat. As with a person, the match does not wait while it thinks. */
export class SandboxSeat {
  readonly #sitting: Sitting;
  readonly #signal: AbortSignal;
  readonly #call: SandboxCall;
  #state: 'waiting' | 'thinking' | 'stopped' = 'waiting';
  #dueAt = 0;
  /** What it has decided, and in which round of which run. */
  #decided: { run: Run; level: number; action: Action | undefined } | undefined;

  constructor(sitting: Sitting, signal: AbortSignal) {
    this.#sitting = sitting;
    this.#signal = signal;
    this.#call = openSandbox(signal);
  }

  get isPlaying(): boolean {
    return this.#state !== 'stopped';
  }

  /** Called before time passes: takes the action that has come, and asks again when that is due. */
  play(run: Run): void {
    const decided = this.#decided;
    if (decided && (decided.run !== run || decided.level !== run.level)) {
      this.#decided = undefined;
      this.#dueAt = 0;
    } else if (decided?.action) {
      run.act(decided.action);
      decided.action = undefined;
    }
    if (this.#state !== 'waiting' || run.status !== 'playing' || run.tick < this.#dueAt) return;
    this.#ask(run).catch(async (error: unknown) => this.#stop(await explain(error)));
  }

  async #ask(run: Run): Promise<void> {
    const { seat, source } = this.#sitting;
    if (source === undefined) return this.#stop(sandboxWords().gone);
    this.#state = 'thinking';
    const { tick, level } = run;
    const question = {
      game: run.game.id,
      options: optionsOf(run.setup),
      source,
      seat,
      observation: run.observe(),
      legalActions: run.legalActions(seat),
    };
    const answer = await unlessSilent((asking) => this.#call('decide', question, asking), {
      signal: this.#signal,
    });
    if (answer === undefined) return;
    if (answer === 'silent') return this.#stop(describeTrouble({ code: 'too-slow' }));
    if ('trouble' in answer) return this.#stop(describeTrouble(answer.trouble));
    this.#decided = { run, level, action: answer.action && { ...answer.action, seat } };
    this.#dueAt = tick + answer.wait;
    this.#state = 'waiting';
  }

  #stop(why: string): void {
    this.#state = 'stopped';
    notify(`${sandboxWords().stopped(this.#sitting.name)} ${why}`);
  }
}
