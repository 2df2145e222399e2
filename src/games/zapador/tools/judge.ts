import type { Judge } from '../../../engine/contract/race.ts';
import { isCovered } from '../rules/board.ts';
import type { Zapador, ZapadorDetail } from '../rules/types.ts';

function openTiles({ tiles }: ZapadorDetail): number {
  let open = 0;
  for (const symbol of tiles) if (!isCovered(symbol)) open++;
  return open;
}

/** R2. A race to sweep the lawn, by the safe tiles opened. */
export const judge: Judge<Zapador> = {
  goal: 'finish',
  progress: ({ detail }) => openTiles(detail),
  target: ({ detail, stats }) => detail.tiles.length - stats.mines,
  // Z7: a board that is given, or a day's, is the same for all already.
  opening({ detail: { width, height, safeStart } }) {
    if (safeStart === null) return undefined;
    return { type: 'open', x: Math.floor(width / 2), y: Math.floor(height / 2) };
  },
  isOpening: (move, { detail }) => move.type === 'open' && openTiles(detail) === 0,
};
