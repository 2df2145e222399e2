import type { Size } from '../../engine/board/grid.ts';
import { type Encoding, Planes, setBit } from '../../engine/bots/encoding.ts';
import { Episode } from '../../engine/bots/episode.ts';
import type { Move } from '../../engine/contract/actions.ts';
import type { Sight } from '../../engine/contract/game.ts';
import { MAX_REPLAY_ACTIONS, MAX_REPLAY_TICKS } from '../../engine/limits.ts';
import type { Run } from '../../engine/run/run.ts';
import type { Task } from './task.ts';

/** What all the environments of a batch share. */
export interface Layout {
  readonly encoding: Encoding;
  readonly frame: Size;
  readonly actions: readonly (Move | undefined)[];
  /** In place of the encoding's. */
  readonly ticks: number | undefined;
  readonly maxSteps: number | undefined;
  readonly isDense: boolean;
}

/** Where each field of a record begins. The observation follows the mask. */
const AT = { reward: 0, score: 8, seed: 16, level: 20, terminated: 24, truncated: 25, mask: 26 };

function maskEnd({ actions }: Layout): number {
  return AT.mask + Math.ceil(actions.length / 8);
}

function depthOf({ encoding }: Layout): number {
  return Object.keys(encoding.channels).length;
}

export function recordBytes(layout: Layout): number {
  const { width, height } = layout.frame;
  return maskEnd(layout) + Math.ceil((width * height * depthOf(layout)) / 8);
}

/** It visits every seed, so environments that begin on neighbouring seeds do not meet. */
function seedAfter(seed: number): number {
  return (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0;
}

/** One environment of a batch. It writes what came of each reset and step into its record. */
export class Slot {
  readonly #layout: Layout;
  readonly #record: Uint8Array;
  readonly #fields: DataView;
  readonly #mask: Uint8Array;
  readonly #planes: Planes;
  readonly #wait: number;
  readonly #allow = (action: number): void => setBit(this.#mask, action);
  #task!: Task;
  #episode!: Episode;
  #sight!: Sight;
  #seed = 0;
  #steps = 0;
  #isTerminated = false;
  #isTruncated = false;

  constructor(layout: Layout, record: Uint8Array, task: Task, seed: number) {
    this.#layout = layout;
    this.#record = record;
    this.#fields = new DataView(record.buffer, record.byteOffset, AT.mask);
    this.#mask = record.subarray(AT.mask, maskEnd(layout));
    this.#planes = new Planes(record.subarray(maskEnd(layout)), layout.frame, depthOf(layout));
    this.#wait = layout.actions.indexOf(undefined);
    this.reset(task, seed);
  }

  get run(): Run {
    return this.#episode.run;
  }

  reset(task: Task, seed: number = seedAfter(this.#seed)): void {
    const run = task.start(seed);
    this.#task = task;
    this.#seed = seed;
    // Cut off where its replay would be refused. The last step may add `next` to its action.
    this.#episode = new Episode(run, {
      maxTicks: MAX_REPLAY_TICKS,
      maxActions: MAX_REPLAY_ACTIONS - 1,
    });
    this.#sight = run.look();
    this.#steps = 0;
    this.#isTerminated = false;
    this.#isTruncated = false;
    this.#write(0);
  }

  /** The step after the last of an episode begins the next, whatever its action. */
  step(action: number): void {
    if (this.#isTerminated || this.#isTruncated) return this.reset(this.#task);
    const { run } = this;
    const { actions, encoding, ticks, maxSteps = Infinity } = this.#layout;
    const before = this.#sight;
    this.#episode.step(actions[action], ticks ?? encoding.ticks?.(before) ?? 0);
    this.#sight = run.look();
    const reward = before.status === 'playing' ? this.#reward(before, this.#sight) : 0;
    if (run.status === 'cleared' && run.act({ type: 'next' })) this.#sight = run.look();
    this.#steps++;
    this.#isTerminated = this.#episode.terminated;
    // As under Gymnasium's `TimeLimit`, the last step may be both.
    this.#isTruncated = this.#episode.truncated || this.#steps >= maxSteps;
    this.#write(reward);
  }

  #reward(before: Sight, after: Sight): number {
    const { encoding, isDense } = this.#layout;
    return isDense && encoding.reward ? encoding.reward(before, after) : after.score - before.score;
  }

  #write(reward: number): void {
    const fields = this.#fields;
    const { run } = this;
    this.#record.fill(0);
    fields.setFloat64(AT.reward, reward, true);
    fields.setFloat64(AT.score, run.score, true);
    fields.setUint32(AT.seed, run.setup.seed, true);
    fields.setUint32(AT.level, run.level, true);
    fields.setUint8(AT.terminated, Number(this.#isTerminated));
    fields.setUint8(AT.truncated, Number(this.#isTruncated));
    this.#layout.encoding.draw(this.#sight, this.#planes);
    if (run.status === 'playing') this.#writeMask();
    // A policy cannot choose among no actions, and where none is taken all are harmless.
    if (this.#mask.every((byte) => byte === 0)) this.#mask.fill(0xff);
  }

  #writeMask(): void {
    const { encoding, frame, actions } = this.#layout;
    const { run } = this;
    if (this.#wait >= 0) this.#allow(this.#wait);
    if (encoding.mask) return encoding.mask(this.#sight, this.#allow, frame, run.ruleset.laws);
    for (const { type, dir } of run.legalActions() as Move[]) {
      const index = actions.findIndex((action) => action?.type === type && action.dir === dir);
      if (index >= 0) this.#allow(index);
    }
  }
}
