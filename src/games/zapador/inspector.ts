import { tilesWith, type Drawing } from '../../engine/board/drawing.ts';
import { pointOf, tilesWhere, type Tile } from '../../engine/board/grid.ts';
import type { Warning } from '../../engine/contract/game.ts';
import { EMPTY, MINE } from './board.ts';
import { groundOf } from './ground.ts';
import { Sweep } from './sweep.ts';
import type { Zapador } from './types.ts';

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

export function check(drawing: Drawing): Warning<Zapador['warning']>[] {
  const mines = tilesWith(drawing, MINE);
  if (mines.length === 0) return [{ code: 'no-mines' }];
  if (mines.length === drawing.symbols.length) return [{ code: 'no-safe-tile' }];
  const ground = groundOf(drawing, mines);
  const empties = tilesWhere(drawing, (tile) => ground[tile] === EMPTY);
  if (empties.length === 0) return [{ code: 'no-opening' }];
  const stuck = outOfReach(drawing, empties);
  return stuck === undefined ? [] : [{ code: 'needs-guess', at: pointOf(drawing, stuck) }];
}

/** A safe tile that the fair deal's logic leaves covered, even from the best of these starts. */
function outOfReach(drawing: Drawing, empties: readonly Tile[]): Tile | undefined {
  const mines = Uint8Array.from(drawing.symbols, (symbol) => Number(symbol === MINE));
  const sweeps: Sweep[] = [];
  for (const start of empties) {
    // A start that an earlier sweep reached can lead no further than that one did.
    if (sweeps.some((sweep) => !sweep.isCovered(start))) continue;
    const sweep = new Sweep(drawing, mines, start);
    if (sweep.run()) return undefined;
    if (sweeps.push(sweep) === MOST_STARTS) break;
  }
  const best = sweeps.reduce((a, b) => (b.safeLeft < a.safeLeft ? b : a));
  return tilesWhere(drawing, (tile) => !mines[tile] && best.isCovered(tile))[0];
}
