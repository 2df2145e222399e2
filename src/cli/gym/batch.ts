import type { Size } from '../../engine/board/grid.ts';
import { formatAction } from '../../engine/contract/actions.ts';
import type { Game } from '../../engine/contract/game.ts';
import { invalidOption } from '../../engine/contract/schema.ts';
import { MAX_REPLAY_TICKS } from '../../engine/limits.ts';
import type { Run } from '../../engine/run/run.ts';
import { findGame } from '../../games/index.ts';
import { Failure } from '../../server/failure.ts';
import { type Layout, recordBytes, Slot } from './slot.ts';
import { checkWhole, encodingOf, type GivenOptions, Task } from './task.ts';

export interface BatchSettings {
  readonly game: string;
  readonly count: number;
  readonly options?: GivenOptions;
  readonly ticks?: number;
  readonly maxSteps?: number;
  readonly reward?: string;
}

interface Spaces extends Size {
  readonly channels: readonly { readonly name: string; readonly look: unknown }[];
  readonly actions: readonly string[];
}

/** Environments of one game that step together, and whose records lie in one buffer. */
export class Batch {
  readonly #game: Game;
  readonly #options: GivenOptions;
  readonly #boards: readonly string[] | undefined;
  readonly #task: Task;
  readonly #layout: Layout;
  readonly #count: number;
  readonly #records: Uint8Array;
  readonly #slots: Slot[] = [];

  constructor(settings: BatchSettings, boards?: readonly string[]) {
    const { count, options = {}, ticks, maxSteps, reward = 'dense' } = settings;
    if (reward !== 'dense' && reward !== 'score') {
      throw invalidOption('reward', 'one of dense, score', reward);
    }
    this.#game = findGame(settings.game);
    this.#options = options;
    this.#boards = boards;
    this.#task = new Task(this.#game, options, boards);
    // All of a file's levels fit, so that a reset may choose another.
    const widest = boards ? new Task(this.#game, { ...options, level: undefined }, boards) : null;
    const frame = (widest ?? this.#task).frame();
    const leastTicks = encodingOf(this.#game).ticks ? 1 : 0;
    if (ticks !== undefined) checkWhole('ticks', ticks, leastTicks, MAX_REPLAY_TICKS);
    if (maxSteps !== undefined) checkWhole('max_episode_steps', maxSteps, 1, 1e15);
    this.#layout = {
      encoding: encodingOf(this.#game),
      frame,
      actions: this.#task.actions(frame),
      ticks,
      maxSteps,
      isDense: reward === 'dense',
    };
    this.#count = count;
    this.#records = new Uint8Array(count * recordBytes(this.#layout));
  }

  describe(): Spaces {
    const { encoding, frame, actions } = this.#layout;
    return {
      ...frame,
      channels: Object.entries(encoding.channels).map(([name, look]) => ({ name, look })),
      actions: actions.map((action) => (action ? formatAction(action) : 'wait')),
    };
  }

  /** A null seed follows from the last. `options` add to the batch's until the next reset. */
  reset(seeds: readonly (number | null)[], options: GivenOptions = {}): Uint8Array {
    const task = Object.keys(options).length === 0 ? this.#task : this.#taskWith(options);
    const size = recordBytes(this.#layout);
    for (let index = 0; index < this.#count; index++) {
      const seed = seeds[index] ?? undefined;
      const record = this.#records.subarray(index * size, (index + 1) * size);
      if (this.#slots[index]) this.#slots[index]!.reset(task, seed);
      else this.#slots[index] = new Slot(this.#layout, record, task, seed ?? 0);
    }
    return this.#records;
  }

  step(actions: ArrayLike<number>): Uint8Array {
    for (let index = 0; index < this.#count; index++) this.#slot(index).step(actions[index]!);
    return this.#records;
  }

  runOf(index: number): Run {
    return this.#slot(index).run;
  }

  #slot(index: number): Slot {
    const slot = this.#slots[index];
    if (!slot) throw new Failure('reset-needed', 'There is no episode yet: call reset() first');
    return slot;
  }

  #taskWith(options: GivenOptions): Task {
    const task = new Task(this.#game, { ...this.#options, ...options }, this.#boards);
    const { frame, actions } = this.#layout;
    const { width, height } = task.frame();
    const fits = width <= frame.width && height <= frame.height;
    if (fits && task.actions(frame).length === actions.length) return task;
    const message = 'These options need other spaces: give them to make(), not to reset()';
    throw new Failure('conflicting-options', message);
  }
}
