import * as v from 'valibot';
import { UNEXPLORED } from '../../games/zapador/rules/board.ts';
import type { Zapador } from '../../games/zapador/rules/types.ts';
import {
  CLICK_KINDS,
  type Clicks,
  type Input,
  INPUTS,
  KIND_OF,
  noClicks,
  withEffective,
  withWasted,
} from '../../games/zapador/tools/clicks.ts';
import type { BoardContext } from '../../stage/board.ts';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const byKind = v.object(v.entriesFromList(CLICK_KINDS, count));

const ClicksSchema = v.object({
  version: v.literal(1),
  moves: count,
  effective: byKind,
  wasted: byKind,
  inputs: v.object(v.entriesFromList(INPUTS, count)),
  misses: v.array(v.tuple([count, count, v.picklist(CLICK_KINDS), count, count])),
});

/** The clicks in a run's notes. A game from before they were counted has none. */
export function clicksIn(notes: unknown): Clicks | undefined {
  return v.is(ClicksSchema, notes) ? notes : undefined;
}

/** Carries the player's clicks to the rules, and counts them in the run's notes. */
export class ClickCounter {
  readonly #context: BoardContext<Zapador>;
  #clicks: Clicks | undefined;
  /** The count as it was before the last click, if that was a wasted right one. */
  #beforeIdleRight: Clicks | undefined;

  constructor(context: BoardContext<Zapador>) {
    this.#context = context;
    this.#clicks = clicksIn(context.notes());
  }

  click(action: Zapador['action'], input: Input): void {
    const before = this.#countSoFar();
    const kind = KIND_OF[action.type];
    this.#beforeIdleRight = undefined;
    // A move that ends the game has it stored at once, so it is counted first.
    this.#keep(before && withEffective(before, kind, input));
    const isTaken = this.#context.act(action);
    if (!before) return;

    const { tiles, clock, clicks: moves } = this.#context.look().detail;
    if (tiles === UNEXPLORED.repeat(tiles.length)) {
      // As in ms_toollib, nothing counts while the lawn is as it began.
      this.#keep(noClicks(moves));
    } else if (!isTaken) {
      this.#keep(withWasted(before, [moves, clock, kind, action.x, action.y], input));
      if (kind === 'right') this.#beforeIdleRight = before;
    }
  }

  /** The right button, if it did nothing, was only the first half of a chord with both. */
  takeBackIdleRight(): void {
    if (this.#beforeIdleRight) this.#keep(this.#beforeIdleRight);
    this.#beforeIdleRight = undefined;
  }

  /** None where part of the game was played uncounted: half a count would flatter it. */
  #countSoFar(): Clicks | undefined {
    const moves = this.#context.look().detail.clicks;
    if (this.#clicks?.moves === moves) return this.#clicks;
    if (moves === 0) return noClicks(0);
    // A tile that was opened for the player is part of the 3BV, so it is a click, of no device.
    const { setup, hasGhost } = this.#context;
    const wasOpened = moves === 1 && (setup.daily !== undefined || hasGhost);
    return wasOpened ? { ...noClicks(1), effective: { left: 1, right: 0, chord: 0 } } : undefined;
  }

  #keep(clicks: Clicks | undefined): void {
    if (clicks !== this.#clicks) this.#context.note(clicks);
    this.#clicks = clicks;
  }
}
