import type { Sight, WorkMeter } from '../../../engine/contract/game.ts';
import type { Burbujas } from '../rules/types.ts';
import { groupsOf, pointOfCell, positionOf } from './position.ts';
import { solve } from './solver.ts';

const ALLOWANCE_MS = 3000;
/** Most boards yield to a narrow search, which takes no time. */
const BREADTHS = [4, 16, 64, 256, 1024, 4096];
/** However slowly the clock runs, a search keeps at most this many tiles at each depth. */
const MOST_TILES = 1_000_000;

/** A pop after which the board can still be emptied. It takes no account of waves to come. */
export function advise(sight: Sight<Burbujas>, _: null, meter: WorkMeter): Burbujas['advice'] {
  const position = positionOf(sight.detail);
  const started = meter.now();
  const isOutOfTime = (): boolean => {
    const share = Math.min(1, (meter.now() - started) / ALLOWANCE_MS);
    meter.report(share);
    return share === 1;
  };

  const [anyGroup] = groupsOf(position);
  let guess = anyGroup ? pointOfCell(position, anyGroup[0]!) : null;
  for (const breadth of BREADTHS) {
    if (position.bubbles === 0 || breadth * position.cells.length > MOST_TILES) break;
    const { verdict, pops } = solve(position, breadth, isOutOfTime);
    if (verdict === 'solvable') return { verdict, at: pops[0]!, pops: pops.length };
    if (verdict === 'unsolvable') return { verdict };
    guess = pops[0] ?? guess;
  }
  return { verdict: 'unknown', at: guess };
}
