import { type Point, pointOf } from '../../../engine/board/grid.ts';
import type { Numbered, SafeStep } from '../rules/types.ts';
import { chancesIn, numberAt, safeStepIn, type Seen } from './hint.ts';
import { Position, PROVEN_SAFE } from './solver/position.ts';
import { Prover } from './solver/proof.ts';

/** What the hint's reasoning makes of one covered tile. */
export type Verdict =
  | SafeStep
  /** `numbers` prove it. There are none where it takes a count of whole layouts. */
  | { readonly type: 'mine'; readonly at: Point; readonly numbers: readonly Numbered[] }
  | { readonly type: 'undecided'; readonly at: Point; readonly chance: number };

/**
 * A verdict on each covered tile of a small position, row after row. The hint is asked again and
 * again, and each tile that it gives is taken as safe without being opened.
 */
export function verdictsOn(seen: Seen): (Verdict | undefined)[] {
  const chances = chancesIn(seen);
  if (!chances) throw new Error('The position is too tangled to count');
  const position = new Position(seen, seen.mines, seen.tiles);
  const prover = new Prover(position);
  const steps = new Map<number, SafeStep>();
  for (;;) {
    const step = safeStepIn(seen, position, prover);
    if (step.type !== 'safe') break;
    const tile = step.at.y * seen.width + step.at.x;
    steps.set(tile, step);
    position.prove(tile, PROVEN_SAFE);
  }
  return chances.map((chance, tile) => {
    if (chance === null) return undefined;
    const at = pointOf(seen, tile);
    if (chance < 1) return steps.get(tile) ?? { type: 'undecided', at, chance };
    return {
      type: 'mine',
      at,
      numbers: prover.groundsOf(tile).map((each) => numberAt(seen, each)),
    };
  });
}
