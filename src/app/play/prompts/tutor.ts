import { signal } from '@preact/signals';
import type { Action, GameEvent } from '../../../engine/contract/game.ts';
import { isFinished } from '../../../engine/contract/state.ts';
import type { GameLoop } from '../../../session/loop.ts';
import type { Prompt } from '../../../stage/teaching/prompts.ts';
import type { Learnt } from '../../storage/learnt.ts';

interface Course {
  readonly prompts: readonly Prompt[];
  /** The ids of those that were obeyed earlier. */
  readonly obeyed: readonly string[];
  /** How many actions the run had when it came on screen. */
  readonly actionsBefore: number;
  keep(learnt: Learnt): void;
}

/** Follows a first game, and knows which prompt is due. It only watches, and never acts. */
export class Tutor {
  readonly current = signal<Prompt | undefined>(undefined);
  readonly #loop: GameLoop;
  readonly #course: Course;
  readonly #obeyed: Set<string>;
  readonly #events: GameEvent[] = [];
  #judged = '';
  #isOver = false;

  constructor(loop: GameLoop, course: Course) {
    this.#loop = loop;
    this.#course = course;
    this.#obeyed = new Set(course.obeyed);
  }

  /** Until the returned function is called. */
  follow(): () => void {
    this.#review();
    return this.#loop.listen({
      onEvent: (event) => this.#isOver || this.#events.push(event),
      onChange: () => this.#review(),
    });
  }

  get #left(): Prompt[] {
    return this.#course.prompts.filter(({ id }) => !this.#obeyed.has(id));
  }

  #review(): void {
    if (this.#isOver) return;
    const { run, latest } = this.#loop;
    this.#judge();
    const left = this.#left;
    // A game that was lost before anything was tried has taught nothing, and does not count.
    this.#isOver = left.length === 0 || (isFinished(run) && this.#obeyed.size > 0);
    if (this.#isOver) this.#course.keep('all');
    const due = left.find((prompt) => prompt.isDue?.(latest) ?? true);
    this.current.value = this.#isOver ? undefined : due;
  }

  /** What a player does before being asked counts too: he need not be told. */
  #judge(): void {
    const { run } = this.#loop;
    const moment = `${run.actionCount} ${this.#events.length}`;
    if (moment === this.#judged) return;
    this.#judged = moment;
    const taken = run.record().slice(this.#course.actionsBefore);
    const actions = taken.map(({ action, tick }) => ({ ...(action as Action), tick }));
    const progress = { actions, events: this.#events };
    const done = this.#left.filter((prompt) => prompt.isObeyed(progress));
    for (const { id } of done) this.#obeyed.add(id);
    if (done.length > 0) this.#course.keep([...this.#obeyed]);
  }
}
