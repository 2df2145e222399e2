import { DIRECTIONS } from '../../../../engine/board/grid.ts';
import { solo } from '../../rules/ruleset.ts';
import type { Warehouse } from '../../rules/types.ts';
import type { Metric } from './optimise.ts';

const QUIET = { tick: 0, laws: solo.laws, emit: () => {} };

/**
 * The best counts that win, by trying every step through the game's rules, with no pruning. Nothing,
 * if none win, or if that would take more than so many positions.
 */
export function plainBest(
  start: Warehouse,
  by: Metric,
  most: number,
): Record<Metric, number> | undefined {
  /** The positions to visit, by the count to lessen and then by the other. */
  const queues: Warehouse[][][] = [[[start]]];
  const seen = new Set<string>();
  for (const layer of queues) {
    for (const queue of layer ?? []) {
      for (const state of queue ?? []) {
        if (state.waiting === 0) return { moves: state.steps, pushes: state.pushes };
        const key = `${state.porter} ${state.boxes.toSorted((a, b) => a - b).join()} ${state.wear}`;
        if (seen.has(key)) continue;
        if (seen.add(key).size > most) return undefined;
        for (const after of afterEachStep(state)) {
          const { steps, pushes } = after;
          const [first, second] = by === 'moves' ? [steps, pushes] : [pushes, steps];
          ((queues[first] ??= [])[second] ??= []).push(after);
        }
      }
    }
  }
  return undefined;
}

function afterEachStep(state: Warehouse): Warehouse[] {
  return DIRECTIONS.flatMap((dir) => {
    const after = solo.clone(state);
    const isTaken = solo.act(after, { type: 'move', dir }, QUIET, 0);
    return isTaken && after.status !== 'lost' ? [after] : [];
  });
}
