import type { Signal } from '@preact/signals';
import * as v from 'valibot';
import type { Run } from '../../engine/run/run.ts';
import type { Choice } from '../../stage/board.ts';
import type { Framing } from '../../stage/drawing/camera.ts';
import { partIdOfGame } from '../shell/parts.ts';
import { readLocal, writeLocal } from '../storage/local.ts';

const PointSchema = v.object({ x: v.number(), y: v.number() });

const StoredSchema = v.object({
  moment: v.string(),
  choices: v.record(v.string(), v.union([v.boolean(), v.number(), PointSchema])),
  framing: v.optional(
    v.object({
      centre: PointSchema,
      tileCss: v.number(),
      isZoomed: v.boolean(),
      tileSize: v.optional(v.number()),
    }),
  ),
});

const keyOf = (run: Run): string => `interface.${partIdOfGame(run.game)}`;

/** Names a game and how far it has gone, also one that has no save yet. */
const momentOf = (run: Run): string => JSON.stringify([run.setup, run.actionCount]);

/**
 * How the player has set up a board: marking mode, cursor, zoom. It is no part of the run, so it is
 * stored beside the save, and holds only for the moment of the game at which it was stored.
 */
export class InterfaceState {
  readonly framing: Framing | undefined;
  readonly #restored: Map<string, Choice>;
  readonly #choices = new Map<string, Signal<Choice>>();

  constructor(run: Run) {
    // What cannot be read here is not worth a message.
    const stored = readLocal(keyOf(run), (value) =>
      v.is(StoredSchema, value) ? value : undefined,
    );
    const current = stored?.moment === momentOf(run) ? stored : undefined;
    this.framing = current?.framing;
    this.#restored = new Map(Object.entries(current?.choices ?? {}));
  }

  keep(name: string, choice: Signal<Choice>): void {
    const restored = this.#restored.get(name);
    if (typeof restored === typeof choice.peek()) choice.value = restored!;
    // A later board shows another moment.
    this.#restored.delete(name);
    this.#choices.set(name, choice);
  }

  store(run: Run, framing: Framing | undefined): void {
    if (this.#choices.size === 0 && !framing) return;
    const choices = [...this.#choices].map(([name, choice]) => [name, choice.peek()]);
    writeLocal(keyOf(run), {
      moment: momentOf(run),
      choices: Object.fromEntries(choices),
      framing,
    });
  }
}
