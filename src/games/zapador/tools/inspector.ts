import { type Drawing, tilesWith } from '../../../engine/board/drawing.ts';
import { pointOf, type Tile, tilesWhere } from '../../../engine/board/grid.ts';
import type { Warning } from '../../../engine/contract/game.ts';
import { EMPTY, MINE } from '../rules/board.ts';
import type { Laws, Zapador } from '../rules/types.ts';

export const template = (): string => `........*.
..*.......
..........
.....*....
*.......*.
..........
...**.....
.......*..
.*........
......*...`;

/** Openings tried as a start. Each costs a sweep, and the editor asks after every stroke. */
const MOST_STARTS = 20;

export function check(drawing: Drawing, laws: Laws): Warning<Zapador['warning']>[] {
  const mines = tilesWith(drawing, MINE);
  if (mines.length === 0) return [{ code: 'no-mines' }];
  if (mines.length === drawing.symbols.length) return [{ code: 'no-safe-tile' }];
  const ground = laws.groundOf(drawing, mines);
  const empties = tilesWhere(drawing, (tile) => ground[tile] === EMPTY);
  if (empties.length === 0) return [{ code: 'no-opening' }];
  const stuck = outOfReach(drawing, laws, empties);
  return stuck === undefined ? [] : [{ code: 'needs-guess', at: pointOf(drawing, stuck) }];
}

/** A safe tile that the fair deal's logic leaves covered, even from the best of these starts. */
function outOfReach(drawing: Drawing, laws: Laws, empties: readonly Tile[]): Tile | undefined {
  const mines = Uint8Array.from(drawing.symbols, (symbol) => Number(symbol === MINE));
  const sweeps: ReturnType<Laws['sweepFrom']>[] = [];
  for (const start of empties) {
    // A start that an earlier sweep reached can lead no further than that one did.
    if (sweeps.some((sweep) => !sweep.isCovered(start))) continue;
    const sweep = laws.sweepFrom(drawing, mines, start);
    if (sweep.run()) return undefined;
    if (sweeps.push(sweep) === MOST_STARTS) break;
  }
  const best = sweeps.reduce((a, b) => (b.safeLeft < a.safeLeft ? b : a));
  return tilesWhere(drawing, (tile) => !mines[tile] && best.isCovered(tile))[0];
}
