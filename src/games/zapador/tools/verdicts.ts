import { type Point, pointOf, type Tile, tileAt } from '../../../engine/board/grid.ts';
import type { Numbered, SafeStep } from '../rules/types.ts';
import { chancesIn, numberAt, safeStepIn, type Seen } from './hint.ts';
import { type Clue, Position, PROVEN_SAFE } from './solver/position.ts';
import { numbersProving, Prover } from './solver/proof.ts';

/** What the hint's reasoning makes of one covered tile. */
export type Verdict =
  | SafeStep
  /** `numbers` prove it. There are none where it takes the mine count. */
  | { readonly type: 'mine'; readonly at: Point; readonly numbers: readonly Numbered[] }
  | { readonly type: 'undecided'; readonly at: Point; readonly chance: number };

/** A verdict on each covered tile of a small position, row after row. */
export function verdictsOn(seen: Seen): (Verdict | undefined)[] {
  const chances = chancesIn(seen);
  if (!chances) throw new Error('The position is too tangled to count');
  const steps = safeStepsIn(seen);
  return chances.map((chance, tile) => {
    if (chance === null) return undefined;
    const at = pointOf(seen, tile);
    if (chance === 1) return { type: 'mine', at, numbers: groundsOf(seen, at) };
    return steps.get(tile) ?? { type: 'undecided', at, chance };
  });
}

/** The hint is asked again and again, and each tile that it gives is taken as safe, unopened. */
function safeStepsIn(seen: Seen): Map<Tile, SafeStep> {
  const position = new Position(seen, seen.mines, seen.tiles);
  const prover = new Prover(position);
  const steps = new Map<Tile, SafeStep>();
  for (;;) {
    const step = safeStepIn(seen, position, prover);
    if (step.type !== 'safe') return steps;
    const tile = tileAt(seen, step.at.x, step.at.y);
    // Its own support may lean on an earlier step, which the player has not seen.
    const support = step.mines.flatMap((mine) => groundsOf(seen, mine));
    steps.set(tile, { ...step, support });
    position.prove(tile, PROVEN_SAFE);
  }
}

/** The nearest numbers that prove a mine. */
function groundsOf(seen: Seen, mine: Point): Numbered[] {
  const distanceOf = ({ source }: Clue): number => {
    const { x, y } = pointOf(seen, source);
    return Math.abs(x - mine.x) + Math.abs(y - mine.y);
  };
  const tile = tileAt(seen, mine.x, mine.y);
  const clues = new Position(seen, seen.mines, seen.tiles).clues();
  const alone = clues.find(({ tiles, needs }) => needs === tiles.length && tiles.includes(tile));
  const nearestFirst = alone ? [alone] : clues.sort((a, b) => distanceOf(a) - distanceOf(b));
  return numbersProving(tile, nearestFirst).map((source) => numberAt(seen, source));
}
